"""Files that are refused say what they are, and cost little."""

import struct
import tracemalloc

import pytest
from crafting import chunk, resampled
from PIL import Image

import enlarger
from support import save

NAMED = [
    ("a.exr", b"v/1\x01\x02\0\0\0channels", "OpenEXR picture, which is HDR. Export it as"),
    ("a.pdf", b"%PDF-1.4\n", "PDF document. Export its pages"),
    ("a.cbr", b"Rar!\x1a\x07\x00", "RAR archive. If it is a comic book, unpack it"),
    ("b.cbr", b"Rar!\x1a\x07\x01\x00", "RAR archive. If it is a comic book, unpack it"),
    ("a.cb7", b"7z\xbc\xaf\x27\x1c\0\4", "7z archive. If it is a comic book, unpack it"),
]


@pytest.mark.parametrize(("name", "start", "advice"), [*NAMED, ("rar.cbz", *NAMED[2][1:])])
def test_a_format_that_users_expect_is_refused_with_what_to_do(tmp_path, name, start, advice):
    (tmp_path / name).write_bytes(start + bytes(64))
    result = resampled(tmp_path / name)
    assert result.status == "failed"
    assert advice in result.message


@pytest.mark.parametrize(("name", "start", "advice"), NAMED)
def test_in_a_folder_it_is_skipped_with_the_same_advice(tmp_path, name, start, advice):
    save(tmp_path / "in/z.png")
    (tmp_path / "in" / name).write_bytes(start + bytes(64))
    other, picture = enlarger.upscale_all(tmp_path / "in", model="bicubic")
    assert other.status == "skipped"
    assert advice in other.message
    assert picture.status == "done"


@pytest.mark.parametrize(
    "header",
    [
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBB3x", 30000, 30000, 8, 6)) + chunk(b"IDAT", bytes(9)),
        struct.pack("<I2i2H24x", 40, 30000, 60000, 1, 32),
    ],
    ids=["png", "bitmap"],
)
def test_an_oversized_icon_is_refused_with_its_size(tmp_path, header):
    (tmp_path / "a.ico").write_bytes(struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(header), 22) + header)
    assert resampled(tmp_path / "a.ico").message == "At 30000×30000 this icon is past the limit of 8192 px a side."


def tga(path, side, kind, length):
    with path.open("wb") as file:
        file.write(struct.pack("<2xB9x2H2B", kind, side, side, 24, 0))
        file.truncate(length)
    return path


def test_an_oversized_tga_is_refused_from_its_header(tmp_path):
    resampled(save(tmp_path / "first.tga"))  # so that imports are not counted
    source = tga(tmp_path / "a.tga", 25000, 10, 40_000_000)
    tracemalloc.start()
    try:
        message, peak = resampled(source).message, tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert "past the limit of 500 megapixels" in message
    assert peak < 10_000_000


@pytest.mark.parametrize("kind", [2, 10], ids=["plain", "run-length"])
def test_a_tga_far_too_short_for_its_size_is_refused_before_memory_is_taken(tmp_path, monkeypatch, kind):
    allocations = []
    monkeypatch.setattr(Image.core, "new", lambda *arguments: allocations.append(arguments))
    assert "cut short" in resampled(tga(tmp_path / "a.tga", 22000, kind, 1000), scale=1).message
    assert not allocations
