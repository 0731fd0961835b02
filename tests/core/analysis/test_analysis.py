import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch

from enlarger.core.analysis import lam, lam_figure, metrics
from enlarger.core.geometry import Box
from enlarger.core.models import library
from enlarger.core.networks import resampling
from support import floats, json_lines, lively, opened, photo, save


def evaluate(cli, data, benchmark, model, scale, *more):
    folder = data / "benchmarks" / benchmark / "HR"
    return json.loads(cli("evaluate", folder, "--model", model, "--scale", scale, "--json", *more)[1])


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


class TestLam:
    @pytest.mark.usefixtures("released")
    def test_matches_the_reference(self, cli, data, tmp_path):
        picture, figure = data / "benchmarks/Set5/LR/x4/babyx4.png", save(tmp_path / "figure.png")
        kept = figure.read_bytes()
        out = cli("lam", picture, "--model", "eimn-a", "--model", "bicubic", "--at", "64,64", "-o", figure, "--json")[1]
        first, second = json_lines(out)
        assert first["diffusion_index"] == pytest.approx(3.83, abs=0.2)
        assert second["model"] == "bicubic"
        assert figure.read_bytes() == kept
        assert opened(tmp_path / "figure_2.png").width > 3 * 256

    def test_one_convolution_uses_nothing_beyond_its_reach(self):
        torch.manual_seed(0)
        network = replace(resampling.build("bicubic", 1), module=torch.nn.Conv2d(3, 3, 3, padding=1))
        used = lam.attribute(network, photo(64, 64), (32, 32)).strength
        assert used[24:40, 24:40].mean() > 0
        used[23:42, 23:42] = 0
        assert not used.any()

    def test_attributions_add_up_to_the_detail_gained(self):
        network, crop = lively("srcnn", scale=2), photo(24, 24)
        sharp, blurred = (
            lam.detail(network.padded_call(torch.from_numpy(pixels)[None].permute(0, 3, 1, 2)), Box(16, 16, 16, 16))
            for pixels in (floats(crop), cv2.GaussianBlur(floats(crop), (9, 9), 1.2))
        )
        assert lam.attribute(network, crop, (12, 12)).signed.sum() == pytest.approx(float(sharp - blurred), rel=0.1)

    @pytest.mark.parametrize(
        ("signed", "index"), [(np.ones((8, 8)), 100), (np.zeros((8, 8)), 0), (np.eye(64)[9].reshape(8, 8), 100 / 64)]
    )
    def test_extreme_maps_have_an_index_and_pictures(self, signed, index):
        found = lam.Attribution(photo(8, 8), (0, 0, 4), signed)
        assert found.diffusion_index == pytest.approx(index)
        assert lam_figure.density_picture(found).shape == lam_figure.map_picture(found).shape == (8, 8, 3)

    def test_a_flat_picture_gives_no_nan(self):
        found = lam.attribute(resampling.build("bilinear", 2), np.zeros((9, 9, 3), np.uint8), (0, 8))
        assert found.diffusion_index == 0

    def test_a_point_outside_is_a_wrong_call(self, cli, tmp_path):
        status, _, error = cli("lam", save(tmp_path / "a.png"), "--at", "48,0")
        assert (status, "outside" in error) == (2, True)
