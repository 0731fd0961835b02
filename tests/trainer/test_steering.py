import copy
from dataclasses import astuple, replace

import numpy as np
import pytest
import torch

from enlarger.core.amounts import Amounts
from enlarger.core.analysis.evaluation import shrunk
from enlarger.core.backends.eimn import cpu
from enlarger.core.engine.engine import Engine
from enlarger.core.models import library, loading
from enlarger.core.networks import gradients, table
from enlarger.trainer import bfloat16, growth, losses, texture
from enlarger.trainer.batches import Batch
from enlarger.trainer.degradations import History
from enlarger.trainer.recipe import Loss, Recipe
from support import by_torch, decibels, floats, photo


@pytest.fixture
def steered():
    torch.manual_seed(0)
    network = growth.with_steering(loading.load(library.find("eimn-mini"), 2))
    torch.nn.init.normal_(network.module.steering[-1].weight, std=0.2)
    return network


def planes(pixels):
    return torch.from_numpy(floats(pixels))[None].permute(0, 3, 1, 2)


def test_folded_amounts_give_an_ordinary_eimn_with_the_same_result(steered):
    results = []
    for amounts in (Amounts(0.9, 0.1, 0.4, 1), Amounts(0, 0.7, 0, 0)):
        folded = steered.steered(amounts)
        assert (folded.architecture, folded.steerable) == ("eimn", False)
        results.append(folded.module(planes(photo())))
        told = steered.module(planes(photo()), torch.tensor([astuple(amounts)], dtype=torch.float32))
        torch.testing.assert_close(results[-1], told, atol=1e-4, rtol=0)
    assert (results[0] - results[1]).abs().mean() > 0.005


def test_a_steered_network_sees_nothing_beyond_its_reach(steered):
    picture = floats(photo(160, 40))
    changed = picture.copy()
    changed[:, 100:] = (0, 1, 0)
    network = steered.steered(Amounts())
    np.testing.assert_allclose(by_torch(network, picture)[:, :60], by_torch(network, changed)[:, :60], atol=1e-5)


def test_a_grown_network_starts_close_to_its_parent():
    parent = loading.load(library.find("eimn-mini"), 4)
    grown = growth.with_steering(growth.deepened(parent, 2))
    assert len(grown.module.blocks) == len(parent.module.blocks) + 2
    assert decibels(by_torch(grown.steered(Amounts()), floats(photo())), by_torch(parent, floats(photo()))) > 35


@pytest.mark.parametrize("architecture", ["eimn", "steered-eimn"])
def test_bfloat16_blocks_give_the_same_gradients(architecture):
    torch.manual_seed(0)
    exact = table.build(architecture, {"blocks": 2, "scale": 2}).module
    for name, parameter in exact.named_parameters():
        if "_scale" in name or "norm.weight" in name:
            torch.nn.init.uniform_(parameter, 0.5, 1.5)
    fast = copy.deepcopy(exact)
    gradients.speed_up(fast)
    bfloat16.convert_blocks(fast)
    picture = torch.rand(2, 3, 20, 20)
    for module in (exact, fast):
        module(picture).square().mean().backward()
    for (name, ours), theirs in zip(fast.named_parameters(), exact.parameters(), strict=True):
        if theirs.requires_grad and theirs.ndim > 1 and theirs.grad.any():
            assert torch.cosine_similarity(ours.grad.flatten(), theirs.grad.flatten(), 0, eps=1e-20) > 0.98, name


@pytest.mark.parametrize(
    ("slight", "strong", "amount"),
    [
        (History(blur=0.3), History(blur=1.2), "deblur"),
        (History(noise=3), History(noise=18), "denoise"),
        (History(qualities=(92,)), History(qualities=(90, 30)), "deblock"),
    ],
)
def test_more_damage_reports_more_of_its_own_amount(slight, strong, amount):
    original = photo(128, 128)
    (near, little), (far, much) = (each.applied(original, 2, np.random.default_rng(1)) for each in (slight, strong))
    assert decibels(near, shrunk(original, 2), 255) > decibels(far, shrunk(original, 2), 255) + 2
    assert 0 < getattr(little, amount) < getattr(much, amount) <= 1
    assert replace(much, **{amount: 0}) == Amounts()


def test_the_weave_loss_sees_cloth_far_more_than_grain():
    torch.manual_seed(0)
    cloth, grain = torch.randn(1, 1, 4, 4).repeat(1, 3, 24, 24), torch.randn(1, 1, 96, 96).repeat(1, 3, 1, 1)
    assert losses.weave(cloth, 4) > 5 * losses.weave(grain, 4)


def test_texture_is_asked_for_nearby_and_features_in_place():
    torch.manual_seed(0)
    original, other = ([torch.rand(1, 8, 32, 32)] * 3 for _ in range(2))
    smooth = [torch.full_like(original[0], 0.5)] * 3
    assert texture.texture_distance(other, original) < texture.texture_distance(smooth, original) / 2
    assert texture.feature_distance(other, original) > texture.feature_distance(smooth, original)


def test_fine_tuning_without_a_texture_loss_keeps_what_detail_adds(steered):
    small, amounts = planes(photo(24, 24)), torch.tensor([[0.2, 0.2, 0.2, 1]])
    with torch.no_grad():
        detailed, faithful = steered.module(small, amounts), steered.module(small, amounts * torch.tensor([1, 1, 1, 0]))
    objective = losses.Objective(Recipe(scale=2, steps=1, loss=Loss()), steered, None, "cpu")
    batch = Batch(small, faithful, amounts)
    assert objective(detailed, batch, 0) < 1e-6 < objective(faithful, batch, 0)


@pytest.mark.skipif(not cpu.builds(), reason="the kernel is not built")
@pytest.mark.parametrize("amounts", [Amounts(), Amounts(1, 1, 1, 1), Amounts(1, 0, 0, 1), Amounts(0, 1, 1, 0)])
def test_the_kernel_packed_once_serves_the_furthest_amounts(amounts):
    restore = loading.load(library.find("restore"), 4)
    Engine.on(restore.steered(Amounts(0.5, 0.5, 0.5, 0.5)), "cpu")
    network, pixels = restore.steered(amounts), floats(photo())
    assert decibels(Engine.on(network, "cpu").enlarge(pixels), by_torch(network, pixels).clip(0, 1)) > 80
