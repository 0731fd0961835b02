"""The training losses."""

from dataclasses import replace

import pytest
import safetensors.torch
import torch

from enlarger.core.amounts import Amounts
from enlarger.core.analysis.evaluation import shrunk
from enlarger.core.models import library, loading
from enlarger.core.networks.attention_unet import VGGEncoder
from enlarger.core.storage import sha256
from enlarger.trainer import losses, recipe, vgg
from enlarger.trainer.batches import Pair, TrainingBatch
from enlarger.trainer.losses import Objective, fine_energy_distance
from enlarger.trainer.recipe import Loss, Recipe
from enlarger.trainer.run_folder import RunFolder
from support import photo
from training_samples import RECIPE, planes


def test_a_teacher_and_the_perceptual_loss_change_what_is_learned(cli, arguments, tmp_path, server, monkeypatch):
    layers = [layer for layer in VGGEncoder().modules() if isinstance(layer, torch.nn.Conv2d)]
    numbered = zip((0, 2, 5, 7, 10, 12, 14, 17, 19, 21), layers, strict=True)
    path = server[0] / "vgg"
    safetensors.torch.save_file(
        {f"features.{n}.{key}": value for n, layer in numbered for key, value in layer.state_dict().items()}, path
    )
    monkeypatch.setattr(vgg, "WEIGHTS", replace(vgg.WEIGHTS, url=f"{server[1]}/vgg", sha256=sha256(path)))
    losses = []
    for name, loss in (("plain", ""), ("taught", 'teacher = "bilinear"'), ("perceptual", "perceptual = 0.2")):
        assert cli(*arguments(name, f"{RECIPE}[loss]\n{loss}"), "--steps=1")[0] == 0
        losses.append(RunFolder(tmp_path / name).reports()[0].loss)
    plain, taught, perceptual = losses
    assert taught < plain
    assert perceptual > plain
    assert server[2] == ["/vgg"]


def test_an_undamaged_teacher_gives_the_same_target_whatever_the_damage():
    original, teacher = photo(64, 64), loading.load(library.listed("eimn-mini"), 4)
    clean = shrunk(original, 4)
    batches = [
        TrainingBatch.of([Pair(small, original, Amounts(detail=1))]).for_network(torch.device("cpu"))
        for small in (clean, clean // 2)
    ]

    def losses(undamaged):
        plan = recipe.Recipe(steps=1, loss=recipe.Loss(teacher="eimn-mini", teacher_undamaged=undamaged))
        return [Objective(plan, teacher, teacher, "cpu")(batch.original, batch, 0).item() for batch in batches]

    of_clean, of_damaged = losses(undamaged=False)
    assert losses(undamaged=True) == pytest.approx([of_clean, of_clean], rel=0.05)
    assert of_damaged > 2 * of_clean


def test_the_weave_loss_sees_cloth_far_more_than_grain():
    torch.manual_seed(0)
    cloth, grain = torch.randn(1, 1, 4, 4).repeat(1, 3, 24, 24), torch.randn(1, 1, 96, 96).repeat(1, 3, 1, 1)
    assert losses.weave(cloth, 4) > 5 * losses.weave(grain, 4)


def test_the_weave_loss_sees_cloth_of_constant_brightness():
    torch.manual_seed(0)
    cloth, grain = torch.randn(1, 3, 4, 4).repeat(1, 1, 24, 24), torch.randn(1, 3, 96, 96)
    assert losses.weave(cloth - cloth.mean(1), 4) > 5 * losses.weave(grain, 4)


def test_fine_tuning_without_a_texture_loss_keeps_what_detail_adds(steered):
    small, amounts = planes(photo(24, 24)), torch.tensor([[0.2, 0.2, 0.2, 1]])
    with torch.no_grad():
        detailed, faithful = steered.module(small, amounts), steered.module(small, amounts * torch.tensor([1, 1, 1, 0]))
    objective = losses.Objective(Recipe(scale=2, steps=1, loss=Loss()), steered, None, "cpu")
    batch = TrainingBatch(small, faithful, amounts)
    assert objective(detailed, batch, 0) < 1e-6
    assert objective(faithful, batch, 0) > 1e-6


def test_too_little_fine_detail_costs_as_much_as_too_much():
    torch.manual_seed(0)
    faint, strong = (0.5 + sigma * torch.randn(1, 3, 64, 64) for sigma in (0.01, 0.04))
    assert fine_energy_distance(faint, strong) == pytest.approx(fine_energy_distance(strong, faint), rel=1e-4)


def test_fine_detail_may_differ_in_place_if_it_has_the_same_strength():
    torch.manual_seed(0)
    original, other = 0.5 + 0.04 * torch.randn(2, 1, 3, 64, 64)
    assert fine_energy_distance(other, original) < fine_energy_distance(torch.full_like(other, 0.5), original) / 8
