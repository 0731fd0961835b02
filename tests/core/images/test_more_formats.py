"""JPEG XL and DDS both ways, and the formats that are only read."""

import runpy
import struct

import imagecodecs
import netpbmfile
import numpy as np
import pytest
from crafting import box, resampled, resource
from PIL import Image

from enlarger.app.gui import files
from enlarger.core.images import formats
from support import P3, ROOT, decibels, opened, photo, pixels_of, save

CLEAR = np.dstack([photo(), np.tile(np.linspace(0, 255, 48).astype(np.uint8), (36, 1))])


def copied(source, **options):
    result = resampled(source, scale=1, **options)
    assert result.status == "done", result.message
    return result.output


@pytest.mark.parametrize("pixels", [photo(), photo()[..., 0], CLEAR, photo() * np.uint16(251)], ids=np.shape)
def test_a_lossless_jpeg_xl_stays_lossless(tmp_path, pixels):
    (tmp_path / "a.jxl").write_bytes(imagecodecs.jpegxl_encode(pixels, lossless=True))
    assert np.array_equal(imagecodecs.jpegxl_decode(copied(tmp_path / "a.jxl").read_bytes()), pixels)


def test_a_lossy_jpeg_xl_stays_small(tmp_path):
    (tmp_path / "a.jxl").write_bytes(imagecodecs.jpegxl_encode(photo(200, 200), distance=1))
    lossy, lossless = resampled(tmp_path / "a.jxl").output, resampled(tmp_path / "a.jxl", format="png").output
    assert lossy.stat().st_size < lossless.stat().st_size / 2
    assert decibels(imagecodecs.jpegxl_decode(lossy.read_bytes()), pixels_of(lossless), 255) > 38


def test_a_sideways_jpeg_xl_is_turned_once(tmp_path):
    tags = Image.Exif()
    tags[274] = 6
    (tmp_path / "a.jxl").write_bytes(imagecodecs.jpegxl_encode_jpeg(save(tmp_path / "a.jpg", exif=tags).read_bytes()))
    result = opened(copied(tmp_path / "a.jxl", format="png"))
    assert decibels(result, np.rot90(photo(), -1), 255) > 25
    assert result.getexif()[274] == 1


@pytest.mark.parametrize(("pixels", "cause"), [(np.stack([photo()] * 3), "animated"), (photo() / np.float32(9), "HDR")])
def test_a_jpeg_xl_that_would_lose_frames_or_range_is_refused(tmp_path, pixels, cause):
    (tmp_path / "a.jxl").write_bytes(imagecodecs.jpegxl_encode(pixels))
    result = resampled(tmp_path / "a.jxl")
    assert (result.status, cause in result.message, "damaged" in result.message) == ("failed", True, False)


