"""The guards keep every model from spoiling a picture."""

import cv2
import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

import enlarger
from enlarger.core.analysis.evaluation import shrunk, to_bytes
from enlarger.core.geometry import Box, Size
from enlarger.core.inspection import damage
from enlarger.core.models import files, library, loading
from enlarger.core.pipeline import arrays, canvas
from enlarger.core.pipeline.stages import guarded_output
from enlarger.core.request.options import Options
from support import decibels, photo, pixels_of, rendered_region, save

LITE = "realesr-general-x4v3.from-ncnn.pth"
LEVELS = st.sampled_from([0, 255]) | st.integers(0, 255)


@pytest.fixture(
    params=["auto", "eimn-mini", *(pytest.param(name, marks=pytest.mark.slow) for name in ("restore", "eimn-a", LITE))]
)
def model(request):
    if request.param in ("eimn-a", LITE):
        request.getfixturevalue("released")
    return request.getfixturevalue("data") / "weights" / LITE if request.param == LITE else request.param


@pytest.fixture
def tinting(tmp_path):
    """A model that makes everything redder and less blue."""
    network = loading.load(library.find("eimn-mini"), 2)
    network.module.tail.bias.add_(torch.tensor([0.04, 0, -0.03]).repeat_interleave(4))
    files.save(tmp_path / "tinting.safetensors", network, files.Label())
    return tmp_path / "tinting.safetensors"


def errors(first, second):
    return np.abs(first.astype(int) - second)


def chroma(pixels):
    return np.ptp(pixels[..., :3].astype(int), axis=2)


@settings(max_examples=8)
@given(left=st.tuples(LEVELS, LEVELS, LEVELS), right=st.tuples(LEVELS, LEVELS, LEVELS))
def test_flat_colours_stay_flat_up_to_the_edge(model, left, right):
    picture = np.full((20, 40, 3), left, np.uint8)
    picture[:, 20:] = right
    picture[:, 20] = picture[:, 19:21].mean(1)  # with a hard edge, bold colours would be drawn as pixel art
    plan = arrays.plan(picture, Options(str(model)))
    assert plan.treatments[0].main.guards
    result = arrays.render(plan)
    assert errors(result[:, :56], left).max() <= 1
    assert errors(result[:, -56:], right).max() <= 1


@pytest.mark.parametrize("background", [(0, 255, 0), (255, 0, 255)])
def test_a_subject_looks_the_same_on_a_pure_colour(model, background):
    subject = photo(192, 192)

    def score(colour):
        scene = np.full((320, 320, 3), colour, np.uint8)
        scene[64:256, 64:256] = subject
        result = enlarger.upscale(shrunk(scene, 4), model=model, detail=0)
        return decibels(result[88:232, 88:232], subject[24:168, 24:168], 255)

    assert score(background) > score((128, 128, 128)) - 0.5


