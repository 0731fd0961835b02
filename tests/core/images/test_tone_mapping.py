"""Enlarging PQ and HLG pictures, and tone-mapping them where HDR cannot be kept."""

import shutil
import subprocess

import imagecodecs
import numpy as np
import pillow_heif
import pytest
from PIL import Image

from camera_samples import hdr_png, hlg, linear, pq, with_curve
from crafting import chunk, packet, resampled
from enlarger.core.images import display
from support import decibels, opened, photo, pixels_of, save

NITS = linear(photo()) * 100
NITS[:6, :6] = 1000
"""The photo at half the brightness of diffuse white, with one highlight."""
SIGNALS = {16: pq(NITS), 18: hlg(NITS)}
DECODERS = {
    "png": lambda content: imagecodecs.png_decode(content) / 65535,
    "avif": lambda content: imagecodecs.avif_decode(content) / 4095,
    "jxl": lambda content: imagecodecs.jpegxl_decode(content) / 65535,
}


@pytest.mark.parametrize("transfer", SIGNALS)
@pytest.mark.parametrize("format", DECODERS)
def test_hdr_keeps_its_levels_and_codes_there_and_back(tmp_path, format, transfer):
    result = resampled(hdr_png(tmp_path / "a.png", SIGNALS[transfer], (12, transfer)), scale=1, format=format).output
    assert abs(DECODERS[format](result.read_bytes()) - SIGNALS[transfer]).max() < 1 / 4095
    assert b"cICP" + bytes([12, transfer, 0, 1]) in resampled(result, format="png").output.read_bytes()


def test_a_network_keeps_the_brightness(tmp_path):
    source = hdr_png(tmp_path / "a.png", SIGNALS[16], (9, 16))
    large = pixels_of(resampled(source, model="auto", strength=1, scale=4).output) / 65535
    assert decibels(large.reshape(36, 4, 48, 4, 3).mean((1, 3)), SIGNALS[16]) > 35
    assert large.max() == pytest.approx(pq(1000), abs=1e-3)


@pytest.mark.parametrize("transfer", SIGNALS)
@pytest.mark.parametrize("options", [{"format": "tiff"}, {"format": "bmp"}, {"srgb": True}], ids=str)
def test_tone_mapping_keeps_the_middle_tones_and_says_so(tmp_path, options, transfer):
    result = resampled(hdr_png(tmp_path / "a.png", SIGNALS[transfer], (1, transfer)), scale=1, **options)
    light = linear(np.asarray(opened(result.output).convert("RGB")))
    assert abs(light - NITS / 203)[6:].max() < 0.01
    assert light[:6, :6].min() > 0.99
    assert "tone-mapped" in result.message


def test_the_screen_shows_the_tone_mapped_picture(tmp_path):
    source = hdr_png(tmp_path / "a.png", pq(np.full((8, 8, 3), 0.18 * 203)), (9, 16))
    assert display.thumbnail(source, 4)[1].numpy()[..., :3] == pytest.approx(118, abs=1)
    assert display.ViewedImage.open(source).overview(8).rgba[0] == pytest.approx(118, abs=1)


def test_flattening_uses_diffuse_white_and_not_the_peak(tmp_path):
    source = hdr_png(tmp_path / "a.png", np.dstack([SIGNALS[16], np.zeros((36, 48))]), (9, 16))
    assert pixels_of(resampled(source, flatten=True).output) / 65535 == pytest.approx(pq(203), abs=1e-3)


@pytest.mark.parametrize("bands", [3, 4])
@pytest.mark.parametrize("metadata", ["keep", "no-location"])
def test_an_hdr_avif_has_its_metadata(tmp_path, metadata, bands):
    tags, xmp = Image.Exif(), packet(attributes='x2:Rating="5"', x2="http://ns.adobe.com/xap/1.0/")
    tags[315], tags.get_ifd(0x8825)[1] = "Ada", "N"
    blocks = chunk(b"eXIf", tags.tobytes()[6:]), chunk(b"iTXt", b"XML:com.adobe.xmp" + bytes(5) + xmp)
    source = hdr_png(tmp_path / "a.png", np.dstack([SIGNALS[16]] * 2)[..., :bands], (9, 16), *blocks)
    path = resampled(source, format="avif", quality=80, metadata=metadata).output
    result = opened(path)
    assert len(result.getbands()) == bands
    assert result.getexif()[315] == "Ada"
    assert bool(result.getexif().get_ifd(0x8825)) == (metadata == "keep")
    assert b'Rating="5"' in result.info["xmp"]
    assert pillow_heif.open_heif(path).info["nclx_profile"]["transfer_characteristics"] == 16


@pytest.mark.skipif(not shutil.which("cjxl"), reason="needs libjxl's tools")
def test_a_lossy_jpeg_xl_with_a_profile_and_an_hdr_peak_stays_hdr(tmp_path):
    profile = with_curve(np.linspace(0, 1, 1024) ** 2 / 2 + np.linspace(0, 1, 1024) ** 8 / 2)  # no code describes it
    plain, source = (
        save(tmp_path / "a.png", np.full((64, 64, 3), 128, np.uint8), icc_profile=profile),
        tmp_path / "a.jxl",
    )
    subprocess.run(["cjxl", plain, source, "-d", "1", "--intensity_target=10000"], check=True, capture_output=True)
    assert pixels_of(resampled(source, format="png").output) / 65535 == pytest.approx(pq(1280), abs=0.005)