@pytest.mark.parametrize(
    ("pixel_format", "pixels", "four_cc", "block"),
    [
        ("DXT1", photo(), b"DXT1", 8),
        ("DXT1", CLEAR, b"DXT5", 16),
        ("DXT5", CLEAR, b"DXT5", 16),
        ("BC5", photo(), b"ATI2", 16),
        (None, CLEAR, bytes(4), 0),
    ],
)
def test_a_dds_keeps_its_compression_and_gets_every_mipmap(tmp_path, pixel_format, pixels, four_cc, block):
    source = save(tmp_path / "a.dds", pixels, pixel_format=pixel_format)
    result, plain = (resampled(source, preset="textures", format=format).output for format in (None, "png"))
    content, sizes = result.read_bytes(), [(96, 72), (48, 36), (24, 18), (12, 9), (6, 4), (3, 2), (1, 1)]
    lengths = [-(-width // 4) * -(-height // 4) * block if block else 4 * width * height for width, height in sizes]
    assert (content[84:88], content[28], len(content)) == (four_cc, len(sizes), 128 + sum(lengths))
    expected = opened(plain).convert("RGBA")
    assert decibels(opened(result).convert("RGBA"), expected, 255) > 32
    second_level = struct.pack("<2I", 36, 48).join([content[:12], content[20:128]]) + content[128 + lengths[0] :]
    (tmp_path / "level.dds").write_bytes(second_level)
    smaller = np.asarray(expected).reshape(36, 2, 48, 2, 4).mean((1, 3))
    assert decibels(opened(tmp_path / "level.dds").convert("RGBA"), smaller, 255) > 28


def with_dxgi_format(path, code, *, count=1):
    content = save(path, CLEAR, pixel_format="BC3").read_bytes()
    path.write_bytes(content[:128] + struct.pack("<5I", code, 3, 0, count, 0) + content[148:])
    return path


@pytest.mark.parametrize("code", [78, 98, 99])
def test_a_modern_dds_keeps_its_format(tmp_path, code):
    source = with_dxgi_format(tmp_path / "a.dds", code)
    result = copied(source).read_bytes()
    assert (result[84:88], result[128]) == (b"DX10", code)
    decoded = imagecodecs.bcn_decode(result[148:], 3 if code == 78 else 7, shape=CLEAR.shape)
    assert decibels(decoded, pixels_of(copied(source, format="png")), 255) > 25


def test_a_dds_of_several_pictures_or_of_hdr_is_refused(tmp_path):
    assert "an array" in resampled(with_dxgi_format(tmp_path / "a.dds", 77, count=6)).message
    assert "cannot read this kind of DDS" in resampled(with_dxgi_format(tmp_path / "b.dds", 95)).message


def psd(path, planes, *, mode=3, resources=b"", layers=b""):
    header = struct.pack(">4sH6xHIIHH", b"8BPS", 1, *planes.shape, 8 * planes.itemsize, mode)
    sections = b"".join(struct.pack(">I", len(section)) + section for section in (b"", resources, layers))
    path.write_bytes(header + sections + bytes(2) + planes.astype(planes.dtype.newbyteorder(">")).tobytes())
    return path


@pytest.mark.parametrize("pixels", [photo(), photo() * np.uint16(251)], ids=["8", "16"])
def test_a_psds_composite_becomes_a_tiff_with_its_profile(tmp_path, pixels):
    source = psd(tmp_path / "a.psd", pixels.transpose(2, 0, 1), resources=resource(1039, P3))
    result = copied(source)
    assert (result.suffix, opened(result).info["icc_profile"]) == (".tif", P3)
    assert np.array_equal(pixels_of(result), pixels)
    source.write_bytes(source.read_bytes()[:-500])
    assert "cut short" in resampled(source).message


def test_a_psds_transparency_loses_its_white_and_a_selection_is_not_transparency(tmp_path):
    planes = np.full((4, 4, 4), (244, 210, 210, 51), np.uint8).T
    merged = bytes(8) + b"8BIMMtrn" + bytes(4)
    assert pixels_of(copied(psd(tmp_path / "a.psd", planes, layers=merged)))[0, 0].tolist() == [200, 30, 30, 51]
    selection = psd(tmp_path / "b.psd", planes, resources=resource(1053, struct.pack(">I", 3)))
    assert pixels_of(copied(selection))[0, 0].tolist() == [244, 210, 210]


def test_a_cmyk_psd_is_not_a_negative(tmp_path):
    planes = np.full((4, 4, 4), (255, 0, 0, 255), np.uint8).T
    red, green, blue = pixels_of(copied(psd(tmp_path / "a.psd", planes, mode=4)))[0, 0]
    assert red > 200 > 70 > max(green, blue)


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
    assert (result.info["icc_profile"], result.info["dpi"]) == (P3, (300, 300))
    assert np.array_equal(result, photo())


def jp2(path, planes, channels, space=16):
    """`channels` gives each stored channel's type and its colour's number, or is None for no `cdef` box."""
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


RED, GREEN, BLUE, OPACITY, INFRARED = (0, 1), (0, 2), (0, 3), (1, 0), (65535, 65535)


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
    assert np.array_equal(np.atleast_3d(pixels_of(result.output)), planes[..., kept])
    assert ("extra channels" in result.message) == (len(kept) < count)


def test_premultiplied_jpeg_2000_gets_straight_alpha(tmp_path):
    source = jp2(tmp_path / "a.jp2", np.full((8, 8, 4), (40, 6, 6, 51), np.uint8), [RED, GREEN, BLUE, (2, 0)])
    assert pixels_of(copied(source))[0, 0].tolist() == [200, 30, 30, 51]


def test_an_icons_largest_size_becomes_a_png(tmp_path):
    result = resampled(save(tmp_path / "a.ico", CLEAR[:32, :32], sizes=[(16, 16), (32, 32)]), scale=1)
    assert (result.output.suffix, "smaller sizes" in result.message) == (".png", True)
    assert np.array_equal(pixels_of(result.output), CLEAR[:32, :32])


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"P1\n2 1\n1 0\n", [0, 255]),
        (b"P4\n2 1\n\x80", [0, 255]),
        (b"P2\n# scan\n2 1\n15\n5 15\n", [85, 255]),
        (b"P6 1 1 65535\n\x01\x02\x03\x04\xff\xff", [258, 772, 65535]),
    ],
)
def test_pnm_becomes_a_png(tmp_path, content, expected):
    (tmp_path / "a.pnm").write_bytes(content)
    assert pixels_of(copied(tmp_path / "a.pnm")).ravel().tolist() == expected


def test_pam_keeps_its_alpha(tmp_path):
    netpbmfile.imwrite(tmp_path / "a.pam", CLEAR, magicnumber="P7", tupltype="RGB_ALPHA")
    assert np.array_equal(pixels_of(copied(tmp_path / "a.pam")), CLEAR)


@pytest.mark.parametrize(("kind", "stored", "kept"), [("RGB", 4, 3), ("GRAYSCALE", 2, 1), ("GRAYSCALE", 3, 1)])
def test_a_pam_gains_no_alpha_from_an_extra_band(tmp_path, kind, stored, kept):
    header = f"P7\nWIDTH 48\nHEIGHT 36\nDEPTH {stored}\nMAXVAL 255\nTUPLTYPE {kind}\nENDHDR\n"
    (tmp_path / "a.pam").write_bytes(header.encode() + CLEAR[..., :stored].tobytes())
    result = resampled(tmp_path / "a.pam", scale=1)
    assert np.array_equal(np.atleast_3d(pixels_of(result.output)), CLEAR[..., :kept])
    assert "extra channels" in result.message


def test_the_file_dialog_and_open_with_offer_every_format():
    entry = runpy.run_path(ROOT / "packaging/installers.py")["desktop_entry"]()
    assert all(f"{media_type};" in entry for format in formats.ALL for media_type in format.media_types)
    assert all(f"*{suffix}" in files.picture_filter() for format in formats.ALL for suffix in format.suffixes)
    assert {".jxl", ".dds", ".psd", ".jp2", ".ico", ".ppm", ".cbz"} <= formats.SUFFIXES
