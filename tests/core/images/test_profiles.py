"""Colour spaces that files describe without an ICC profile: by codes, by a gamma or by an EXIF flag."""

import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms, PngImagePlugin
from PIL.ExifTags import IFD, Base

import enlarger
from crafting import chunk, png, png_header, resampled, rows
from image_samples import (
    RED_SQUARE,
    assert_same_pixels,
    patch_centres,
    patches,
    pixels_and_message,
    pixels_in_srgb,
)
from support import P3, opened, save


def test_colours_given_as_codes_look_as_they_do_under_the_published_profile(tmp_path):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"cICP", bytes([12, 13, 0, 1]))
    coded = save(tmp_path / "coded.png", patches() // 2 + 60, pnginfo=chunks)
    tagged = save(tmp_path / "tagged.png", patches() // 2 + 60, icc_profile=P3)
    result = enlarger.upscale(coded, model="bicubic", format="tiff")
    assert np.abs(patch_centres(pixels_in_srgb(result)) - patch_centres(pixels_in_srgb(tagged))).max() <= 1


def test_a_pngs_gamma_keeps_its_look(tmp_path):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100_000))
    source = save(tmp_path / "a.png", np.full((20, 20, 3), 55, np.uint8), pnginfo=chunks)
    assert opened(enlarger.upscale(source)).info == {"gamma": 1.0}
    assert pixels_in_srgb(enlarger.upscale(source, format="jpeg"))[40, 40].tolist() == pytest.approx([128] * 3, abs=3)


def pixel_in_srgb(path):
    image = opened(path)
    profile = ImageCms.ImageCmsProfile(io.BytesIO(image.info["icc_profile"]))
    return ImageCms.profileToProfile(image, profile, ImageCms.createProfile("sRGB")).getpixel((5, 5))


def test_a_cameras_adobe_rgb_is_known_without_a_profile(tmp_path):
    tags = Image.Exif()
    tags[IFD.Exif] = {Base.ColorSpace: 65535, IFD.Interop: {1: "R03"}}
    source = save(tmp_path / "a.jpg", np.full((16, 16, 3), (180, 100, 60), np.uint8), exif=tags.tobytes(), quality=100)
    in_srgb = pytest.approx((203, 100, 56), abs=2)  # by Adobe's published matrix
    assert pixel_in_srgb(resampled(source, metadata="none").output) == in_srgb
    converted = opened(resampled(source, srgb=True).output)
    assert converted.getpixel((5, 5)) == in_srgb
    assert converted.getexif().get_ifd(IFD.Exif)[Base.ColorSpace] == 1


def test_a_pngs_codes_take_precedence_over_its_profile(tmp_path):
    profile, codes = chunk(b"iCCP", b"P3\0\0" + zlib.compress(P3)), chunk(b"cICP", bytes([1, 13, 0, 1]))
    source = png(
        tmp_path / "a.png", png_header(RED_SQUARE), profile, codes, chunk(b"IDAT", zlib.compress(rows(RED_SQUARE)))
    )
    assert_same_pixels(pixels_and_message(source, srgb=True)[0], RED_SQUARE)
    assert codes + profile in resampled(source).output.read_bytes()
