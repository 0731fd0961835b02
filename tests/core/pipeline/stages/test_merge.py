"""Merging branches: putting back what a reduction removes."""

import cv2
import numpy as np
import pytest

import enlarger
from enlarger.core.amounts import Amounts
from enlarger.core.analysis.evaluation import compressed, shrunk
from enlarger.core.analysis.levels import to_bytes
from enlarger.core.geometry import Box
from enlarger.core.images import vips
from enlarger.core.inspection import fine_detail, inspector
from enlarger.core.inspection.measurements import Inspection, Reduction
from enlarger.core.pipeline import arrays
from enlarger.core.request.options import Options
from support import photo, rendered_region

SOFT = cv2.GaussianBlur(photo(200, 160) // 2 + 60, (0, 0), 2.5)
REDUCTION = Reduction(4, Amounts(deblur=0.2), squares=False)
STAMP = Box(30, 120, 70, 20)


@pytest.fixture
def _always_reduced(monkeypatch):
    monkeypatch.setattr(inspector, "inspect", lambda *_, **__: Inspection(reduction=REDUCTION))


def stamped(change):
    strokes = np.zeros(SOFT.shape[:2], np.uint8)
    cv2.putText(strokes, "24 06 97", (STAMP.left + 2, STAMP.bottom - 6), 0, 0.4, 1)
    return to_bytes(SOFT + strokes[..., None] * np.array(change, float))


@pytest.mark.parametrize("change", [(90, 0, 0), (0, 90, 0), (0, 0, -60)])
def test_a_bold_stamp_in_any_channel_prevents_the_reduction(change):
    assert fine_detail.has_sharp_content(vips.from_array(stamped(change)), REDUCTION)


@pytest.mark.parametrize("change", [(30, 0, 0), (0, 0, -30), (20, 20, 20)])
@pytest.mark.parametrize("depth", [np.uint8, np.uint16])
@pytest.mark.usefixtures("_always_reduced")
def test_a_faint_stamp_survives_the_reduction(change, depth):
    level = np.iinfo(depth).max // 255
    source = stamped(change)
    plan = arrays.plan(source.astype(depth) * level, Options(scale=2))
    assert not fine_detail.has_sharp_content(vips.from_array(source), REDUCTION)
    result = cv2.resize(arrays.render(plan), source.shape[1::-1], interpolation=cv2.INTER_AREA) / level
    strokes = source.astype(float) - SOFT
    kept = ((result - SOFT) * strokes).sum() / (strokes * strokes).sum()
    assert kept > 0.7


@pytest.mark.usefixtures("_always_reduced")
def test_a_single_star_survives_the_reduction():
    sky = np.full((160, 200, 3), 20, np.uint8)
    sky[80, 100] = 200
    plan = arrays.plan(sky, Options(scale=1))
    assert arrays.render(plan)[80, 100].min() > 190


@pytest.mark.parametrize("sigma", [0, 6])
def test_soft_edges_and_noise_do_not_count_as_lost_detail(sigma):
    noisy = to_bytes(SOFT + np.random.default_rng(0).normal(0, sigma, SOFT.shape))
    inspection = Inspection(damage=Amounts.undoing(noise=sigma), reduction=REDUCTION)
    assert fine_detail.lost_areas(vips.from_array(noisy), inspection, wrap=False).max() == 0


def test_a_jpegs_ripples_beside_enlarged_pixels_do_not_count_as_lost_detail():
    squares = compressed(shrunk(photo(400, 320), 4).repeat(2, 0).repeat(2, 1), 75)[0]
    inspection = Inspection(damage=Amounts.undoing(quality=75), reduction=Reduction(2, Amounts(), squares=True))
    assert fine_detail.lost_areas(vips.from_array(squares), inspection, wrap=False).max() == 0


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.usefixtures("_always_reduced")
def test_a_view_of_the_stamp_equals_the_whole_result(wrap):
    plan, view = arrays.plan(stamped((30, 0, 0)), Options(scale=2, wrap=wrap)), STAMP.times(2)
    np.testing.assert_allclose(rendered_region(plan, view), arrays.render(plan)[view.slices], atol=1)


@pytest.mark.usefixtures("_always_reduced")
def test_alpha_is_kept_beside_the_stamp():
    source = np.dstack([stamped((30, 0, 0)), np.full(SOFT.shape[:2], 200, np.uint8)])
    assert np.unique(enlarger.upscale(source, scale=2)[..., 3]).tolist() == [200]
