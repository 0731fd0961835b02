"""Settings that make training faster without changing its result."""

import ctypes
import platform
from importlib.util import find_spec

import torch
from torch import Tensor, nn

from enlarger.core.networks.eimn import EIMB

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
_TRITON_CAPABILITY = (7, 0)


def keep_freed_memory() -> None:
    """Make glibc keep freed memory, so that large temporary tensors cause no new page faults at every step."""
    if platform.libc_ver()[0] == "glibc":
        for parameter in (_TRIM_THRESHOLD, _MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(parameter, 2**30)


def lay_out(module: nn.Module, device: torch.device) -> None:
    """Move the module to `device`, in channels-last layout where that is safe."""
    if device.type != "mps":
        module.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        return
    # On MPS, BatchNorm crashes or gives wrong gradients in channels-last layout. Batches and ChannelNorm's outputs have
    # that layout, so BatchNorm's inputs and gradients are made contiguous.
    module.to(device)
    for layer in module.modules():
        if isinstance(layer, nn.BatchNorm2d):
            layer.register_forward_pre_hook(lambda _, inputs: inputs[0].contiguous())
            layer.register_forward_hook(_make_gradients_contiguous)


def _make_gradients_contiguous(layer: nn.Module, inputs: object, output: Tensor) -> None:
    if output.requires_grad:
        output.register_hook(Tensor.contiguous)


def can_compile(device: torch.device) -> bool:
    """Return whether `torch.compile` works on a device. CUDA needs Triton, which torch for Windows lacks."""
    if device.type == "cuda":
        return find_spec("triton") is not None and torch.cuda.get_device_capability(device) >= _TRITON_CAPABILITY
    return device.type == "cpu"


def compile_blocks(module: nn.Module) -> None:
    for layer in module.modules():
        if isinstance(layer, EIMB):
            layer.compile(dynamic=False)  # blocks are alike, so one compilation serves them all
