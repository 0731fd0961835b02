"""An EIMN block that runs on the CUDA kernels of `fused.cu`, in half precision."""

import math
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import torch
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.backends.eimn.folded import TorchBlock
from enlarger.core.backends.eimn.folding import bias_of
from enlarger.core.networks import eimn

if TYPE_CHECKING:
    from enlarger.core.backends.eimn.cuda.nvrtc import Kernels

_HIDDEN, _RUN = 176, 8
"""These must equal HIDDEN and RUN in `fused.cu`."""
_THREADS = 256


@cache
def _kernels(gpu_index: int) -> "Kernels":
    """Compile and load the kernels for one GPU, which must be the current device."""
    from enlarger.core.backends.eimn.cuda.nvrtc import Kernels  # needs NVIDIA's bindings

    return Kernels(Path(__file__).with_suffix(".cu").read_bytes())


def _taps(layer: nn.Conv2d) -> Tensor:
    return torch.cat([layer.weight.flatten(1).T, bias_of(layer)[None]])


def _widened(halves: Tensor) -> Tensor:
    """Pad the gate half and the value half of the last axis to `_HIDDEN` channels each."""
    return functional.pad(halves.unflatten(-1, (2, eimn.HIDDEN)), (0, _HIDDEN - eimn.HIDDEN)).flatten(-2)


def _launch(name: str, grid: tuple[int, int, int], *arguments: Tensor | int) -> None:
    _kernels(torch.cuda.current_device()).launch(name, grid, _THREADS, *arguments)


def _filter(name: str, x: Tensor, taps: Tensor, out: Tensor, channels: int, dilation: int = 1) -> Tensor:
    pictures, height, width, _ = x.shape
    grid = math.ceil(width * channels / 2 / _THREADS), math.ceil(height / _RUN / dilation) * dilation, pictures
    _launch(name, grid, x, taps, out, height, width)
    return out


def _pointwise(name: str, x: Tensor, *others: Tensor) -> Tensor:
    out, pixels = torch.empty_like(x), x.numel() // eimn.WIDTH
    _launch(name, (math.ceil(pixels * 8 / _THREADS), 1, 1), x, *others, out, pixels)
    return out


class CudaBlock(TorchBlock):
    def __init__(self, block: nn.Module) -> None:
        super().__init__(block)

        def keep(weights: Tensor) -> nn.Parameter:
            return nn.Parameter(weights.contiguous(), requires_grad=False)

        unchanged = torch.zeros(5 * 5 + 1, eimn.UNTOUCHED)
        unchanged[5 * 5 // 2] = 1
        self.region_taps, self.far_taps = keep(_taps(self.region)), keep(_taps(self.far))
        self.near_taps = keep(torch.cat([_taps(self.near), unchanged], dim=1))
        self.expand_weight = keep(_widened(self.expand.weight.flatten(1).T).T)
        self.expand_bias = keep(_widened(bias_of(self.expand)))
        self.sal_taps = keep(_widened(_taps(self.sal)))
        self.project_weight = keep(functional.pad(self.project.weight.flatten(1), (0, _HIDDEN - eimn.HIDDEN)))

    def context(self, query: Tensor) -> Tensor:
        region = _filter("region", functional.gelu(query), self.region_taps, query, eimn.WIDTH)
        context = _filter("near_range", region, self.near_taps, torch.empty_like(region), eimn.WIDTH - eimn.FAR, 2)
        return _filter("far_range", region, self.far_taps, context, eimn.FAR, 3)

    def feed_forward(self, x: Tensor) -> Tensor:
        expanded = functional.linear(x, self.expand_weight, self.expand_bias)
        hidden = _filter("gated_sal", expanded, self.sal_taps, x.new_empty(*x.shape[:-1], _HIDDEN), _HIDDEN)
        return functional.linear(hidden, self.project_weight, self.project.bias)

    def normalise(self, y: Tensor) -> Tensor:
        return _pointwise("normalise", y, self.dffm.norm.weight, self.dffm.norm.bias)

    def modulate(self, x: Tensor, y: Tensor, local: Tensor, gates: Tensor) -> Tensor:
        return _pointwise(
            "modulate", x, y, local, self.spatial_weights, gates.float(), self.norm.weight, self.norm.bias
        )
