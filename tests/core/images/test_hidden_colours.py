"""Colours under full transparency are kept where they are data, and replaced where they are filler."""

import numpy as np
import pytest

from crafting import resampled
from support import decibels, opened, photo, save

MODELS = pytest.mark.parametrize("model", ["bicubic", "eimn-mini"])


def gloss():
    alpha = np.zeros((48, 64), np.uint8)
    alpha[:, 2::9] = alpha[:, 3::9] = alpha[:, 4::9] = 160
    return alpha


def colours_of(source, model, **options):
    result = resampled(source, model=model, strength=1, **{"format": "png"} | options)
    return np.asarray(opened(result.output))[..., :3]


@MODELS
def test_colours_that_continue_under_transparency_are_enlarged_as_if_opaque(tmp_path, model):
    pixels = photo(64, 48)
    with_gloss = colours_of(save(tmp_path / "a.png", np.dstack([pixels, gloss()])), model)
    assert decibels(with_gloss, colours_of(save(tmp_path / "b.png", pixels), model), 255) > 45


@MODELS
@pytest.mark.parametrize(("suffix", "options"), [("tga", {}), ("dds", {}), ("png", {"preset": "textures"})])
def test_a_texture_keeps_even_colours_that_change_at_the_rim(tmp_path, model, suffix, options):
    pixels = np.where(gloss()[..., None] > 0, photo(64, 48), photo(64, 48) // 4)
    with_gloss = colours_of(save(tmp_path / f"a.{suffix}", np.dstack([pixels, gloss()])), model, **options)
    assert decibels(with_gloss, colours_of(save(tmp_path / "b.png", pixels), model, **options), 255) > 45


def test_one_picture_can_have_both_data_and_filler(tmp_path):
    pixels, alpha = photo(128, 48), np.hstack([gloss(), np.zeros((48, 64), np.uint8)])
    data = colours_of(save(tmp_path / "b.png", pixels), "eimn-mini")[:, :80]
    pixels[:, 64:], pixels[12:36, 90:115], alpha[12:36, 90:115] = (0, 255, 0), 255, 255
    result = colours_of(save(tmp_path / "a.png", np.dstack([pixels, alpha])), "eimn-mini")
    assert decibels(result[:, :80], data, 255) > 40
    assert result[22:74, 178:232].min() > 245


@MODELS
def test_a_flattened_texture_has_no_fringe(tmp_path, model):
    pixels = np.zeros((32, 32, 4), np.uint8)
    pixels[8:24, 8:24] = 255
    assert colours_of(save(tmp_path / "a.tga", pixels), model, flatten=True).min() > 245
