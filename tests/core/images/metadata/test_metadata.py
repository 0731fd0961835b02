"""Results keep their source's descriptive metadata, print size and displayed shape."""

import struct
import zlib
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
import tifffile
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

import enlarger
from crafting import chunk, photoshop, png, png_header, resampled, resource, rows
from image_samples import FORMATS, with_all_metadata
from support import opened, photo, save

WIDE = 64 / 45
"""The pixel aspect of widescreen PAL video."""


@pytest.mark.parametrize("source", FORMATS)
@pytest.mark.parametrize("format", FORMATS)
def test_author_date_place_and_xmp_are_kept_with_sizes_updated(tmp_path, source, format):
    result = opened(enlarger.upscale(with_all_metadata(tmp_path / f"a.{source}"), format=format, model="bicubic"))
    xmp, exif = result.info["xmp"].decode(), Image.Exif()
    exif.load(result.info.get("exif") or Path(result.filename).read_bytes())
    assert 'Rating="5"' in xmp
    assert "Lodz" in xmp
    assert 'PixelXDimension="192"' in xmp
    assert "stale" not in xmp
    assert exif[Base.Artist] == "Ada <A&B>"
    assert exif.get_ifd(IFD.Exif)[Base.DateTimeOriginal] == "2020:01:02 03:04:05"
    assert exif.get_ifd(IFD.Exif)[Base.ExifImageWidth] == 192
    assert exif.get_ifd(IFD.GPSInfo)[GPS.GPSLatitude] == (51, 45, 30)
    assert exif.get_ifd(IFD.GPSInfo)[GPS.GPSVersionID] == b"\2\3\0\0"


def test_a_picture_with_corrupt_metadata_is_still_upscaled(tmp_path):
    source = save(tmp_path / "a.jpg", exif=b"Exif\0\0nonsense", xmp=b"<broken Lodz")
    assert opened(enlarger.upscale(source, format="tiff")).size == (192, 144)
    assert b"Lodz" not in enlarger.upscale(source, metadata="no-location").read_bytes()


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "bmp"])
def test_resolution_keeps_the_print_size_unless_one_is_asked_for(tmp_path, suffix):
    source = save(tmp_path / f"a.{suffix}", dpi=(300, 300))
    assert opened(enlarger.upscale(source, model="bicubic")).info["dpi"] == pytest.approx((1200, 1200), abs=0.1)
    assert opened(enlarger.upscale(source, model="bicubic", dpi=240)).info["dpi"] == pytest.approx((240, 240), abs=0.1)


@pytest.mark.parametrize("format", FORMATS)
def test_no_resolution_is_invented(tmp_path, format):
    result = opened(enlarger.upscale(save(tmp_path / "a.png"), format=format, model="bicubic"))
    assert "dpi" not in result.info
    assert result.getexif().get(Base.ResolutionUnit, 1) == 1


def shape_of(path):
    """Return a file's displayed width divided by its displayed height."""
    image = opened(path)
    across, down = image.info.get("jfif_density") or image.info.get("aspect") or image.info.get("dpi") or (1, 1)
    if image.format == "TIFF":
        across, down = (float(image.tag_v2[tag]) for tag in (282, 283))
    elif image.format == "GIF" and (code := path.read_bytes()[12]):
        across, down = 64, code + 15
    elif image.format not in ("JPEG", "PNG"):  # viewers show their pixels as squares
        across = down = 1
    return image.width * down / (image.height * across)


def patched(path, offset, data):
    content = path.read_bytes()
    path.write_bytes(content[:offset] + data + content[offset + len(data) :])
    return path


def wide_jpeg(folder, **options):
    return patched(save(folder / "a.jpg", photo(80, 60), **options), 13, struct.pack(">B2H", 0, 45, 64))


def wide_png(folder):
    pixels, density = photo(80, 60), chunk(b"pHYs", struct.pack(">IIx", 45, 64))
    return png(folder / "a.png", png_header(pixels), density, chunk(b"IDAT", zlib.compress(rows(pixels))))


def wide_gif(folder):
    return patched(save(folder / "a.gif", photo(80, 60)), 12, bytes([91 - 15]))


def wide_tiff(folder):
    tifffile.imwrite(folder / "a.tif", photo(80, 60), resolution=(45, 64), resolutionunit="none")
    return folder / "a.tif"


def wide_tga(folder):
    content = save(folder / "a.tga", photo(80, 60)).read_bytes()[:-26]
    extension = struct.pack("<H472x2H17x", 495, 64, 45)
    (folder / "a.tga").write_bytes(content + extension + struct.pack("<I4x", len(content)) + b"TRUEVISION-XFILE.\0")
    return folder / "a.tga"


