"""Finding the CUDA, MPS and Vulkan devices that work. Each kind is searched for once, at first use."""

import os
import platform
import sys
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from types import ModuleType

from enlarger.core.backends.device import APPLE, CPU_MEMORY, NVIDIA, Device
from enlarger.core.errors import log_failure
from enlarger.core.tasks import child
from enlarger.core.tasks.stop import Stop

_LISTING_TIMEOUT = 30


@cache
def cuda() -> tuple[Device, ...]:
    torch = _torch()
    found = []
    for index in range(torch.cuda.device_count() if torch.cuda.is_available() else 0):
        name = f"cuda:{index}"
        # Testing a GPU permanently takes some of its memory, so under torchrun test only this process's own.
        if torchrun_gpu_index() in (None, index) and _can_compute(name):
            driver = f"torch {torch.__version__} CUDA {torch.version.cuda}"
            found.append(Device(name, torch.cuda.get_device_name(index), partial(_cuda_memory, index), driver, NVIDIA))
    return tuple(found)


@cache
def mps() -> tuple[Device, ...]:
    torch = _torch()
    if not (torch.backends.mps.is_available() and _can_compute("mps")):
        return ()
    driver = f"torch {torch.__version__} macOS {platform.release()}"
    return (Device("mps", "Apple GPU", _mps_memory, driver, APPLE),)


@cache
def vulkan() -> tuple[Device, ...]:
    from enlarger.core.backends.ncnn import child_process  # imports NumPy, which is slow

    try:
        adapters = child.call(child_process.adapters, Stop(), _LISTING_TIMEOUT)
    except Exception as error:
        log_failure("Listing Vulkan's devices", error)
        return ()
    found = []
    for index, adapter in enumerate(adapters):
        # All GPUs except discrete ones share the computer's main memory.
        memory = adapter.memory // 2 if adapter.type == "discrete" else min(adapter.memory // 2, CPU_MEMORY)
        name, title, software = f"vulkan:{index}", f"{adapter.name} (Vulkan)", adapter.type == "software"
        found.append(Device(name, title, partial(int, memory), adapter.driver, adapter.vendor, software))
    return tuple(found)


def torchrun_gpu_index() -> int | None:
    """Return the index of this process's CUDA GPU if torchrun started the process, and otherwise None."""
    return int(os.environ["LOCAL_RANK"]) if "LOCAL_RANK" in os.environ else None


def may_have_a_gpu() -> bool:
    """Return False if there is certainly no GPU, which saves starting Vulkan. On Linux every GPU has a device file."""
    files = ("dri/renderD*", "nvidia[0-9]*", "dxg", "mali*", "kgsl*")
    return sys.platform != "linux" or any(any(Path("/dev").glob(pattern)) for pattern in files)


def _torch() -> ModuleType:
    return import_module("torch")


def _can_compute(name: str) -> bool:
    """Test a device with a tiny convolution, since torch also lists GPUs that are full or that it has no code for."""
    try:
        ones = _torch().ones(1, 8, 8, 8, device=name)
        return bool(_torch().nn.functional.conv2d(ones, ones).item() == ones.numel())
    except Exception as error:
        log_failure(name, error)
        return False


def _cuda_memory(index: int) -> int:
    cuda = _torch().cuda
    held_but_free = cuda.memory_reserved(index) - cuda.memory_allocated(index)
    return (cuda.mem_get_info(index)[0] + held_but_free) * 2 // 3


def _mps_memory() -> int:
    mps = _torch().mps
    return max(0, mps.recommended_max_memory() - mps.current_allocated_memory()) // 3
