"""Every back end, in the order in which they are tried."""

from enlarger.core.backends import devices, torch_backends
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.eimn import gpu as eimn_gpu
from enlarger.core.backends.eimn.cpu import runner as eimn_cpu
from enlarger.core.networks.descriptor import Descriptor

BACKENDS = (
    eimn_gpu.CUDA_KERNELS,
    eimn_gpu.folded_half(devices.CUDA),
    eimn_gpu.folded_half(devices.MPS),
    torch_backends.half(devices.CUDA),
    torch_backends.half(devices.MPS),
    eimn_gpu.folded(devices.CUDA),
    eimn_gpu.folded(devices.MPS),
    torch_backends.full(devices.CUDA),
    torch_backends.full(devices.MPS),
    eimn_cpu.KERNEL_16_BIT,
    eimn_cpu.KERNEL,
    torch_backends.full(devices.CPU),
)


def on(device: devices.Device) -> list[Backend]:
    return [backend for backend in BACKENDS if backend.device is device and backend.available]


def suited_to(network: Descriptor, device: devices.Device, *, exact: bool = False) -> list[Backend]:
    """The fastest on `device` first, then ever safer ones, down to torch on the CPU."""
    candidates = on(device) if device is devices.CPU else on(device) + on(devices.CPU)
    return [backend for backend in candidates if backend.runs(network) and (backend.exact or not exact)]
