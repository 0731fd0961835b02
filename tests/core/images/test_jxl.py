"""JPEG XL's colours and boxes. Results are read by imagecodecs, and by libjxl's own tools where those are installed."""

import shutil
import subprocess

import imagecodecs
import numpy as np
import pytest
import pyvips
from crafting import box, boxes, packet, resampled
from PIL import Image

from enlarger.core.images import profiles
from support import P3, decibels, linear_profile, opened, photo, pixels_of, save, save_deep

PATCHES = np.array([[[200, 60, 50], [70, 170, 80]], [[10, 12, 14], [128, 128, 128]]], np.uint8)
PIXELS = PATCHES.repeat(32, 0).repeat(32, 1)
START = box(b"JXL ", b"\r\n\x87\n") + box(b"ftyp", b"jxl \0\0\0\0jxl ")
GAMMA = linear_profile().replace(b"curv\0\0\0\0\0\0\0\1\1\0", b"curv\0\0\0\0\0\0\0\1\1\xcd")
"""A gamma of 1.8."""
SAMPLED = profiles.from_codes(12, 4)
"""P3 with a gamma of 2.2, as a table."""


def copied(source, **options):
    result = resampled(source, scale=1, **options)
    assert result.status == "done", result.message
    return result.output


def seen(path):
    """The four patches in 8-bit sRGB."""
    image = pyvips.Image.new_from_buffer(path.read_bytes(), "")
    shown = image.icc_transform("srgb", embedded=True, input_profile="srgb", depth=8)
    return shown.numpy()[16::32, 16::32, :3].astype(int)


@pytest.fixture(params=["p3", "gamma", "adobe", "sampled", "deep"])
def tagged(request, tmp_path):
    """The encoder turns some profiles into codes, and embeds the others."""
    (tmp_path / "sampled.icc").write_bytes(SAMPLED)
    if deep := {"deep": "p3", "sampled": str(tmp_path / "sampled.icc")}.get(request.param):
        return save_deep(tmp_path / "a.png", PIXELS * np.uint16(257), profile=deep)
    profile = {"p3": P3, "gamma": GAMMA, "adobe": profiles.adobe_rgb()}[request.param]
    return save(tmp_path / "a.png", PIXELS, icc_profile=profile)


@pytest.mark.skipif(not shutil.which("djxl"), reason="libjxl's tools are not installed")
@pytest.mark.parametrize("quality", [None, 99])
def test_libjxls_decoder_shows_the_sources_colours(tagged, tmp_path, quality):
    result = copied(tagged, format="jxl", quality=quality)
    subprocess.run(["djxl", result, tmp_path / "seen.png"], check=True, capture_output=True)
    assert np.abs(seen(tmp_path / "seen.png") - seen(tagged)).max() <= 2


@pytest.mark.parametrize("quality", [None, 99])
def test_colours_survive_a_round_trip_with_no_private_box(tagged, quality):
    result = copied(tagged, format="jxl", quality=quality)
    assert boxes(result).keys() <= {b"JXL ", b"ftyp", b"jxll", b"Exif", b"jxlc"}
    assert np.abs(seen(copied(result, format="png")) - seen(tagged)).max() <= 2


def test_a_lossless_result_has_the_profile_byte_for_byte(tmp_path):
    result = copied(save(tmp_path / "a.png", icc_profile=P3), format="jxl")
    assert opened(copied(result, format="png")).info["icc_profile"] == P3


@pytest.mark.parametrize("bands", [3, 4])
def test_a_lossy_file_with_a_profile_keeps_its_dark_levels(tmp_path, bands):
    ramp = np.arange(40, dtype=np.uint8).repeat(8)[None, :, None].repeat(16, 0).repeat(bands, 2)
    ramp[..., 3:] = 200
    lossy = copied(save(tmp_path / "a.png", ramp, icc_profile=SAMPLED), format="jxl", quality=99)
    result = resampled(lossy, scale=1, format="png")
    assert "Converted from its own profile to sRGB." in result.message
    assert len(np.unique(pixels_of(result.output)[..., 1])) > 30
    assert (pixels_of(result.output)[..., 3:] == 200).all()


