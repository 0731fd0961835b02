"""An EIMN that is conditioned on how much damage to undo. For fixed amounts it folds into an ordinary EIMN."""

from dataclasses import astuple, dataclass, replace
from functools import cache
from typing import Annotated, Self

import torch
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.amounts import TYPICAL, Amounts
from enlarger.core.networks import eimn
from enlarger.core.networks.copying import Layer, frozen_copy, with_layer
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.schema import between

_HIDDEN = 32


@dataclass(frozen=True)
class Settings:
    scale: Annotated[int, between(1, 8)] = 4
    blocks: Annotated[int, between(1, 64)] = 6


class SteeredEIMN(nn.Module):
    """An EIMN in which the amounts give each channel a gain and a shift, after the head and after each block.

    The weights through which DFFM sees the picture's mean are frozen at zero. The amounts carry the information that
    the mean could, and without the mean a subject looks the same on any background.
    """

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        plain = eimn.EIMN(eimn.Settings(settings.scale, settings.blocks))
        self.head, self.blocks, self.tail = plain.head, plain.blocks, plain.tail
        controls = nn.Linear(_HIDDEN, (settings.blocks + 1) * 2 * eimn.WIDTH, bias=False)
        self.steering = nn.Sequential(
            nn.Linear(4, _HIDDEN), nn.SiLU(), nn.Linear(_HIDDEN, _HIDDEN), nn.SiLU(), controls
        )
        nn.init.zeros_(controls.weight)
        for layer in self.blocks.modules():
            if isinstance(layer, eimn.DFFM):
                nn.init.zeros_(layer.global_reduce.weight).requires_grad_(False)
        self.train()

    def train(self, mode: bool = True) -> Self:
        """Keep BatchNorm in eval mode: statistics from a few differently damaged patches would tint the result."""
        super().train(mode)
        for layer in self.modules():
            if isinstance(layer, nn.BatchNorm2d):
                layer.eval()
        return self

    def forward(self, picture: Tensor, amounts: Tensor | None = None) -> Tensor:
        """`amounts` has a row of four for each picture."""
        gains, shifts = self._controls(picture.new_tensor([astuple(TYPICAL)]) if amounts is None else amounts)
        x = shallow = torch.addcmul(shifts[0], self.head(picture), gains[0])
        for block, gain, shift in zip(self.blocks, gains[1:], shifts[1:], strict=True):
            x = block(x)
            x = torch.addcmul(shift.to(x.dtype), x, gain.to(x.dtype))
        return functional.pixel_shuffle(self.tail(shallow + x), self.settings.scale)

    def _controls(self, amounts: Tensor) -> tuple[Tensor, Tensor]:
        """Return the gains and the shifts, each indexed by position in the network, picture and channel."""
        controls = self.steering(4 * amounts - 2).view(len(amounts), 2, -1, eimn.WIDTH, 1, 1)
        gains, shifts = controls.movedim(0, 2)
        return 1 + gains, shifts

    @torch.no_grad()
    def folded(self, amounts: Amounts) -> Descriptor:
        """Return an ordinary EIMN for `amounts`. It shares all layers but the head and each block's last norm."""
        gains, shifts = (each.flatten(1) for each in self._controls(self.head.weight.new_tensor([astuple(amounts)])))
        plain = frozen_copy(_empty_eimn(self.settings))
        plain.head, plain.tail = _with_affine_folded_in(self.head, gains[0], shifts[0]), self.tail
        for block, gain, shift in zip(self.blocks, gains[1:], shifts[1:], strict=True):
            plain.blocks.append(
                with_layer(block, "norm", _with_affine_folded_in(block.get_submodule("norm"), gain, shift))
            )
        dffms = (block.get_submodule("feed_forward.dffm") for block in self.blocks)
        sees_means = any(dffm.get_parameter("global_reduce.weight").any() for dffm in dffms)
        return replace(eimn.describe(plain, self.settings.scale), pooled=sees_means)


@cache
def _empty_eimn(settings: Settings) -> eimn.EIMN:
    """Return an EIMN with no layers, for `folded` to fill."""
    with torch.device("meta"):
        shell = eimn.EIMN(eimn.Settings(settings.scale, blocks=0)).eval()
    shell.settings = eimn.Settings(settings.scale, settings.blocks)
    del shell.head, shell.tail
    return shell


def _with_affine_folded_in(layer: Layer, gain: Tensor, shift: Tensor) -> Layer:
    folded = frozen_copy(layer)
    folded.get_parameter("weight").movedim(0, -1).mul_(gain)
    folded.get_parameter("bias").mul_(gain).add_(shift)
    return folded


def build(settings: Settings) -> Descriptor:
    module = SteeredEIMN(settings)
    return replace(eimn.describe(module, settings.scale), architecture="steered-eimn")
