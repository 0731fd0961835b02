"""Pictures that use only 10 to 14 of their 16 bits."""

import numpy as np
import pytest

import enlarger
from enlarger.core.analysis.levels import to_bytes
from enlarger.core.images import vips
from enlarger.core.inspection import data_range
from support import decibels, inspected, photo

NOISY = to_bytes(photo(96, 64) + np.random.default_rng(0).normal(0, 14, (64, 96, 3))).astype(np.uint16) * 256


@pytest.mark.parametrize(("brightest", "gain"), [(65535, 1), (16384, 1), (16383, 4), (4095, 16), (200, 256), (0, 256)])
def test_the_gain_follows_from_the_brightest_pixel(brightest, gain):
    pixels = np.zeros((101, 103, 2), np.uint16)
    pixels[..., 1] = 65535
    pixels[50, 52, 0] = brightest
    assert data_range.gain(vips.from_array(pixels)) == gain


@pytest.mark.parametrize("bits", [10, 12, 14])
def test_damage_is_measured_alike_in_any_number_of_bits(bits):
    assert inspected(NOISY >> 16 - bits).damage == inspected(NOISY).damage


@pytest.mark.parametrize("model", ["auto", "eimn-mini"])
def test_12_bits_are_enlarged_like_16_and_stay_as_dark(model):
    narrow, wide = (enlarger.upscale(pixels, model=model, scale=2) for pixels in (NOISY >> 4, NOISY))
    assert decibels(narrow, wide / 16, 4095) > 50
