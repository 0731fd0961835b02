"""Reading TIFF in its many encodings and colour spaces."""

import struct

import numpy as np
import pytest
import tifffile
from PIL import Image, ImageCms

from crafting import resampled
from image_samples import RED_SQUARE, assert_same_pixels, pixels_and_message, refusal_message
from support import opened, photo, save


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize(
    "options",
    [
        {"bigtiff": True},
        {"bigtiff": True, "byteorder": ">"},
        {"compression": "zstd", "predictor": True},
        {"compression": "lzma"},
        {"compression": "lzw", "tile": (16, 16)},
        {"planarconfig": "separate"},
    ],
    ids=str,
)
def test_a_tiff_is_read_however_it_is_stored(tmp_path, options, dtype):
    pixels = photo().astype(dtype) * dtype(251 if dtype is np.uint16 else 1)
    stored = pixels.transpose(2, 0, 1) if "planarconfig" in options else pixels
    tifffile.imwrite(tmp_path / "a.tif", stored, photometric="rgb", **options)
    assert_same_pixels(pixels_and_message(tmp_path / "a.tif")[0], pixels)


@pytest.mark.parametrize(
    ("mode", "compression"), [("1", "group4"), ("1", "raw"), ("P", "tiff_lzw"), ("LA", "packbits")]
)
def test_a_tiff_of_few_bits_keeps_its_pixels(tmp_path, mode, compression):
    picture = Image.fromarray(photo()).convert(mode)
    picture.save(tmp_path / "a.tif", compression=compression)
    result = opened(resampled(tmp_path / "a.tif", scale=1).output)
    assert_same_pixels(result.convert("RGBA"), picture.convert("RGBA"))


def test_twelve_bits_reach_white_and_white_may_be_zero(tmp_path):
    levels = np.array([[0, 2048, 4095, 4095]] * 4, ">u2")
    bits = np.unpackbits(levels.view(np.uint8)).reshape(-1, 16)[:, 4:]
    tifffile.imwrite(tmp_path / "a.tif", np.packbits(bits).reshape(4, 6), photometric="miniswhite")
    with tifffile.TiffFile(tmp_path / "a.tif", mode="r+") as file:
        for name, value in (("BitsPerSample", 12), ("ImageWidth", 4)):
            file.pages[0].tags[name].overwrite(value)
    assert pixels_and_message(tmp_path / "a.tif")[0][0].tolist() == [65535, 32759, 0, 0]


@pytest.mark.parametrize("colours", [photo(), photo()[..., :1]], ids=["rgb", "grey"])
def test_only_a_channel_that_is_marked_as_alpha_becomes_transparency(tmp_path, colours):
    selection, alpha = np.zeros((36, 48), np.uint8), np.full((36, 48), 200, np.uint8)
    options = {"photometric": "rgb" if colours.shape[2] == 3 else "minisblack"}
    tifffile.imwrite(tmp_path / "a.tif", np.dstack([colours, selection]), extrasamples=[0], **options)
    tifffile.imwrite(tmp_path / "b.tif", np.dstack([colours, selection, alpha]), extrasamples=[0, 2], **options)
    pixels, message = pixels_and_message(tmp_path / "a.tif", flatten=True)
    assert_same_pixels(pixels, colours.squeeze())
    assert "extra channels" in message
    assert_same_pixels(pixels_and_message(tmp_path / "b.tif")[0], np.dstack([colours, alpha]))


def test_premultiplied_alpha_is_undone(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", np.full((8, 8, 4), (40, 6, 6, 51), np.uint8), extrasamples=[1])
    assert pixels_and_message(tmp_path / "a.tif")[0][4, 4].tolist() == [200, 30, 30, 51]


@pytest.mark.parametrize("compression", ["tiff_lzw", "raw", "jpeg"])
def test_a_ycbcr_tiff_stays_red(tmp_path, compression):
    Image.fromarray(RED_SQUARE).convert("YCbCr").save(tmp_path / "a.tif", compression=compression)
    assert np.abs(pixels_and_message(tmp_path / "a.tif")[0] - RED_SQUARE).max() <= 2


def test_an_old_style_jpeg_tiff_is_read(tmp_path):
    jpeg = save(tmp_path / "a.jpg", RED_SQUARE, quality=95).read_bytes()
    start = 8 + 2 + 12 * 11 + 4
    tags = {256: 32, 257: 32, 258: 8, 259: 6, 262: 6, 273: start, 277: 3, 278: 32, 279: len(jpeg)}
    tags |= {513: start, 514: len(jpeg)}
    table = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
    (tmp_path / "a.tif").write_bytes(b"II*\0" + struct.pack("<IH", 8, len(tags)) + table + bytes(4) + jpeg)
    assert np.abs(pixels_and_message(tmp_path / "a.tif")[0] - RED_SQUARE).max() <= 2


def test_a_lab_tiff_keeps_its_colours(tmp_path):
    srgb, lab = ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")
    ImageCms.profileToProfile(Image.fromarray(photo()), srgb, lab, outputMode="LAB").save(tmp_path / "a.tif")
    expected = ImageCms.profileToProfile(opened(tmp_path / "a.tif"), lab, srgb, outputMode="RGB")
    pixels, message = pixels_and_message(tmp_path / "a.tif")
    assert np.abs(pixels - expected).mean() < 1
    assert "from Lab" in message


def test_a_tiff_cut_between_its_pages_is_refused(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", np.stack([photo()] * 5), photometric="rgb")
    (tmp_path / "a.tif").write_bytes((tmp_path / "a.tif").read_bytes()[:-400])
    assert "cut short" in refusal_message(tmp_path / "a.tif")
