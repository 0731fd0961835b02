"""Real-ESRGAN's small network, SRVGGNetCompact (Wang et al., 2021), which many community models use."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.schema import between


@dataclass(frozen=True)
class Settings:
    scale: Annotated[int, between(1, 8)] = 4
    width: Annotated[int, between(1, 256)] = 64
    depth: Annotated[int, between(1, 128)] = 16
    """The number of convolutions between the first and the last."""


class Compact(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.body = nn.Sequential()
        for inputs in [3] + [settings.width] * settings.depth:
            self.body.extend([nn.Conv2d(inputs, settings.width, 3, padding=1), nn.PReLU(settings.width)])
        self.body.append(nn.Conv2d(settings.width, 3 * settings.scale**2, 3, padding=1))

    def forward(self, picture: Tensor) -> Tensor:
        scale = self.settings.scale
        return functional.pixel_shuffle(self.body(picture), scale) + functional.interpolate(picture, scale_factor=scale)


def build(settings: Settings) -> Descriptor:
    reach = settings.depth + 2
    return Descriptor("compact", Compact(settings), settings.scale, halo=reach, bytes_per_pixel=24 * settings.width)


def recognise(state: Mapping[str, Tensor]) -> tuple[Settings, Mapping[str, Tensor]] | None:
    if not all(re.fullmatch(r"body\.\d+\.(weight|bias)", name) for name in state):
        return None
    last = max(int(name.split(".")[1]) for name in state)
    has_all_layers = last < len(state) and "body.0.weight" in state and f"body.{last}.bias" in state
    if not has_all_layers or state["body.0.weight"].shape[1:2] != (3,):
        return None
    scale = math.isqrt(len(state[f"body.{last}.bias"]) // 3)
    return Settings(scale, width=len(state["body.0.weight"]), depth=last // 2 - 1), state
