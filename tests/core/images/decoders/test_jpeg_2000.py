"""Reading JPEG 2000: bit depths, profiles and channel definitions."""

import struct

import imagecodecs
import numpy as np
import pytest

from crafting import box, resampled
from image_samples import assert_same_pixels, copied
from support import P3, opened, photo, pixels_of

RED, GREEN, BLUE, OPACITY, INFRARED = (0, 1), (0, 2), (0, 3), (1, 0), (65535, 65535)


@pytest.mark.parametrize(("kind", "bits"), [("jp2", 8), ("jp2", 12), ("j2k", 16)])
def test_jpeg_2000_keeps_its_depth(tmp_path, kind, bits):
    pixels = photo() if bits == 8 else photo().astype(np.uint16) << (bits - 8)
    (tmp_path / f"a.{kind}").write_bytes(
        imagecodecs.jpeg2k_encode(pixels, codecformat=kind, reversible=True, bitspersample=bits)
    )
    result = pixels_of(copied(tmp_path / f"a.{kind}"))
    assert np.abs(result / np.iinfo(result.dtype).max - pixels / (2**bits - 1)).max() < 1e-5


def test_jpeg_2000_keeps_its_profile_and_resolution(tmp_path):
    content = imagecodecs.jpeg2k_encode(photo(), codecformat="jp2", reversible=True)
    start, size = content.index(b"jp2h") - 4, content.index(b"ihdr") - 4
    resolution = box(b"res ", box(b"resc", struct.pack(">4H2b", 30000, 254, 30000, 254, 2, 2)))
    header = box(b"jp2h", content[size : size + 22] + box(b"colr", b"\2\0\0" + P3) + resolution)
    (tmp_path / "a.jp2").write_bytes(content[:start] + header + content[content.index(b"jp2c") - 4 :])
    result = opened(copied(tmp_path / "a.jp2"))
    assert result.info["icc_profile"] == P3
    assert result.info["dpi"] == (300, 300)
    assert_same_pixels(result, photo())


def jp2(path, planes, channels, space=16):
    """Write a JP2. `channels` gives each channel's type and colour number, or is None for no `cdef` box."""
    height, width, count = planes.shape
    header = box(b"ihdr", struct.pack(">2IH4B", height, width, count, 7, 7, 0, 0))
    header += box(b"colr", struct.pack(">B2xI", 1, space))
    if channels:
        entries = (struct.pack(">3H", band, *channel) for band, channel in enumerate(channels))
        header += box(b"cdef", struct.pack(">H", count) + b"".join(entries))
    codestream = imagecodecs.jpeg2k_encode(planes, codecformat="j2k", reversible=True, mct=False, planar=False)
    start = box(b"jP  ", b"\r\n\x87\n") + box(b"ftyp", b"jp2 \0\0\0\0jp2 ")
    path.write_bytes(start + box(b"jp2h", header) + box(b"jp2c", codestream))
    return path


@pytest.mark.parametrize(
    ("count", "channels", "space", "kept"),
    [
        (4, [RED, GREEN, BLUE, INFRARED], 16, [0, 1, 2]),
        (4, None, 16, [0, 1, 2]),
        (4, [RED, GREEN, BLUE, OPACITY], 16, [0, 1, 2, 3]),
        (4, [OPACITY, BLUE, GREEN, RED], 16, [3, 2, 1, 0]),
        (5, [RED, GREEN, BLUE, INFRARED, OPACITY], 16, [0, 1, 2, 4]),
        (2, [RED, INFRARED], 17, [0]),
        (2, [RED, OPACITY], 17, [0, 1]),
    ],
)
def test_a_jpeg_2000_channel_is_what_the_file_says(tmp_path, count, channels, space, kept):
    planes = np.dstack([photo(), photo()[::-1]])[..., :count].copy()
    result = resampled(jp2(tmp_path / "a.jp2", planes, channels, space), scale=1)
    assert_same_pixels(np.atleast_3d(pixels_of(result.output)), planes[..., kept])
    assert ("extra channels" in result.message) == (len(kept) < count)


def test_premultiplied_jpeg_2000_gets_straight_alpha(tmp_path):
    source = jp2(tmp_path / "a.jp2", np.full((8, 8, 4), (40, 6, 6, 51), np.uint8), [RED, GREEN, BLUE, (2, 0)])
    assert pixels_of(copied(source))[0, 0].tolist() == [200, 30, 30, 51]


def test_a_jpeg_2000_with_a_profile_keeps_its_palette(tmp_path):
    palette, indices = photo()[0, :16], np.arange(64, dtype=np.uint8).reshape(8, 8) % 16
    header = box(b"ihdr", struct.pack(">2IH4B", 8, 8, 1, 7, 7, 0, 0)) + box(b"colr", b"\2\0\0" + P3)
    header += box(b"pclr", struct.pack(">H4B", 16, 3, 7, 7, 7) + palette.tobytes())
    header += box(b"cmap", b"".join(struct.pack(">H2B", 0, 1, column) for column in range(3)))
    codestream = imagecodecs.jpeg2k_encode(indices, codecformat="j2k", reversible=True)
    start = box(b"jP  ", b"\r\n\x87\n") + box(b"ftyp", b"jp2 \0\0\0\0jp2 ")
    (tmp_path / "a.jp2").write_bytes(start + box(b"jp2h", header) + box(b"jp2c", codestream))
    result = opened(copied(tmp_path / "a.jp2"))
    assert_same_pixels(result, palette[indices])
    assert result.info["icc_profile"] == P3
