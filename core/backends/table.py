"""The list of all back ends, in the order in which they are tried."""

from collections.abc import Callable

from enlarger.core.backends import devices, rrdb_bfloat16, torch_backends
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.devices import Device
from enlarger.core.backends.eimn import gpu as eimn_gpu
from enlarger.core.backends.eimn.cpu import runner as eimn_cpu
from enlarger.core.backends.ncnn import runners as ncnn
from enlarger.core.backends.runner import Runner
from enlarger.core.networks.descriptor import Descriptor

ON_THE_CPU = (
    eimn_cpu.KERNEL_16_BIT,
    eimn_cpu.KERNEL,
    rrdb_bfloat16.BACKEND,
    ncnn.ON_THE_CPU,
    torch_backends.full(devices.CPU),
)
_THROUGH_TORCH = (eimn_gpu.folded_half, torch_backends.half, eimn_gpu.folded, torch_backends.full)
ON_GPUS: dict[str, tuple[Callable[[Device], Backend], ...]] = {
    "cuda": (eimn_gpu.cuda_kernels, *_THROUGH_TORCH),
    "mps": _THROUGH_TORCH,
    "vulkan": (
        lambda device: ncnn.on_vulkan(device, _start_reference, half=True),
        lambda device: ncnn.on_vulkan(device, _start_reference, half=False),
    ),
}


def on(device: Device) -> list[Backend]:
    """Return the back ends that are installed for a device, fastest first."""
    backends = ON_THE_CPU if device == devices.CPU else (make(device) for make in ON_GPUS[device.kind])
    return [backend for backend in backends if backend.installed()]


def suited_to(network: Descriptor, *wanted: Device, exact: bool = False) -> list[Backend]:
    """Return the back ends that can run `network`, in the order in which to try them.

    Each wanted device's back ends come in turn, fastest first, and the CPU's follow as a fallback. `exact` leaves out
    those of reduced precision.
    """
    candidates = (backend for device in dict.fromkeys((*wanted, devices.CPU)) for backend in on(device))
    return [backend for backend in candidates if backend.runs(network) and (backend.exact or not exact)]


def _start_reference(network: Descriptor) -> Runner:
    """Start the exact CPU runner against which a Vulkan GPU's output is checked."""
    return suited_to(network, exact=True)[0].start(network)
