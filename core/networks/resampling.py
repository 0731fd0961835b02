"""Classic interpolation filters, wrapped as networks so that they work wherever a model does."""

from collections.abc import Callable
from functools import lru_cache

import torch
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.networks.descriptor import Descriptor

RADIUS = 3


def cubic(distance: Tensor) -> Tensor:
    """Keys' kernel with a = -0.5, as in MATLAB."""
    d = distance.abs()
    return torch.where(d <= 1, (1.5 * d - 2.5) * d * d + 1, ((2.5 - 0.5 * d) * d - 4) * d + 2) * (d < 2)


KERNELS: dict[str, Callable[[Tensor], Tensor]] = {
    "pixel-art": lambda distance: (distance.abs() < 0.5).float(),
    "bilinear": lambda distance: (1 - distance.abs()).clamp(min=0),
    "bicubic": cubic,
    "lanczos": lambda distance: distance.sinc() * (distance / RADIUS).sinc() * (distance.abs() < RADIUS),
}


def mirrored(positions: Tensor, length: int) -> Tensor:
    """Map positions outside `range(length)` back into it by reflection, with the edge pixel repeated."""
    positions = positions % (2 * length)
    return torch.minimum(positions, 2 * length - 1 - positions)


class Resampler(nn.Module):
    taps: Tensor

    def __init__(self, kernel: str, scale: int) -> None:
        super().__init__()
        self.scale = scale
        phases = (torch.arange(scale) + 0.5) / scale - 0.5
        row = KERNELS[kernel](torch.arange(-RADIUS, RADIUS + 1) - phases[:, None])
        row = row / row.sum(1, keepdim=True)
        taps = torch.einsum("py,qx->pqyx", row, row).flatten(0, 1)
        self.register_buffer("taps", taps.repeat(3, 1, 1)[:, None], persistent=False)

    def forward(self, picture: Tensor) -> Tensor:
        for axis in (2, 3):
            length = picture.shape[axis]
            positions = torch.arange(-RADIUS, length + RADIUS, device=picture.device)
            picture = picture.index_select(axis, mirrored(positions, length))
        return functional.pixel_shuffle(functional.conv2d(picture, self.taps, groups=3), self.scale)


def build(kernel: str, scale: int) -> Descriptor:
    return Descriptor(
        kernel, Resampler(kernel, scale), scale, halo=RADIUS, bytes_per_pixel=60 * scale**2, half_precision=False
    )


@lru_cache(16)
def _shrinking_matrix(length: int, scale: int) -> Tensor:
    offsets = torch.arange(-2 * scale, 3 * scale)
    weights = cubic((offsets.double() - (scale - 1) / 2) / scale)
    columns = mirrored(torch.arange(0, length, scale)[:, None] + offsets, length)
    shares = (weights / weights.sum()).expand(columns.shape)
    return weights.new_zeros(len(columns), length).scatter_add_(1, columns, shares)


def shrink_like_matlab(planes: Tensor, scale: int) -> Tensor:
    """Downscale like MATLAB's antialiased bicubic `imresize`, which made the inputs of the published benchmarks."""
    down, across = (_shrinking_matrix(length, scale).to(planes) for length in planes.shape[-2:])
    return down @ (planes @ across.T)