@pytest.mark.parametrize("depth", [np.uint8, np.uint16])
def test_grey_stays_grey_even_beside_colour(model, depth):
    picture = photo(48, 24)
    picture[:, :32] = picture[:, :32, 1:2]
    result = enlarger.upscale(picture.astype(depth) * (np.iinfo(depth).max // 255), model=model)
    assert chroma(result[:, : 4 * 28]).max() == 0
    assert chroma(result[:, 4 * 36 :]).mean() > 10


def test_tone_and_colour_stay_the_sources_unless_asked(tinting):
    source = photo(64, 48) // 2 + 64

    def shift(**options):
        return enlarger.upscale(source, model=tinting, **options).mean((0, 1)) - source.mean((0, 1))

    assert np.abs(shift()).max() < 1
    np.testing.assert_allclose(shift(as_is=True), [10.2, 0, -7.6], atol=1)


@pytest.mark.parametrize("options", [{}, {"scale": 3.3, "grain": 0.5}, {"wrap": True}, {"scale": 1}])
def test_a_view_and_small_tiles_agree_with_the_whole(tinting, options):
    source = np.dstack([photo(150, 110), np.where(photo(150, 110)[..., 0] > 120, 255, 90).astype(np.uint8)])
    source[60:, :50, :3] = (0, 255, 0)
    asked = Options(str(tinting), **{"scale": 2} | options)
    whole = arrays.render(arrays.plan(source, asked))
    tiled = arrays.render(arrays.plan(source, asked.overridden({"tile": 40})))
    plan, view = arrays.plan(source, asked), Box(71, 57, 60, 50)
    for apart in (errors(tiled, whole), errors(rendered_region(plan, view), whole[view.slices])):
        # The network's result and its correction are each rounded, and now and then both fall the other way.
        assert apart.max() <= 2
        assert np.mean(apart > 0) < 0.005


@pytest.mark.parametrize("depth", [np.uint8, np.uint16])
@pytest.mark.parametrize("bands", [1, 3])
def test_a_view_has_the_same_trace_of_noise_as_the_whole(depth, bands):
    noisy = to_bytes(photo(120, 90) + np.random.default_rng(0).normal(0, 16, (90, 120, 3)))[..., :bands]
    level = np.iinfo(depth).max // 255
    plan, view = arrays.plan(noisy.astype(depth) * level, Options()), Box(171, 157, 60, 50)
    assert plan.treatments[0].main.amounts.denoise > 0.6
    apart = errors(rendered_region(plan, view), arrays.render(plan)[view.slices])
    assert np.mean(apart >= level) < 0.005


def logo():
    """A ring with a soft shadow beside it: the truth at four times the size, and its reduction."""
    mask = Image.new("L", (1280, 640))
    ImageDraw.Draw(mask).ellipse((60, 60, 580, 580), outline=255, width=130)
    alpha = np.array(mask.resize((320, 160), Image.Resampling.BOX))
    alpha[:, 160:] = cv2.GaussianBlur(alpha[:, :160] // 2, (0, 0), 12)
    truth = np.dstack([np.full((160, 320, 3), (20, 40, 90), np.uint8), alpha])
    small = shrunk(truth, 4)
    small[small[..., 3] == 0] = (0, 255, 0, 0)
    return truth, small


def test_an_outline_is_sharpened_and_a_shadow_is_not(model):
    truth, small = logo()
    result = enlarger.upscale(small, model=model)
    plain = enlarger.upscale(small, model="bicubic")
    outline = [decibels(each[:, :150, 3], truth[:, :150, 3], 255) for each in (result, plain)]
    assert outline[0] > outline[1] + 5
    assert errors(result[:, 170:, 3], truth[:, 170:, 3]).max() <= 3
    solid, clear = (cv2.erode(np.uint8(truth[:, :150, 3] == level), np.ones((17, 17))) > 0 for level in (255, 0))
    assert result[:, :150, 3][solid].min() == 255
    assert result[:, :150, 3][clear].max() == 0
    assert errors(result[result[..., 3] > 0][:, :3], (20, 40, 90)).max() <= 2


def test_a_large_cut_out_has_no_seams_between_its_cells():
    alpha = Image.new("L", (600, 40))
    ImageDraw.Draw(alpha).line((150, 0, 290, 40), 255, 9)
    alpha = cv2.GaussianBlur(np.asarray(alpha), (3, 3), 0.6)
    result = enlarger.upscale(np.dstack([np.full_like(alpha, 90), alpha]), model="eimn-mini", scale=2)
    assert decibels(result[..., 1], enlarger.upscale(alpha, model="eimn-mini", scale=2), 255) > 48


def test_grain_is_fine_grey_and_grows_with_its_amount():
    grey = np.full((40, 40, 3), 128, np.uint8)
    light, heavy = (enlarger.upscale(grey, model="bicubic", grain=amount) for amount in (0.25, 1))
    assert (light.std(), heavy.std()) == pytest.approx((3.2, 12.7), rel=0.1)
    assert heavy.mean() == pytest.approx(128, abs=0.5)
    assert chroma(heavy).max() == 0
    assert cv2.blur(heavy.astype(np.float32), (8, 8)).std() < heavy.std() / 4


def test_heavy_noise_leaves_a_grey_trace_unless_detail_is_off():
    source = to_bytes(np.random.default_rng(0).normal(128, 18, (128, 192, 3)))
    source[:, 128:] = 250
    grainy, smooth = (enlarger.upscale(source, detail=detail) for detail in (1, 0))

    def fine(pixels):
        return (pixels - cv2.blur(pixels.astype(np.float32), (5, 5)))[20:-20, 20:400]

    trace = fine(grainy) - fine(enlarger.upscale(source, as_is=True))
    assert 1 < trace.std() < 3
    assert np.corrcoef(trace[..., 0].ravel(), trace[..., 2].ravel())[0, 1] > 0.9
    assert (fine(smooth) - fine(enlarger.upscale(source, as_is=True, detail=0))).std() < 0.5
    assert errors(grainy[:, 600:], np.full_like(grainy[:, 600:], 250)).max() <= 1


def test_dither_gets_no_stronger(model):
    dithered = np.asarray(Image.fromarray(photo(90, 60)).convert("P").convert("RGB"))

    def speckle(pixels):
        return (pixels - cv2.GaussianBlur(pixels.astype(np.float32), (0, 0), 4)).std()

    assert speckle(enlarger.upscale(dithered, model=model)) < speckle(enlarger.upscale(dithered, model="lanczos"))


def test_the_logo_case(model, data, tmp_path):
    result = pixels_of(enlarger.upscale(data / "cases/logo/logo.png", tmp_path, model=model))
    assert decibels(result[..., 3], pixels_of(data / "cases/logo/truth.png")[..., 3], 255) > 30


def test_black_text_gains_no_colour(model, data, tmp_path):
    result = pixels_of(enlarger.upscale(data / "cases/unsmoothed-text/text.png", tmp_path, model=model))
    assert chroma(result[:220]).max() == 0


def test_the_pixel_art_case(model, data, tmp_path):
    source = data / "cases/pixel-art/sprites.png"
    with Image.open(source) as before, Image.open(enlarger.upscale(source, tmp_path, model=model)) as after:
        np.testing.assert_array_equal(
            after.convert("RGB"), before.resize(after.size, Image.Resampling.NEAREST).convert("RGB")
        )


def test_at_the_same_size_a_jpeg_comes_closer_to_its_original(model, tmp_path):
    original = photo(96, 96)
    source = save(tmp_path / "a.jpg", original, quality=25)
    result = enlarger.upscale(source, model=model, scale=1, format="png")
    assert decibels(pixels_of(result), original, 255) > decibels(pixels_of(source), original, 255) + 0.5


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("name", ["tinted", "noisy", "lettering"])
def test_guarding_in_small_tiles_on_disk_changes_nothing(tinting, tmp_path, monkeypatch, name, wrap):
    pixels = photo(110, 80)
    if name == "noisy":
        pixels = to_bytes(pixels + np.random.default_rng(0).normal(0, 16, pixels.shape))
    elif name == "lettering":
        pixels[:] = 255
        cv2.putText(pixels, "Ag 8%", (4, 50), cv2.FONT_HERSHEY_SIMPLEX, 1, (0, 0, 0))
        pixels = np.where(pixels > 127, 255, 0).astype(np.uint8)
    else:
        pixels[20:50, 25:70] = pixels[20:50, 25:70, 1:2]
    source, options = (
        save(tmp_path / "a.png", pixels),
        {"model": "restore" if name == "noisy" else tinting, "wrap": wrap},
    )
    whole = pixels_of(enlarger.upscale(source, tmp_path / "whole", **options))
    monkeypatch.setattr(canvas, "MEMORY", 0)
    monkeypatch.setattr(guarded_output, "_TILE_OF_RESULT", Size(0, 0))
    tiled = pixels_of(enlarger.upscale(source, tmp_path / "tiled", **options))
    np.testing.assert_array_equal(tiled, whole)
    assert not np.array_equal(whole, pixels_of(enlarger.upscale(source, tmp_path / "bare", as_is=True, **options)))


def test_damage_is_measured_only_for_a_model_that_could_undo_it(tinting, monkeypatch):
    estimate, runs = damage.estimate, []
    monkeypatch.setattr(damage, "estimate", lambda patches: runs.append(patches) or estimate(patches))
    enlarger.upscale(photo(64, 48), model="eimn-mini")
    assert not runs
    enlarger.upscale(photo(64, 48), model=tinting)
    assert runs
