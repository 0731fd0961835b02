"""Measuring, sampling and placing portraits."""

import numpy as np
import pytest

from enlarger.trainer import portraits
from enlarger.trainer.portraits import Portrait

FACE = Portrait(50, 50, size=40, iris=90, skin=150)


def test_a_face_in_profile_is_measured_from_its_eyes_to_its_mouth():
    landmarks = [(50, 30), (52, 30), (60, 45), (50, 60), (52, 60)]
    assert Portrait.of(np.zeros((100, 100, 3), np.uint8), landmarks).size == 30


@pytest.mark.parametrize("rarer", [{"size": 80}, {"iris": 20}, {"skin": 60}])
def test_rarer_kinds_of_face_are_sampled_more_often(rarer):
    others = {"iris": 91, "skin": 151}
    usual, rare = portraits.sampling_weights([FACE, FACE._replace(**others | rarer)])
    baseline = portraits.sampling_weights([FACE, FACE._replace(**others)])
    assert rare / usual > baseline[1] / baseline[0]


def test_a_face_is_placed_where_it_is_asked_for():
    whole = np.zeros((100, 100, 3), np.uint8)
    whole[46:55, 46:55] = 255
    placed = portraits.placed(whole, FACE, size=20, centre=(12, 20), degrees=30, side=32)
    assert np.argwhere(placed[..., 0] > 128).mean(0) == pytest.approx([20, 12], abs=0.7)