def test_a_file_of_0_2_0_is_read_with_the_profile_in_its_private_box(tmp_path):
    codestream = imagecodecs.jpegxl_encode(PIXELS, lossless=True, usecontainer=False)
    parts = box(b"jxlp", bytes(4) + codestream[:6]), box(b"prof", P3), box(b"jxlp", b"\x80\0\0\1" + codestream[6:])
    (tmp_path / "a.jxl").write_bytes(START + b"".join(parts))
    result = opened(copied(tmp_path / "a.jxl", format="png"))
    assert result.info["icc_profile"] == P3
    assert np.array_equal(result, PIXELS)


def test_an_srgb_file_gains_no_profile(tmp_path):
    for name, pixels in (("colour", photo()), ("grey", photo()[..., 0])):
        result = copied(copied(save(tmp_path / f"{name}.png", pixels), format="jxl"), format="png")
        assert "icc_profile" not in opened(result).info


def test_compressed_boxes_are_read_and_unknown_ones_are_named(tmp_path):
    tags, xmp = Image.Exif(), packet(attributes='x2:Rating="4"', x2="http://ns.adobe.com/xap/1.0/")
    tags[315] = "Ada"
    compressed = {b"Exif": bytes(4) + tags.tobytes()[6:], b"xml ": xmp}
    others = b"".join(box(b"brob", kind + imagecodecs.brotli_encode(data)) for kind, data in compressed.items())
    codestream = imagecodecs.jpegxl_encode(photo(), usecontainer=False)
    (tmp_path / "a.jxl").write_bytes(START + others + box(b"note", b"hello") + box(b"jxlc", codestream))
    result = resampled(tmp_path / "a.jxl", format="png")
    assert opened(result.output).getexif()[315] == "Ada"
    assert b'Rating="4"' in opened(result.output).info["xmp"]
    assert "Left behind: note." in result.message


def test_grey_with_alpha_keeps_its_levels(tmp_path):
    result = copied(save(tmp_path / "a.png", photo()[..., :2]), format="jxl")
    assert np.array_equal(imagecodecs.jpegxl_decode(result.read_bytes()), photo()[..., [0, 0, 0, 1]])


@pytest.mark.parametrize(
    ("content", "pixel"),
    [
        ("ff0a28303001240800100054004b188b1500d488c1b8bb03388e4349b010f8330808", [40, 80, 120]),
        ("ff0a28305010a004080000010060004b188b1500d488c1b8e3019cc4c96180216c0804e0040409", [40, 80, 120, 200]),
    ],
    ids=["depth", "depth-and-alpha"],
)
def test_a_depth_channel_is_named_and_is_not_transparency(tmp_path, content, pixel):
    """The files are flat 8×6 pictures from libjxl's C interface. No Python library writes such channels."""
    (tmp_path / "a.jxl").write_bytes(bytes.fromhex(content))
    result = resampled(tmp_path / "a.jxl", format="png")
    assert pixels_of(result.output)[0, 0].tolist() == pixel
    assert "extra channels" in result.message


def test_a_lower_quality_gives_a_smaller_and_coarser_file(tmp_path):
    source = save(tmp_path / "a.png", photo(200, 200))
    results = [copied(source, format="jxl", quality=quality).read_bytes() for quality in (1, 50, 95)]
    scores = [decibels(imagecodecs.jpegxl_decode(result), photo(200, 200), 255) for result in results]
    assert len(results[0]) < len(results[1]) < len(results[2])
    assert scores[0] < scores[1] < scores[2]


def test_a_cut_file_is_called_damaged(tmp_path):
    (tmp_path / "a.jxl").write_bytes(imagecodecs.jpegxl_encode(photo())[:-200])
    assert "This JPEG XL file is damaged or cut short" in resampled(tmp_path / "a.jxl").message
