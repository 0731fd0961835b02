"""Filling holes."""

import numpy as np
import pytest

from enlarger.core.pipeline.repairs import filling


def hole_at(rows, columns, side=96):
    hole = np.zeros((side, side), bool)
    hole[rows, columns] = True
    return hole


def grainy(sigma, bands=3):
    return np.random.default_rng(0).normal(128, sigma, (96, 96, bands)).round().astype(np.uint8)


def test_only_the_hole_changes():
    picture, hole = grainy(6), hole_at(slice(40, 46), slice(10, 80))
    assert (filling.filled(picture, hole, 0.8)[~hole] == picture[~hole]).all()


def test_nothing_of_the_mark_reaches_the_fill():
    picture, hole = grainy(6), hole_at(slice(30, 60), slice(10, 80))
    marked = np.where(hole[..., None], 255, picture).astype(np.uint8)
    assert (filling.filled(marked, hole, 0.8) == filling.filled(picture, hole, 0.8)).all()


def test_a_slanted_edge_continues_across_a_scratch():
    down, across = np.mgrid[:96, :96]
    picture = np.where(across > down, 200, 50).astype(np.uint8)[..., None]
    error = filling.filled(picture, hole_at(slice(44, 51), slice(None)), 0.8).astype(int) - picture
    assert np.abs(error[np.abs(across - down) > 2]).max() < 15


@pytest.mark.parametrize("sigma", [2, 10])
@pytest.mark.parametrize("height", [4, 40])
def test_the_fill_has_the_grain_of_the_picture(sigma, height):
    hole = hole_at(slice(30, 30 + height), slice(20, 76))
    assert filling.filled(grainy(sigma), hole, 0.8)[hole].std() == pytest.approx(sigma, rel=0.3)


def test_a_hole_in_a_corner_takes_the_colour_beside_it():
    picture = np.full((96, 96, 3), (40000, 30000, 1000), np.uint16)
    hole = hole_at(slice(0, 60), slice(0, 60))
    filled = filling.filled(np.where(hole[..., None], 0, picture).astype(np.uint16), hole, 0.8)
    assert np.abs(filled.astype(int) - picture).max() < 16


@pytest.mark.parametrize("degrees", [50, 65, 80])
def test_a_thin_line_continues_across_a_wide_crack(degrees):
    down, across = np.mgrid[-48:48, -48:48]
    distance = np.abs(down * np.cos(np.radians(degrees)) - across * np.sin(np.radians(degrees)))
    picture = np.uint8(200 - 150 * np.exp(-np.square(distance / 2)))[..., None]
    hole = hole_at(slice(44, 53), slice(None))
    assert filling.filled(picture, hole, 0.8)[hole & (distance < 0.7)].max() < 110


def test_a_soft_edge_continues_across_a_crack_in_a_scan_with_coarse_grain():
    down, across = np.mgrid[-48:48, -48:48]
    picture = np.uint8(128 + 80 * np.tanh((across - down / 2) / 6))[..., None]
    hole = hole_at(slice(42, 54), slice(None))
    filled = filling.filled(np.where(hole[..., None], 255, picture).astype(np.uint8), hole, 1.6)
    assert np.abs(filled.astype(int) - picture)[hole].mean() < 3


def test_trimming_gives_back_the_undamaged_margin_of_a_mark():
    picture, mark = grainy(6, 1), hole_at(slice(40, 43), slice(10, 80))
    picture[mark] = 255
    trimmed = filling.trimmed(picture, hole_at(slice(39, 44), slice(9, 81)))
    assert trimmed[mark].all()
    assert trimmed.sum() < 1.15 * mark.sum()


@pytest.mark.parametrize("level", [90, 170], ids=["dark halo", "soft edge"])
def test_trimming_keeps_a_margin_that_the_mark_has_changed(level):
    picture, hole = grainy(6), hole_at(slice(39, 44), slice(9, 81))
    picture[hole] = level
    assert (filling.trimmed(picture, hole) == hole).all()
