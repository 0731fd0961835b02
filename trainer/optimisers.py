"""The optimisers and their learning rate schedule."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

from enlarger.trainer.recipe import Optimiser

_WARM_UP, _DECAY = 0.02, 0.8
_MUON_DECAY = 0.1
_OUTER_RATE = 0.15


class Muon(torch.optim.Optimizer):
    """Momentum whose updates are orthogonalised (Jordan et al., 2024).

    torch's Muon accepts no convolution weights, and handles one matrix at a time, which is slow for many small ones.
    """

    def __init__(self, parameters: Iterable[Tensor], rate: float) -> None:
        super().__init__(parameters, {"lr": rate})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        by_shape = defaultdict(list)
        for parameter in group["params"]:
            if parameter.grad is not None:
                by_shape[parameter.shape].append(parameter)
        for parameters in by_shape.values():
            gradients = torch.stack([parameter.grad for parameter in parameters])
            momentum = self.state[parameters[0]].setdefault("momentum", torch.zeros_like(gradients))
            momentum.lerp_(gradients, 0.05)
            updates = _orthogonalised(gradients.lerp(momentum, 0.95).flatten(2)).reshape(gradients.shape)
            torch._foreach_mul_(parameters, 1 - group["lr"] * _MUON_DECAY)
            torch._foreach_add_(parameters, list(updates), alpha=-group["lr"])


def _orthogonalised(matrices: Tensor) -> Tensor:
    rows, columns = matrices.shape[1:]
    x = matrices.mT if rows > columns else matrices
    x = x / x.norm(dim=(1, 2), keepdim=True).clamp(min=1e-12)
    for _ in range(5):  # Newton-Schulz steps, with the coefficients of Muon's authors
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.mT * math.sqrt(rows / columns) if rows > columns else x


def convolutions(module: nn.Module) -> list[nn.Conv2d]:
    """The module's convolutions in order. The last is the tail, the only layer that depends on the scale factor."""
    return [layer for layer in module.modules() if isinstance(layer, nn.Conv2d)]


def build(module: nn.Module, settings: Optimiser) -> list[torch.optim.Optimizer]:
    """Build Adam, and also Muon for the wide inner layers if `muon_rate` is set.

    With Muon, Adam trains the first and last convolutions at a lower learning rate.
    """
    head, *inner, tail = convolutions(module)
    wide, outer = [], []
    if settings.muon_rate:
        wide = [layer.weight for layer in inner if layer.groups == 1 and min(layer.weight.shape[:2]) >= 32]
        outer = [*head.parameters(), *tail.parameters()]
    placed = set(wide + outer)
    groups: list[dict[str, Any]] = [
        {"params": [parameter for parameter in module.parameters() if parameter not in placed]},
        {"params": outer, "lr": settings.rate * _OUTER_RATE},
    ]
    optimisers: list[torch.optim.Optimizer] = [
        torch.optim.Adam(groups, settings.rate, settings.betas, weight_decay=settings.weight_decay)
    ]
    if wide:
        optimisers.append(Muon(wide, settings.muon_rate))
    for optimiser in optimisers:
        for group in optimiser.param_groups:
            group["peak"] = group["lr"]
    return optimisers


def set_rate(optimiser: torch.optim.Optimizer, settings: Optimiser, fraction: float) -> None:
    """Set the learning rate for a step that is `fraction` of the way through the run."""
    for group in optimiser.param_groups:
        group["lr"] = group["peak"] * _share_of_peak(settings, fraction)


def _share_of_peak(settings: Optimiser, fraction: float) -> float:
    if settings.schedule == "constant":
        return 1
    floor = settings.final_rate / (settings.rate or 1)
    if settings.schedule == "cosine":
        return floor + (1 - floor) * (1 + math.cos(math.pi * fraction)) / 2
    rising = 0.02 + fraction / _WARM_UP
    falling = floor + (1 - floor) * (1 - fraction) / _DECAY
    return min(1, rising, falling)
