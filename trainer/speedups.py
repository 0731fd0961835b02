"""Changes to how a network is computed, not to what it computes, that make training faster."""

import ctypes
import platform
from functools import partial

from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.networks.eimn import EIMB

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


def keep_freed_memory() -> None:
    """Stop glibc from handing each large temporary back to the system, only to fault it in again a step later."""
    if platform.libc_ver()[0] == "glibc":
        for parameter in (_TRIM_THRESHOLD, _MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(parameter, 2**30)


def _undilated(layer: nn.Conv2d, x: Tensor) -> Tensor:
    """A dilated convolution is a plain one on interleaved sub-grids, and only the plain one has fast gradients."""
    pictures, channels, height, width = x.shape
    step = layer.dilation[0]
    pixels = functional.pad(x.permute(0, 2, 3, 1), (0, 0, 0, -width % step, 0, -height % step))
    grids = pixels.unflatten(2, (-1, step)).unflatten(1, (-1, step)).permute(0, 2, 4, 1, 3, 5).flatten(0, 2)
    filtered = functional.conv2d(
        grids.permute(0, 3, 1, 2), layer.weight, layer.bias, padding=layer.kernel_size[0] // 2, groups=channels
    )
    woven = filtered.permute(0, 2, 3, 1).unflatten(0, (pictures, step, step)).permute(0, 3, 1, 4, 2, 5)
    return woven.reshape(pixels.shape)[:, :height, :width].permute(0, 3, 1, 2)


def apply(module: nn.Module, *, compile: bool) -> None:
    for layer in module.modules():
        if isinstance(layer, nn.Conv2d) and layer.dilation[0] > 1:
            layer.forward = partial(_undilated, layer)  # type: ignore[method-assign]
        if compile and isinstance(layer, EIMB):
            layer.compile(dynamic=False)  # blocks are alike, so one compilation serves them all
