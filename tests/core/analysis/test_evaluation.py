"""Scoring models on benchmarks."""

import json

import numpy as np
import pytest

from enlarger.core.analysis import metrics
from enlarger.core.models import library
from support import save


def evaluate(cli, data, benchmark, model, scale, *more):
    folder = data / "benchmarks" / benchmark / "HR"
    return json.loads(cli("evaluate", folder, "--model", model, "--scale", scale, "--json", *more)[1])


@pytest.mark.slow
@pytest.mark.usefixtures("released")
@pytest.mark.parametrize(
    ("model", "scale", "benchmark", "psnr", "ssim"),
    [
        ("eimn", 2, "Set5", 38.257, 0.9619),
        ("eimn", 3, "Set5", 34.756, 0.9304),
        ("eimn-a", 2, "Set5", 38.262, 0.9619),
        ("eimn-a", 3, "Set5", 34.696, 0.9299),
        ("eimn-a", 4, "Set5", 32.524, 0.8993),
        ("eimn-a", 4, "Set14", 28.890, 0.7882),
    ],
)
def test_evaluate_gives_the_authors_figures(cli, data, model, scale, benchmark, psnr, ssim):
    scores = evaluate(cli, data, benchmark, model, scale)
    assert scores["psnr"] == pytest.approx(psnr, abs=0.01)
    assert scores["ssim"] == pytest.approx(ssim, abs=0.0005)
    assert len(scores["images"]) == int(benchmark[3:])


def test_evaluate_compresses_as_the_protocol_says(cli, data):
    assert evaluate(cli, data, "Set5", "bicubic", 4, "--jpeg", 70)["psnr"] == pytest.approx(27.24, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "weights"), [(card.id, w) for card in library.catalogue() for w in card.weights if w.scores and not w.url]
)
def test_embedded_models_score_what_their_cards_say(cli, data, id, weights):
    assert evaluate(cli, data, "Set5", id, weights.scale, "--detail=0")["psnr"] == pytest.approx(
        weights.scores["Set5"][0], abs=0.01
    )


def test_evaluate_prints_each_picture_and_the_mean(cli, tmp_path):
    save(tmp_path / "[red]one.png")
    status, out, _ = cli("evaluate", tmp_path, "--model", "bicubic", "--scale", 2)
    assert status == 0
    assert [line.split()[0] for line in out.splitlines()] == ["Picture", "[red]one.png", "Mean"]


def test_the_checkerboard_measure_sees_patterns_and_not_noise():
    flat, noise = np.zeros((256, 256)), np.random.default_rng(0).normal(size=(256, 256))
    assert metrics.checkerboard(np.indices(flat.shape).sum(0) % 2 * 2.0, flat) == pytest.approx(1)
    assert metrics.checkerboard(noise, flat) < 0.05
