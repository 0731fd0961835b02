"""Identifying formats, and advising users about those that are not supported."""

import runpy

import pytest

import enlarger
from crafting import resampled
from enlarger.app.gui import files
from enlarger.core.images import formats
from support import ROOT, save

REFUSED_FORMATS = [
    ("a.exr", b"v/1\x01\x02\0\0\0channels", "OpenEXR picture, which is HDR. Export it as"),
    ("a.pdf", b"%PDF-1.4\n", "PDF document. Export its pages"),
    ("a.cbr", b"Rar!\x1a\x07\x00", "RAR archive. If it is a comic book, unpack it"),
    ("b.cbr", b"Rar!\x1a\x07\x01\x00", "RAR archive. If it is a comic book, unpack it"),
    ("a.cb7", b"7z\xbc\xaf\x27\x1c\0\4", "7z archive. If it is a comic book, unpack it"),
]


def test_the_file_dialog_and_open_with_offer_every_format():
    entry = runpy.run_path(ROOT / "packaging/installers.py")["desktop_entry"]()
    for format in formats.ALL:
        for media_type in format.media_types:
            assert f"{media_type};" in entry
        for suffix in format.suffixes:
            assert f"*{suffix}" in files.picture_filter()
    assert {".jxl", ".dds", ".psd", ".jp2", ".ico", ".ppm", ".cbz"} <= formats.SUFFIXES


@pytest.mark.parametrize(("name", "start", "advice"), [*REFUSED_FORMATS, ("rar.cbz", *REFUSED_FORMATS[2][1:])])
def test_a_format_that_users_expect_is_refused_with_what_to_do(tmp_path, name, start, advice):
    (tmp_path / name).write_bytes(start + bytes(64))
    result = resampled(tmp_path / name)
    assert result.status == "failed"
    assert advice in result.message


@pytest.mark.parametrize(("name", "start", "advice"), REFUSED_FORMATS)
def test_an_unsupported_format_in_a_folder_is_skipped_with_the_same_advice(tmp_path, name, start, advice):
    save(tmp_path / "in/z.png")
    (tmp_path / "in" / name).write_bytes(start + bytes(64))
    other, picture = enlarger.upscale_all(tmp_path / "in", model="bicubic")
    assert other.status == "skipped"
    assert advice in other.message
    assert picture.status == "done"
