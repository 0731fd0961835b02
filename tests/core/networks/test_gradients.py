"""The faster ways to compute gradients."""

import pytest
import torch

from enlarger.core.networks import gradients
from support import lively


@pytest.mark.parametrize("architecture", ["eimn", "attention-unet", "srcnn"])
def test_faster_gradients_are_the_same_gradients(architecture):
    picture = torch.rand(2, 3, 16, 20, dtype=torch.float64, generator=torch.Generator().manual_seed(0))
    settings = {"eimn": {"blocks": 1}, "attention-unet": {"width": 16}, "srcnn": {}}[architecture]
    plain, faster = (lively(architecture, **settings).module.double().train().requires_grad_() for _ in range(2))
    gradients.speed_up(faster)
    for module in (plain, faster):
        module(picture).square().sum().backward()
    for expected, found in zip(plain.parameters(), faster.parameters(), strict=True):
        torch.testing.assert_close(found.grad, expected.grad)