def wide_heic(folder):
    pillow_heif.from_pillow(Image.fromarray(photo(80, 60))).save(folder / "a.heic", pixel_aspect_ratio=(64, 45))
    return folder / "a.heic"


def wide_by_photoshop(folder):
    return save(folder / "a.jpg", photo(80, 60), extra=photoshop(resource(1064, struct.pack(">Id", 2, WIDE))))


@pytest.mark.parametrize("make", [wide_jpeg, wide_png, wide_gif, wide_tiff, wide_tga, wide_heic, wide_by_photoshop])
def test_every_formats_pixel_aspect_is_read(tmp_path, make):
    assert shape_of(resampled(make(tmp_path)).output) == pytest.approx(80 / 60 * WIDE, rel=0.01)


@pytest.mark.parametrize("format", ["jpeg", "png", "tiff", "gif"])
@pytest.mark.parametrize("metadata", ["keep", "none"])
def test_a_format_that_stores_the_aspect_keeps_the_pixel_grid(tmp_path, format, metadata):
    result = resampled(wide_jpeg(tmp_path), format=format, metadata=metadata).output
    assert opened(result).size == (160, 120)
    assert shape_of(result) == pytest.approx(80 / 60 * WIDE, rel=0.01)


def fax(folder, dpi=(204, 98)):
    """Write a TIFF that is two inches wide and one inch high."""
    return save(folder / "fax.tif", photo(2 * dpi[0], dpi[1])[..., 0], dpi=dpi)


@pytest.mark.parametrize("format", ["webp", "avif", "bmp", "tga", "dds", "gif"])
def test_other_formats_get_square_pixels(tmp_path, format):
    assert opened(resampled(fax(tmp_path), format=format).output).size == (816, 408)


def test_the_aspect_turns_with_a_sideways_picture(tmp_path):
    tags = Image.Exif()
    tags[274] = 6
    source = wide_jpeg(tmp_path, exif=tags)
    for format in ("jpeg", "webp"):
        assert shape_of(resampled(source, format=format).output) == pytest.approx(60 / 80 / WIDE, rel=0.01)


@pytest.mark.parametrize("model", ["bicubic", "eimn-mini", "pixel-art"])
def test_a_print_of_a_fax_is_not_stretched(tmp_path, model):
    result = opened(resampled(fax(tmp_path), scale=None, print="3x3in", model=model, strength=1).output)
    assert result.size == (900, 450)
    assert result.info["dpi"] == (300, 300)


def test_a_given_dpi_does_not_stretch(tmp_path):
    assert shape_of(resampled(fax(tmp_path), dpi=600).output) == pytest.approx(2, rel=0.01)


def test_a_width_keeps_the_print_size(tmp_path):
    result = opened(resampled(fax(tmp_path), scale=None, width=1000).output)
    assert result.size == (1000, 500)
    assert result.info["dpi"] == (500, 500)


def test_a_filled_box_shows_a_part_of_the_same_shape(tmp_path):
    pixels = np.zeros((98, 408), np.uint8)
    pixels[:, 102:306] = 255  # the middle square inch
    result = resampled(save(tmp_path / "a.tif", pixels, dpi=(204, 98)), scale=None, fit="300x300", fill=True)
    assert np.asarray(opened(result.output)).min() == 255
    assert opened(result.output).info["dpi"] == (300, 300)


def test_a_low_resolution_is_not_rounded_into_another_shape(tmp_path):
    result = resampled(fax(tmp_path, (255, 145)), scale=0.1, format="jpeg").output
    across, down = opened(result).info["jfif_density"]
    assert down / across == pytest.approx(145 / 255, rel=0.01)


def test_each_page_has_its_own_aspect(tmp_path):
    with tifffile.TiffWriter(tmp_path / "a.tif") as file:
        for down in (98, 196):
            file.write(photo(204, down)[..., 0], resolution=(204, down))
    with tifffile.TiffFile(resampled(tmp_path / "a.tif", scale=None, print="2x2in").output) as result:
        assert [page.shape for page in result.pages] == [(600, 600)] * 2


def test_the_side_that_shrinks_does_not_alias(tmp_path):
    stripes = np.tile(np.uint8([0, 255]), (50, 200))
    result = resampled(save(tmp_path / "a.tif", stripes, dpi=(400, 100)), scale=None, width=130)
    assert np.asarray(opened(result.output))[:, 5:-5].std() < 5
