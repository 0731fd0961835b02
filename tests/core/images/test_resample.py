"""Results have exactly the requested size, are not shifted, and tile when they are wrapped."""

import numpy as np
import pytest

import enlarger
from support import decibels, photo


@pytest.mark.parametrize("scale", [4, 2.5, 8])
@pytest.mark.parametrize("model", ["eimn-mini", "restore"])
def test_a_wrapped_texture_repeats(scale, model):
    options = {"model": model, "wrap": True, "scale": scale, "deblur": 0.2, "denoise": 0.2, "deblock": 0.2}
    texture = photo(32, 24)
    result = enlarger.upscale(texture, **options)
    rolled = enlarger.upscale(np.roll(texture, (12, 16), (0, 1)), **options)
    assert decibels(np.roll(result, (int(12 * scale), int(16 * scale)), (0, 1)), rolled, 255) > 50


@pytest.mark.parametrize("size", [(1, 1), (1, 500), (37, 2), (53, 31)])
def test_odd_sizes_are_exact_and_keep_their_colour(size):
    result = enlarger.upscale(np.full((*size, 3), (200, 60, 30), np.uint8), scale=3)
    assert result.shape == (3 * size[0], 3 * size[1], 3)
    assert result.mean((0, 1)) == pytest.approx([200, 60, 30], abs=2)


def test_strength_blends_toward_plain_resampling_that_is_not_shifted():
    full, half, none = (enlarger.upscale(photo(), strength=value).astype(float) for value in (1, 0.5, 0))
    assert np.abs(half - (full + none) / 2).max() <= 1
    assert decibels(none, enlarger.upscale(photo(), model="bicubic"), 255) > 50
