"""Pixel art, dither and scans in black and white."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import enlarger
from enlarger.core.inspection.measurements import Kind
from support import inspected, opened, photo, save

PALETTE = np.array([(255, 0, 255), (20, 12, 28), (208, 70, 72), (218, 212, 94), (89, 125, 206), (222, 238, 214)], "u1")


def sprites(seed=0, across=4):
    """Indices into the palette: outlined creatures on index 0."""
    random, sheet = np.random.default_rng(seed), Image.new("P", (16 * across, 32))
    pen = ImageDraw.Draw(sheet)
    for left in range(0, sheet.width, 16):
        for top in (0, 16):
            body, feet, eyes = (int(index) for index in random.permutation([2, 3, 4, 5])[:3])
            pen.rectangle((left + 4, top + 10, left + 11, top + 14), feet, 1)
            pen.ellipse((left + 2, top + 1, left + 13, top + int(random.integers(9, 13))), body, 1)
            pen.point([(left + 5, top + 5), (left + 10, top + 5), (left + 7, top + 8)], eyes)
    return np.asarray(sheet)


def squared(pixels, factor):
    return pixels.repeat(factor, 0).repeat(factor, 1)


def page(size=13, mode="L"):
    sheet = Image.new(mode, (20 * size, 9 * size), "white")
    pen = ImageDraw.Draw(sheet)
    pen.fontmode = "1"
    pen.text((4, 2), "The quick brown fox jumps over 12 lazy dogs.\n" * 6, "black", ImageFont.load_default(size))
    return sheet


def test_sprites_get_square_pixels_in_a_palette_file(tmp_path):
    image = Image.fromarray(sprites())
    image.putpalette(PALETTE.tobytes())
    image.save(tmp_path / "a.png", transparency=0)
    (result,) = enlarger.upscale_all(tmp_path / "a.png")
    assert (result.model, "No network ran" in result.message) == ("pixel-art", True)
    assert opened(result.output).mode == "P"
    assert np.array_equal(
        opened(result.output).convert("RGBA"), squared(np.asarray(opened(result.source).convert("RGBA")), 4)
    )


@pytest.mark.parametrize("model", ["eimn-mini", "restore"])
def test_a_network_that_is_named_smears_sprites_only_as_is(tmp_path, model):
    source = save(tmp_path / "a.png", PALETTE[sprites()])
    (result,) = enlarger.upscale_all(source, model=model)
    assert (result.model, "(as is)" in result.message) == ("pixel-art", True)
    assert np.array_equal(opened(result.output).convert("RGB"), squared(PALETTE[sprites()], 4))
    assert [result.model for result in enlarger.upscale_all(source, model=model, as_is=True)] == [model]


def test_fine_grey_texture_is_not_dither():
    sand = np.random.default_rng(0).normal(128, 20, (120, 120)).astype(np.uint8)
    assert inspected(sand).kind is not Kind.DITHERED


def test_a_network_that_is_named_runs_on_large_squares(tmp_path):
    source = save(tmp_path / "a.png", squared(PALETTE[sprites(across=2)], 4))
    assert [result.model for result in enlarger.upscale_all(source, model="eimn-mini")] == ["eimn-mini"]


def test_at_a_factor_that_is_not_whole_all_pixels_are_equally_wide():
    stripes = np.tile(np.array([0, 250], np.uint8), (4, 10))
    result = enlarger.upscale(stripes, model="pixel-art", scale=2.5)
    assert (result == np.tile([0, 0, 125, 250, 250], (10, 10))).all()


@pytest.mark.parametrize("factor", [1, 2, 3, 2.5, 8])
@pytest.mark.parametrize("across", [1, 6])
def test_sprites_are_known_even_if_already_enlarged(factor, across):
    image = Image.fromarray(PALETTE[sprites(across=across)])
    enlarged = image.resize((round(image.width * factor), round(image.height * factor)), Image.Resampling.NEAREST)
    assert inspected(np.asarray(enlarged)).kind is Kind.PIXEL_ART


@pytest.mark.parametrize("colours", [2, 8, 32, 256])
@pytest.mark.parametrize("dither", list(Image.Dither)[::3])
def test_a_photo_in_few_colours_is_never_pixel_art(colours, dither):
    image = Image.fromarray(photo(200, 150))
    kind = inspected(np.asarray(image.quantize(palette=image.quantize(colours), dither=dither).convert("RGB"))).kind
    assert kind is not Kind.PIXEL_ART


def test_a_smooth_logo_in_few_colours_is_not_pixel_art():
    alpha = np.asarray(page(120).reduce(3))[:200]
    assert inspected(np.dstack([np.full((*alpha.shape, 3), (20, 40, 90), np.uint8), 255 - alpha])).kind in (
        Kind.ORDINARY,
        Kind.CLEAN,
    )


def test_dither_and_unsmoothed_text_are_known():
    assert inspected(np.asarray(Image.fromarray(photo(200, 150)).convert("P").convert("RGB"))).kind is Kind.DITHERED
    assert inspected(np.asarray(Image.fromarray(photo(200, 150)).convert("1").convert("L"))).kind is Kind.DITHERED
    assert inspected(np.asarray(page())).kind is Kind.UNSMOOTHED_TEXT
    assert inspected(np.asarray(page(40))).kind is Kind.UNSMOOTHED_TEXT
    assert inspected(np.asarray(page(39).reduce(3))).kind in (Kind.ORDINARY, Kind.CLEAN)


@pytest.mark.parametrize(("name", "options"), [("scan.png", {}), ("scan.tif", {"compression": "group4"})])
def test_a_scan_in_black_and_white_stays_small(tmp_path, name, options):
    page(24, "1").save(tmp_path / name, **options)
    output = enlarger.upscale(tmp_path / name)
    assert opened(output).mode == "1"
    assert output.stat().st_size < 16 * (tmp_path / name).stat().st_size
    back = np.asarray(opened(output).convert("L").reduce(4)) > 127
    assert np.mean(back == np.asarray(page(24, "1"))) > 0.985


@pytest.mark.parametrize("model", ["auto", "eimn-mini"])
def test_flat_colours_make_a_small_file(tmp_path, model):
    source = save(tmp_path / "chart.png", squared(PALETTE.reshape(2, 3, 3), 50), optimize=True)
    assert enlarger.upscale(source, model=model).stat().st_size < 32 * source.stat().st_size
