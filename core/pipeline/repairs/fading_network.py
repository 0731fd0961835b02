"""The small network that estimates how a print has faded, and the correction that it proposes."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from enlarger.core.images.colour import LUMA
from enlarger.core.pipeline.repairs.print_statistics import COUNT

_TINY = 1e-4
_MARGIN = 0.005
"""The print's range is widened by this much at each end, so that a flat channel has a range too."""


@dataclass(frozen=True)
class Correction:
    """A curve for each channel, and a change of saturation. Each field has the shape (prints, 1, channels or 1)."""

    black: Tensor
    white: Tensor
    """The ends of the print's range, as levels from 0 to 1."""
    new_black: Tensor
    new_white: Tensor
    bend: Tensor
    """The correction of the midtones, which are too light by as much as their dye has faded."""
    lost_saturation: Tensor
    is_faded: Tensor
    is_in_colour: Tensor
    """These two are probabilities. A grey or toned print is not in colour."""

    def curves(self, levels: Tensor) -> Tensor:
        """Each curve rises smoothly from 0 to 1, so that a border beyond the print's range is not clipped."""
        span, new_span = self.white - self.black, self.new_white - self.new_black
        slope = new_span / span
        toe = _knee(self.black - levels, self.black, self.new_black, slope * self.bend)
        shoulder = _knee(levels - self.white, 1 - self.white, 1 - self.new_white, slope / self.bend)
        return self.new_black + new_span * _bent(((levels - self.black) / span).clip(0, 1), self.bend) - toe + shoulder

    def mixers(self, in_colour: Tensor) -> tuple[Tensor, Tensor]:
        """The matrices for the curved colours and for the scanned ones, whose products add up to the result.

        A print that is not in colour takes only the change of brightness, and so keeps its tone.
        """
        identity, to_grey = torch.eye(3), torch.tensor(LUMA)[:, None].expand(3, 3)
        taken = torch.lerp(to_grey, identity, in_colour)
        return (identity + self.lost_saturation * (identity - to_grey)) @ taken, identity - taken


class FadingNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.standardise = nn.BatchNorm1d(COUNT, eps=1e-4, momentum=0.01, affine=False)
        self.layers = nn.Sequential(nn.Linear(COUNT, 128), nn.SiLU(), nn.Linear(128, 96), nn.SiLU(), nn.Linear(96, 12))

    def forward(self, statistics: Tensor, noise: float = 0) -> Correction:
        """`noise`, in standard deviations, keeps the network from learning its training photos by heart."""
        standard = self.standardise(statistics)
        outputs = self.layers(standard + noise * torch.randn_like(standard) if noise else standard)[:, None]
        darker, lighter, bend, *shares = outputs.sigmoid().split([3, 3, 3, 1, 1, 1], 2)
        black, white = (statistics[:, None, :3] - _MARGIN).clip(0), (statistics[:, None, 3:6] + _MARGIN).clip(max=1)
        return Correction(black, white, black * darker, white + (1 - white) * lighter, 6 ** (2 * bend - 1), *shares)


def _bent(tones: Tensor, slope: Tensor) -> Tensor:
    """Like a gamma curve from (0, 0) to (1, 1), but it starts at a finite `slope` and so spares the shadows' noise."""
    return tones * slope / (1 + (slope - 1) * tones)


def _knee(excess: Tensor, width: Tensor, height: Tensor, slope: Tensor) -> Tensor:
    """Fit levels that exceed the print's range by up to `width` into `height`, going on at `slope`, without a clip."""
    width, height = width.clip(_TINY), height.clip(_TINY)
    return height * _bent((excess / width).clip(0, 1), slope * width / height)
