"""Mixing the fine detail of two enlargements."""

import cv2
import numpy as np
import pytest

from enlarger.core.geometry import Box
from enlarger.core.pipeline.stages import fusion_bands
from support import decibels, photo

SHARP = photo(170, 160).astype(np.float32)
SOFT = cv2.GaussianBlur(SHARP, (0, 0), 1)


def change(ours, theirs, softness=0):
    return fusion_bands.change(ours, theirs, 4, softness)


def test_detail_that_only_the_second_has_is_added():
    assert decibels(SOFT + change(SOFT, SHARP), SHARP) > decibels(SOFT, SHARP) + 2


def test_the_seconds_tone_and_tint_are_ignored():
    np.testing.assert_allclose(change(SOFT, SHARP + np.float32([30, 10, -20])), change(SOFT, SHARP), atol=0.01)


def test_what_the_second_wipes_out_is_left_as_it_was():
    texture = cv2.GaussianBlur(np.random.default_rng(0).normal(128, 120, (64, 64, 3)).astype(np.float32), (0, 0), 2)
    assert not change(texture, np.full_like(texture, 128)).any()


@pytest.mark.parametrize("softness", [0, 0.8])
def test_a_pixels_change_depends_only_on_those_within_reach(softness):
    inner = Box(70, 70, 30, 20)
    around = inner.grown(fusion_bands.reach(4, softness))
    part = change(SOFT[around.slices], SHARP[around.slices], softness)[inner.relative_to(around).slices]
    np.testing.assert_allclose(part, change(SOFT, SHARP, softness)[inner.slices], atol=0.01)
