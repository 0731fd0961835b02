"""Healing by a mask file and by strokes."""

import cv2
import numpy as np
import pytest

from enlarger.core.errors import EnlargerError
from enlarger.core.images import vips
from enlarger.core.pipeline.repairs import filling
from enlarger.core.pipeline.repairs.healing import Healer
from enlarger.core.request import strokes
from support import save


def spotted(width=80, height=60, spot=(30, 20), radius=3):
    return cv2.circle(np.full((height, width, 3), 90, np.uint8), spot, radius, (255, 255, 255), cv2.FILLED)


def healed(pixels, text="", heal=None):
    return Healer(vips.from_array(pixels)).healed(0, heal and str(heal), strokes.parse(text)).numpy()


def mask(bands=3):
    return cv2.circle(np.zeros((60, 80, bands), np.uint8), (30, 20), 5, (255,) * bands, cv2.FILLED)


def test_a_click_removes_a_speck():
    assert (healed(spotted(), "+5:30,20") == 90).all()


def test_a_later_stroke_erases_an_earlier_one():
    assert (healed(spotted(), "+5:30,20;-9:28,20 32,20") == spotted()).all()


def test_a_stroke_outside_the_picture_changes_nothing():
    assert (healed(spotted(), "+5:9000,9000") == spotted()).all()


def test_a_white_mask_removes_a_speck(tmp_path):
    assert (healed(spotted(), heal=save(tmp_path / "mask.png", mask())) == 90).all()


def test_a_mask_may_be_black_paint_on_a_transparent_layer(tmp_path):
    layer = mask(4) * np.array([0, 0, 0, 1], np.uint8)
    assert (healed(spotted(), heal=save(tmp_path / "mask.png", layer)) == 90).all()


def test_a_mask_of_another_size_is_refused_by_name(tmp_path):
    with pytest.raises(EnlargerError, match=r"mask\.png is 80×59, but the picture is 80×60"):
        healed(spotted(), heal=save(tmp_path / "mask.png", mask()[1:]))


def test_an_inverted_mask_is_refused(tmp_path):
    with pytest.raises(EnlargerError, match="mostly light"):
        healed(spotted(), heal=save(tmp_path / "mask.png", ~mask()))


def test_painting_over_the_whole_picture_is_refused():
    with pytest.raises(EnlargerError, match="More than half"):
        healed(spotted(), "+200:30,20")


def test_a_large_hole_across_four_tiles_is_filled():
    assert (healed(spotted(800, 700, (512, 512), 120), "+125:512,512") == 90).all()


def test_sixteen_bits_keep_their_fine_steps():
    ramp = np.tile(np.arange(30000, 30080, dtype=np.uint16), (60, 1))
    assert np.abs(healed(ramp, "+3:30,20").astype(int) - ramp).max() <= 1


def test_another_stroke_fills_only_its_own_tile(monkeypatch):
    healer, fills, filled = Healer(vips.from_array(spotted(1100, 60))), [], filling.filled
    healer.healed(0, None, strokes.parse("+5:30,20"))
    monkeypatch.setattr(filling, "filled", lambda *arguments: fills.append(arguments) or filled(*arguments))
    healer.healed(0, None, strokes.parse("+5:30,20;+5:800,20"))
    assert len(fills) == 1


def test_another_stroke_does_not_read_the_mask_again(tmp_path):
    healer, path = Healer(vips.from_array(spotted())), save(tmp_path / "mask.png", mask())
    healer.healed(0, str(path), strokes.parse("-9:30,20"))
    path.unlink()
    assert (healer.healed(0, str(path), strokes.parse("+3:60,40")).numpy() == 90).all()
