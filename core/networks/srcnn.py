"""SRCNN (Dong et al., 2016), the baseline of the attention U-Net's paper."""

from dataclasses import dataclass
from typing import Annotated

from torch import Tensor, nn

from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.networks.resampling import RADIUS, Resampler
from enlarger.core.schema import between


@dataclass(frozen=True)
class Settings:
    scale: Annotated[int, between(1, 8)] = 4


class SRCNN(nn.Module):
    """The 9-5-5 variant, on RGB. Unlike the original it learns a residual, as the U-Nets that it is compared to do."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.enlarge = Resampler("bicubic", settings.scale)
        self.body = nn.Sequential(nn.Conv2d(3, 64, 9, padding=4), nn.ReLU(), nn.Conv2d(64, 32, 5, padding=2), nn.ReLU())
        self.tail = nn.Conv2d(32, 3, 5, padding=2)
        nn.init.zeros_(self.tail.weight)

    def forward(self, picture: Tensor) -> Tensor:
        enlarged = self.enlarge(picture)
        return enlarged + self.tail(self.body(enlarged - 0.5))


def build(settings: Settings) -> Descriptor:
    return Descriptor(
        "srcnn", SRCNN(settings), settings.scale, halo=RADIUS + 8, bytes_per_pixel=800 * settings.scale**2
    )
