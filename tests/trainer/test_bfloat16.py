"""EIMN's blocks in bfloat16."""

import copy

import pytest
import torch

from enlarger.core.networks import gradients, table
from enlarger.trainer import bfloat16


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
