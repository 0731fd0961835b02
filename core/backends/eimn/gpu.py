"""EIMN's back ends on GPUs."""

from functools import partial

import torch

from enlarger.core.backends import devices
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.eimn.cuda.fused import CudaBlock
from enlarger.core.backends.eimn.folded import FoldedEIMN, TorchBlock
from enlarger.core.backends.eimn.folding import is_foldable, module_of
from enlarger.core.backends.runner import Runner
from enlarger.core.backends.torch_backends import verified
from enlarger.core.backends.torch_runner import TorchRunner
from enlarger.core.networks.descriptor import Descriptor


def folded(device: devices.Device) -> Backend:
    def start(network: Descriptor) -> Runner:
        return TorchRunner(network, device.name, module=FoldedEIMN(module_of(network), TorchBlock))

    return Backend(f"folded EIMN on {device.name}, float32", device, start, is_foldable)


def folded_half(device: devices.Device) -> Backend:
    name = f"folded EIMN on {device.name}, float16"
    return Backend(name, device, partial(_start_in_half, TorchBlock, device), is_foldable, exact=False)


def cuda_kernels(device: devices.Device) -> Backend:
    name = f"fused kernels on {device.name}, float16"
    start = partial(_start_in_half, CudaBlock, device)
    return Backend(name, device, start, is_foldable, installed=_has_matching_bindings, exact=False)


def _start_in_half(block: type[TorchBlock], device: devices.Device, network: Descriptor) -> Runner:
    runner = TorchRunner(network, device.name, torch.float16, FoldedEIMN(module_of(network), block))
    return verified(runner, network, device)


def _has_matching_bindings() -> bool:
    """Return whether NVIDIA's bindings are installed. They load only an NVRTC of their own major version."""
    try:
        from cuda import bindings
    except ImportError:
        return False
    return bindings.__version__.split(".")[0] == str(torch.version.cuda).split(".")[0]
