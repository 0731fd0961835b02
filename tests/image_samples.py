"""Sample pixels, files and checks that the tests of several image formats share."""

import io

import numpy as np
from PIL import Image, ImageCms, PngImagePlugin
from PIL.ExifTags import GPS, IFD, Base

from crafting import resampled
from support import P3, opened, photo, pixels_of, save

WITH_ALPHA = np.dstack([photo(), np.tile(np.linspace(0, 255, 48).astype(np.uint8), (36, 1))])

XMP = b"""<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:exif="http://ns.adobe.com/exif/1.0/" xmlns:photoshop="http://ns.adobe.com/photoshop/1.0/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmp:Rating="5" exif:PixelXDimension="48" exif:GPSLongitude="9,8.7E">
<photoshop:City>Lodz</photoshop:City><xmp:Thumbnails>stale</xmp:Thumbnails></rdf:Description></rdf:RDF></x:xmpmeta>"""

FORMATS = ["jpeg", "png", "webp", "avif", "tiff"]

PATCHES = np.array([[[200, 30, 30], [30, 180, 60]], [[40, 60, 210], [230, 220, 90]]], np.uint8)

RED_SQUARE = np.full((32, 32, 3), (200, 30, 30), np.uint8)


def copied(source, **options):
    """Convert `source` at ×1, which must succeed, and return the result's path."""
    result = resampled(source, scale=1, **options)
    assert result.status == "done", result.message
    return result.output


def with_all_metadata(path):
    """Save a photo with EXIF, GPS, XMP and a Display P3 profile."""
    exif = Image.Exif()
    exif[Base.Artist] = "Ada <A&B>"
    exif[IFD.Exif] = {Base.DateTimeOriginal: "2020:01:02 03:04:05", Base.ExifImageWidth: 48}
    exif[IFD.GPSInfo] = {GPS.GPSVersionID: b"\2\3\0\0", GPS.GPSLatitudeRef: "N", GPS.GPSLatitude: (51.0, 45.0, 30.0)}
    chunks = PngImagePlugin.PngInfo()
    chunks.add_itxt("XML:com.adobe.xmp", XMP.decode())
    if path.suffix == ".tiff":
        exif[Base.XMLPacket] = XMP
    return save(path, exif=exif.tobytes(), xmp=XMP, pnginfo=chunks, icc_profile=P3)


def patches(side=40):
    """Return a 2×2 grid of flat, saturated squares."""
    return PATCHES.repeat(side, 0).repeat(side, 1)


def patch_centres(pixels):
    """Return the colour at the centre of each quarter of the image."""
    height, width = pixels.shape[:2]
    return pixels[height // 4 :: height // 2, width // 4 :: width // 2, :3].astype(int)


def pixels_in_srgb(path):
    """Return a file's pixels, converted to sRGB by Pillow's colour management."""
    image = opened(path)
    profile = ImageCms.ImageCmsProfile(io.BytesIO(image.info["icc_profile"]))
    return np.asarray(ImageCms.profileToProfile(image, profile, ImageCms.createProfile("sRGB"), outputMode="RGB"))


def disc(hidden=(0, 255, 0)):
    """Return an opaque white disc on a transparent background whose colour is `hidden`."""
    inside = np.hypot(*np.indices((40, 40)) - 19.5) < 13
    return np.where(inside[..., None], [255] * 4, [*hidden, 0]).astype(np.uint8)


def animation(path, **options):
    """Save a red, a green and a blue frame, each with a different duration."""
    first, *rest = (Image.new("RGB", (20, 16), name) for name in ("red", "lime", "blue"))
    first.save(path, save_all=True, append_images=rest, duration=[40, 80, 120], **options)
    return path


def assert_same_pixels(actual, expected):
    """Assert that two arrays or Pillow images have the same shape and the same values."""
    actual, expected = np.asarray(actual), np.asarray(expected)
    assert actual.shape == expected.shape, f"{actual.shape} != {expected.shape}"
    np.testing.assert_array_equal(actual, expected)


def pixels_and_message(source, **options):
    """Convert `source` to PNG at ×1, which must succeed, and return the result's pixels and message."""
    result = resampled(source, **{"scale": 1, "format": "png"} | options)
    assert result.status == "done", result.message
    return pixels_of(result.output).astype(int), result.message


def refusal_message(source):
    """Upscale `source`, which must fail, and return the message."""
    result = resampled(source)
    assert result.status == "failed"
    return result.message
