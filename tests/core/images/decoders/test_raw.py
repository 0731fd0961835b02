"""Developing camera raw files."""

import numpy as np
import pytest
import rawpy
import tifffile
from PIL import Image, ImageOps

import enlarger
from camera_samples import dng, jpeg_bytes
from crafting import box, resampled
from enlarger.core.images import display
from enlarger.core.images.containers.ifd import Group
from enlarger.core.images.metadata import in_raw, location
from image_samples import refusal_message
from support import decibels, opened, photo, save

PIXELS = np.asarray(Image.fromarray(photo()).resize((144, 108), Image.Resampling.BICUBIC))


def developed(source, **options):
    return tifffile.imread(resampled(source, scale=1, **options).output)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_raw_gives_an_upright_balanced_16_bit_tiff(tmp_path, orientation):
    expected = Image.fromarray(PIXELS)
    expected.getexif()[274] = orientation
    result = developed(dng(tmp_path / "a.dng", PIXELS, orientation=orientation))
    assert result.dtype == np.uint16
    assert decibels(result / 257, ImageOps.exif_transpose(expected), 255) > 32


def test_the_exposure_is_that_of_the_cameras_preview(tmp_path):
    result = developed(dng(tmp_path / "a.dng", PIXELS, exposure=0.3))
    assert np.median(result) / 257 == pytest.approx(np.median(PIXELS), abs=3)


@pytest.mark.parametrize("name", ["a.dng", "a.tif"])
def test_the_result_has_the_cameras_tags_and_is_not_a_dng(tmp_path, name):
    tags = opened(resampled(dng(tmp_path / name, PIXELS, orientation=6)).output).getexif()
    assert tags[272] == "Made camera"
    assert tags.get(274, 1) == 1
    assert 50706 not in tags


def test_a_raw_and_a_jpeg_of_one_shot_give_two_results(tmp_path):
    save(tmp_path / "in/a.jpg")
    dng(tmp_path / "in/a.dng", PIXELS)
    results = enlarger.upscale_all(tmp_path / "in", model="bicubic", scale=2)
    assert sorted(result.output.name for result in results) == ["a.jpg", "a.tif"]


def test_a_thumbnail_needs_no_development(tmp_path, monkeypatch):
    source = dng(tmp_path / "a.dng", PIXELS, orientation=6)
    monkeypatch.setattr(rawpy, "RawPy", type("Undeveloped", (rawpy.RawPy,), {"postprocess": None}))
    size, small = display.thumbnail(source, 54)
    assert size == (108, 144)
    assert decibels(small.numpy()[..., :3], np.rot90(PIXELS[::2, 18:126:2], -1), 255) > 40


def test_a_raw_without_a_preview_has_a_thumbnail(tmp_path):
    _, small = display.thumbnail(dng(tmp_path / "a.dng", PIXELS, preview=False), 54)
    assert decibels(small.numpy()[..., :3], PIXELS[::2, 18:126:2], 255) > 25


def test_an_unknown_camera_is_refused_by_name(tmp_path):
    assert "from the Acme Made camera" in refusal_message(dng(tmp_path / "a.nef", PIXELS, is_dng=False))


def test_a_cut_raw_is_refused(tmp_path):
    source = dng(tmp_path / "a.dng", PIXELS)
    source.write_bytes(source.read_bytes()[:-5000])
    assert "damaged or cut short" in refusal_message(source)


def block(tags):
    exif = Image.Exif()
    exif.update(tags)
    return exif.tobytes()[6:]


WHOLE = block({272: "X1", 0x8769: {0x8827: 400}, 0x8825: {1: "N"}})
CR3 = box(b"CMT1", block({272: "X1"})) + box(b"CMT2", block({0x8827: 400})) + box(b"CMT4", block({1: "N"}))


@pytest.mark.parametrize(
    ("content", "preview"),
    [
        (WHOLE, b""),
        (b"MMOR" + WHOLE[4:], b""),
        (box(b"ftyp", b"crx ") + CR3, b""),
        (b"FUJIFILMCCD-RAW ", jpeg_bytes(PIXELS, exif=b"Exif\0\0" + WHOLE)),
    ],
    ids=["tiff", "orf", "cr3", "raf"],
)
def test_exif_is_found_in_each_container_and_its_place_can_be_removed(tmp_path, content, preview):
    (tmp_path / "a").write_bytes(content)
    metadata = in_raw.read(tmp_path / "a", preview, 1)
    assert metadata.exif.text((Group.MAIN, 272)) == "X1"
    assert metadata.exif.number((Group.EXIF, 0x8827)) == 400
    assert location.removed_from(metadata)[1] == ["GPS"]


def test_a_cameras_dng_is_developed(data, tmp_path):
    result = opened(resampled(data / "cases/dng/colorchart.dng", tmp_path, scale=1).output)
    assert result.size == (1734, 1156)
    assert result.getexif()[272] == "Canon EOS Kiss X4"
