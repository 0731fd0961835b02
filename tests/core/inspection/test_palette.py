"""Recognising pixel art, dither and unsmoothed text."""

import numpy as np
import pytest
from PIL import Image

from drawings import PALETTE, page, sprites
from enlarger.core.inspection.measurements import Kind
from support import inspected, photo


def test_fine_grey_texture_is_not_dither():
    sand = np.random.default_rng(0).normal(128, 20, (120, 120)).astype(np.uint8)
    assert inspected(sand).kind is not Kind.DITHERED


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
