"""EIMN, from "Efficient Information Modulation Network for Image Super-Resolution" (Liu et al., ECAI 2023).

This is the network as its authors released it, which has more parts than the paper's equations.
"""

import math
import re
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

import torch
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.networks.pooling import picture_mean
from enlarger.core.schema import between

WIDTH = 64
HIDDEN = 170
REDUCED = 16
NEAR, UNTOUCHED, FAR = 24, 8, 32
"""How MOLRCM splits the query's channels among the near filter, no filter and the far filter."""

_GATES = {"silu": nn.SiLU, "gelu": nn.GELU, "relu": nn.ReLU, "sigmoid": nn.Sigmoid, "none": nn.Identity}


@dataclass(frozen=True)
class Settings:
    """The defaults are the paper's network; the alternatives are its ablations."""

    scale: Annotated[int, between(1, 8)] = 4
    blocks: Annotated[int, between(1, 64)] = 16
    kernels: Literal["3-3-5", "5-5-7", "7-7-9"] = "5-5-7"
    gate: Literal["silu", "gelu", "relu", "sigmoid", "none"] = "silu"
    feed_forward: Literal["plain", "sal", "sal+ca", "sal+sa", "sadffm"] = "sadffm"


def pointwise(inputs: int, outputs: int, *, bias: bool = True) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, 1, bias=bias)


