"""Settings that make training faster without changing its result."""

import ctypes
import platform

from torch import nn

from enlarger.core.networks.eimn import EIMB

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


def keep_freed_memory() -> None:
    """Stop glibc from handing each large temporary back to the system, only to fault it in again a step later."""
    if platform.libc_ver()[0] == "glibc":
        for parameter in (_TRIM_THRESHOLD, _MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(parameter, 2**30)


def compile_blocks(module: nn.Module) -> None:
    for layer in module.modules():
        if isinstance(layer, EIMB):
            layer.compile(dynamic=False)  # blocks are alike, so one compilation serves them all
