"""Reducing a soft picture before the network loses nothing."""

import cv2
import numpy as np
import pytest

import enlarger
from enlarger.core.amounts import Amounts
from enlarger.core.analysis.levels import to_bytes
from enlarger.core.engine import compute
from enlarger.core.geometry import Box
from enlarger.core.images import vips
from enlarger.core.inspection import fine_detail, inspector
from enlarger.core.inspection.reading import Kind, Reading, Reduction
from enlarger.core.pipeline import arrays
from enlarger.core.pipeline.rendering import Rendering
from enlarger.core.request.options import Options
from support import photo

SOFT = cv2.GaussianBlur(photo(200, 160) // 2 + 60, (0, 0), 2.5)
READING = Reading(Kind.ORDINARY, Amounts(deblur=1), Reduction(4, Amounts(deblur=0.2), squares=False))
STAMP = Box(30, 120, 70, 20)


@pytest.fixture(autouse=True)
def _always_reduced(monkeypatch):
    """As if the inspector's sample had missed the stamp."""
    monkeypatch.setattr(inspector, "inspect", lambda picture: READING)


def stamped(change):
    strokes = np.zeros(SOFT.shape[:2], np.uint8)
    cv2.putText(strokes, "24 06 97", (STAMP.left + 2, STAMP.bottom - 6), 0, 0.4, 1)
    return to_bytes(SOFT + strokes[..., None] * np.array(change, float))


@pytest.mark.parametrize("change", [(90, 0, 0), (0, 90, 0), (0, 0, -60)])
def test_a_bold_stamp_in_any_channel_prevents_the_reduction(change):
    assert arrays.plan(stamped(change), Options()).lead.reduction == 1


@pytest.mark.parametrize("change", [(30, 0, 0), (0, 0, -30), (20, 20, 20)])
@pytest.mark.parametrize("depth", [np.uint8, np.uint16])
def test_a_faint_stamp_survives_the_reduction(change, depth):
    level = np.iinfo(depth).max // 255
    source = stamped(change)
    plan = arrays.plan(source.astype(depth) * level, Options(scale=2))
    assert plan.lead.reduction == 4
    result = cv2.resize(arrays.render(plan), source.shape[1::-1], interpolation=cv2.INTER_AREA) / level
    strokes = source.astype(float) - SOFT
    kept = ((result - SOFT) * strokes).sum() / (strokes * strokes).sum()
    assert kept > 0.7


def test_a_single_star_survives_the_reduction():
    sky = np.full((160, 200, 3), 20, np.uint8)
    sky[80, 100] = 200
    plan = arrays.plan(sky, Options(scale=1))
    assert plan.lead.reduction == 4
    assert arrays.render(plan)[80, 100].min() > 190


@pytest.mark.parametrize("sigma", [0, 6])
def test_soft_edges_and_noise_do_not_count_as_lost_detail(sigma):
    noisy = to_bytes(SOFT + np.random.default_rng(0).normal(0, sigma, SOFT.shape))
    reading = Reading(Kind.ORDINARY, Amounts.undoing(noise=sigma), READING.reduction)
    assert np.count_nonzero(fine_detail.lost(vips.from_array(noisy), reading, wrap=False).numpy()) == 0


@pytest.mark.parametrize("wrap", [False, True])
def test_a_view_of_the_stamp_equals_the_whole_result(wrap):
    plan, view = arrays.plan(stamped((30, 0, 0)), Options(scale=2, wrap=wrap)), STAMP.times(2)
    part = compute.run(lambda progress: Rendering(plan, plan.original.picture.first).render(progress, view))
    assert np.abs(part.image.crop(*view).numpy().astype(int) - arrays.render(plan)[view.slices]).max() <= 1


def test_alpha_is_kept_beside_the_stamp():
    source = np.dstack([stamped((30, 0, 0)), np.full(SOFT.shape[:2], 200, np.uint8)])
    assert np.unique(enlarger.upscale(source, scale=2)[..., 3]).tolist() == [200]