def depthwise(channels: int, kernel: int, dilation: int = 1) -> nn.Conv2d:
    return nn.Conv2d(channels, channels, kernel, padding=kernel // 2 * dilation, dilation=dilation, groups=channels)


class ChannelNorm(nn.LayerNorm):
    """LayerNorm over the channels of each pixel."""

    def forward(self, input: Tensor) -> Tensor:
        return super().forward(input.permute(0, 2, 3, 1)).permute(0, 3, 1, 2)


class MOLRCM(nn.Module):
    """Multi-order long-range convolutional modulation: convolutions standing in for self-attention."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        region, near, far = map(int, settings.kernels.split("-"))
        self.value = pointwise(WIDTH, WIDTH)
        self.query = pointwise(WIDTH, WIDTH)
        self.region = depthwise(WIDTH, region)
        self.near = depthwise(NEAR, near, dilation=2)
        self.far = depthwise(FAR, far, dilation=3)
        self.fusion = pointwise(WIDTH, WIDTH)
        self.gate = _GATES[settings.gate]()
        self.out = pointwise(WIDTH, WIDTH)

    def forward(self, x: Tensor) -> Tensor:
        near, untouched, far = self.region(functional.gelu(self.query(x))).split([NEAR, UNTOUCHED, FAR], dim=1)
        context = torch.cat([self.near(near), untouched, self.far(far)], dim=1)
        return self.out(self.gate(self.fusion(context)) * self.value(x))


class DFFM(nn.Module):
    """Dynamic feature flow modulation: one gate for each channel and one for each pixel."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = ChannelNorm(WIDTH, eps=1e-6)
        self.global_reduce = pointwise(WIDTH, REDUCED)
        self.local_reduce = pointwise(WIDTH, REDUCED)
        self.channel_expand = pointwise(REDUCED, WIDTH)
        self.spatial_expand = pointwise(2 * REDUCED, 1)

    def forward(self, y: Tensor) -> Tensor:
        normalised = self.norm(y)
        local = functional.gelu(self.local_reduce(normalised))
        summary = functional.gelu(self.global_reduce(picture_mean(normalised, training=self.training)))
        both = torch.cat([local, summary.expand_as(local)], dim=1)
        return y * self.channel_expand(summary).sigmoid() * self.spatial_expand(both).sigmoid()


class SADFFM(nn.Module):
    """The feed-forward layer, with its spatial awareness layer (SAL) and DFFM."""

    def __init__(self) -> None:
        super().__init__()
        self.expand = pointwise(WIDTH, 2 * HIDDEN)
        self.sal = depthwise(2 * HIDDEN, 3)
        self.project = pointwise(HIDDEN, WIDTH)
        self.dffm = DFFM()

    def forward(self, x: Tensor) -> Tensor:
        gate, value = self.sal(self.expand(x)).chunk(2, dim=1)
        return self.dffm(self.project(functional.gelu(gate) * value))


class Attention(nn.Module):
    """The plain channel or spatial attention that the paper compares DFFM with."""

    def __init__(self, *, spatial: bool) -> None:
        super().__init__()
        self.spatial = spatial
        # The paper gives no sizes. These reproduce the parameter counts of its table 3.
        middle, outputs = (REDUCED, 1) if spatial else (4, WIDTH)
        self.gate = nn.Sequential(
            pointwise(WIDTH, middle, bias=spatial), nn.ReLU(), pointwise(middle, outputs, bias=spatial), nn.Sigmoid()
        )

    def forward(self, y: Tensor) -> Tensor:
        return y * self.gate(y if self.spatial else picture_mean(y, training=self.training))


def _feed_forward(kind: str) -> nn.Module:
    if kind == "sadffm":
        return SADFFM()
    wide = 4 * WIDTH
    return nn.Sequential(
        OrderedDict(
            expand=pointwise(WIDTH, wide),
            sal=nn.Identity() if kind == "plain" else depthwise(wide, 3),
            activation=nn.GELU(),
            project=pointwise(wide, WIDTH),
            attention=Attention(spatial=kind == "sal+sa") if "+" in kind else nn.Identity(),
        )
    )


class EIMB(nn.Module):
    """One efficient information modulation block."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.molrcm_norm = nn.BatchNorm2d(WIDTH)
        self.molrcm = MOLRCM(settings)
        self.molrcm_scale = nn.Parameter(torch.full((WIDTH,), 0.01))
        self.feed_forward_norm = nn.BatchNorm2d(WIDTH)
        self.feed_forward = _feed_forward(settings.feed_forward)
        self.feed_forward_scale = nn.Parameter(torch.full((WIDTH,), 0.01))
        self.norm = ChannelNorm(WIDTH)

    def forward(self, x: Tensor) -> Tensor:
        x = x + self.molrcm_scale[:, None, None] * self.molrcm(self.molrcm_norm(x))
        x = x + self.feed_forward_scale[:, None, None] * self.feed_forward(self.feed_forward_norm(x))
        return self.norm(x)


class EIMN(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.head = nn.Conv2d(3, WIDTH, 3, padding=1)
        self.blocks = nn.Sequential(*(EIMB(settings) for _ in range(settings.blocks)))
        self.tail = nn.Conv2d(WIDTH, 3 * settings.scale**2, 3, padding=1)

    def forward(self, picture: Tensor) -> Tensor:
        shallow = self.head(picture)
        return functional.pixel_shuffle(self.tail(shallow + self.blocks(shallow)), self.settings.scale)


def describe(module: nn.Module, scale: int) -> Descriptor:
    return Descriptor("eimn", module, scale, halo=32, bytes_per_pixel=5500, pooled=True)


def build(settings: Settings) -> Descriptor:
    return describe(EIMN(settings), settings.scale)


_AUTHORS_NAMES = [
    (r"^(head|tail)\.0", r"\1"),
    (r"\.0\.norm1", ".molrcm_norm"),
    (r"\.0\.norm2", ".feed_forward_norm"),
    (r"\.0\.layer_scale_1", ".molrcm_scale"),
    (r"\.0\.layer_scale_2", ".feed_forward_scale"),
    (r"\.0\.attn", ".molrcm"),
    (r"\.0\.mlp", ".feed_forward"),
    (r"proj_(value|query)\.0", r"\1"),
    ("spatial_1", "near"),
    ("spatial_2", "far"),
    ("linear_in", "expand"),
    ("linear_out", "project"),
    ("SAL", "sal"),
    ("DFFM", "dffm"),
    (r"^norm(\d+)", r"block\1.norm"),
]


def _our_name(name: str) -> str:
    for theirs, ours in _AUTHORS_NAMES:
        name = re.sub(theirs, ours, name)
    return re.sub(r"^block(\d+)", lambda match: f"blocks.{int(match[1]) - 1}", name)


def recognise(state: Mapping[str, Tensor]) -> tuple[Settings, Mapping[str, Tensor]] | None:
    """Return the settings and renamed weights of a checkpoint saved by the authors' code, or None for any other."""
    blocks = sum(name.endswith(".attn.region.weight") for name in state)
    if not blocks or "tail.0.bias" not in state:
        return None
    settings = Settings(scale=math.isqrt(len(state["tail.0.bias"]) // 3), blocks=blocks)
    return settings, {_our_name(name): tensor for name, tensor in state.items()}
