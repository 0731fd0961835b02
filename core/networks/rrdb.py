"""ESRGAN's network of residual-in-residual dense blocks (Wang et al., 2018), as Real-ESRGAN uses it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

import torch
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.schema import between

SLOPE, RESIDUAL_SHARE = 0.2, 0.2


@dataclass(frozen=True)
class Settings:
    scale: Literal[1, 2, 4] = 4
    """The network always doubles twice. For a smaller scale, pixels are first stacked into channels."""
    blocks: Annotated[int, between(1, 64)] = 23
    width: Annotated[int, between(1, 256)] = 64
    growth: Annotated[int, between(1, 128)] = 32


def _convolution(inputs: int, outputs: int) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, 3, padding=1)


class DenseBlock(nn.Module):
    def __init__(self, width: int, growth: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList(_convolution(width + number * growth, growth) for number in range(4))
        self.fusion = _convolution(width + 4 * growth, width)

    def forward(self, x: Tensor) -> Tensor:
        seen = x
        for layer in self.layers:
            seen = torch.cat([seen, functional.leaky_relu(layer(seen), SLOPE)], dim=1)
        return x + RESIDUAL_SHARE * self.fusion(seen)


class RRDB(nn.Module):
    def __init__(self, width: int, growth: int) -> None:
        super().__init__()
        self.dense = nn.Sequential(*(DenseBlock(width, growth) for _ in range(3)))

    def forward(self, x: Tensor) -> Tensor:
        return x + RESIDUAL_SHARE * self.dense(x)


class RRDBNet(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self._stacked = 4 // settings.scale
        width = settings.width
        self.head = _convolution(3 * self._stacked**2, width)
        self.blocks = nn.Sequential(*(RRDB(width, settings.growth) for _ in range(settings.blocks)))
        self.trunk = _convolution(width, width)
        self.doublings = nn.ModuleList(_convolution(width, width) for _ in range(2))
        self.refine = _convolution(width, width)
        self.tail = _convolution(width, 3)

    def forward(self, picture: Tensor) -> Tensor:
        x = self.shallow_features(picture)
        return self.upsample(x + self.trunk(self.blocks(x)))

    def shallow_features(self, picture: Tensor) -> Tensor:
        return self.head(functional.pixel_unshuffle(picture, self._stacked))

    def upsample(self, x: Tensor) -> Tensor:
        for layer in self.doublings:
            x = functional.leaky_relu(layer(functional.interpolate(x, scale_factor=2)), SLOPE)
        return self.tail(functional.leaky_relu(self.refine(x), SLOPE))


def build(settings: Settings) -> Descriptor:
    stacked = 4 // settings.scale
    return Descriptor(
        "rrdb",
        RRDBNet(settings),
        settings.scale,
        halo=24 * stacked,
        bytes_per_pixel=220 * settings.width // stacked**2,
        size_multiple=stacked,
        blended=True,
    )


_OTHER_NAMES = [
    # Each pattern lists Real-ESRGAN's name, then those of ESRGAN's two releases, which most community models use.
    (r"^(conv_first|model\.0)\.", "head."),
    (r"^(conv_body|trunk_conv|model\.1\.sub\.\d+)\.", "trunk."),
    (r"^(conv_up1|upconv1|model\.3)\.", "doublings.0."),
    (r"^(conv_up2|upconv2|model\.6)\.", "doublings.1."),
    (r"^(conv_hr|HRconv|model\.8)\.", "refine."),
    (r"^(conv_last|model\.10)\.", "tail."),
]
_OTHER_DENSE_NAME = r"^(?:body|RRDB_trunk|model\.1\.sub)\.(\d+)\.(?:rdb|RDB)(\d)\.conv(\d)(?:\.0)?\."


def _our_dense_name(match: re.Match[str]) -> str:
    block, dense, layer = match[1], int(match[2]) - 1, int(match[3]) - 1
    return f"blocks.{block}.dense.{dense}." + ("fusion." if layer == 4 else f"layers.{layer}.")


def _our_name(name: str) -> str:
    name = re.sub(_OTHER_DENSE_NAME, _our_dense_name, name)
    for theirs, ours in _OTHER_NAMES:
        name = re.sub(theirs, ours, name)
    return name


def recognise(state: Mapping[str, Tensor]) -> tuple[Settings, Mapping[str, Tensor]] | None:
    state = {_our_name(name): tensor for name, tensor in state.items()}
    first = state.get("blocks.0.dense.0.layers.0.weight")
    is_plain = all(re.match(r"(head|blocks|trunk|doublings|refine|tail)\.", name) for name in state)
    if first is None or not is_plain or "tail.weight" not in state:
        return None
    scales: dict[int, Literal[1, 2, 4]] = {3: 4, 12: 2, 48: 1}
    scale = scales.get(state["head.weight"].shape[1])
    if scale is None or len(state["tail.weight"]) != 3:
        return None
    blocks = sum(name.endswith(".dense.0.fusion.weight") for name in state)
    return Settings(scale, blocks, width=first.shape[1], growth=len(first)), state
