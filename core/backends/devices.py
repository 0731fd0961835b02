"""The devices that a user can ask for. Listing them needs no torch, so that the window and --help need not wait."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from enlarger.core import schema
from enlarger.core.errors import UsageError

AUTO = "auto"
CPU_MEMORY = 900 * 2**20


@dataclass(frozen=True)
class Device:
    name: str
    title: str
    present: Callable[[], bool]
    memory: Callable[[], int]
    """The bytes that a tile may use, as things stand."""
    describe: Callable[[], str]


def _torch() -> ModuleType:
    return import_module("torch")


def _cuda_memory() -> int:
    cuda = _torch().cuda
    held_but_free = cuda.memory_reserved() - cuda.memory_allocated()
    return (cuda.mem_get_info()[0] + held_but_free) * 2 // 3


def _mps_memory() -> int:
    mps = _torch().mps
    return max(0, mps.recommended_max_memory() - mps.current_allocated_memory()) // 3


def _describe_cpu() -> str:
    threads = _torch().get_num_threads()
    return "CPU, 1 thread" if threads == 1 else f"CPU, {threads} threads"


CUDA = Device(
    "cuda", "CUDA", lambda: _torch().cuda.is_available(), _cuda_memory, lambda: _torch().cuda.get_device_name()
)
MPS = Device("mps", "Apple GPU", lambda: _torch().backends.mps.is_available(), _mps_memory, lambda: "Apple GPU")
CPU = Device("cpu", "CPU", lambda: True, lambda: CPU_MEMORY, _describe_cpu)

ALL = (CUDA, MPS, CPU)
"""Best first."""
NAMES = (AUTO, "cuda", "cuda:N", "mps", "vulkan", "vulkan:N", "cpu")


def check_id(id: str) -> None:
    """Whether it could name a device on some computer. It needs no torch, and looks for no device."""
    if not re.fullmatch(r"auto|cpu|mps|(cuda|vulkan)(:[0-9]{1,2})?", id):
        raise UsageError("'device' cannot be '{value}'; {hint}", value=id, hint=schema.hint(id, NAMES))


def available() -> list[Device]:
    return [device for device in ALL if device.present()]


def titles() -> dict[str, str]:
    """What users know each usable device by, by its id. Slow at first, so not for the window's thread."""
    return {device.name: device.describe() for device in available()}


def choose(wanted: str) -> Device:
    for device in ALL:
        if wanted in (AUTO, device.name) and device.present():
            return device
    others = ", ".join(device.name for device in available())
    raise UsageError(
        "There is no {wanted} device that torch can use here. Available: {others}.", wanted=wanted, others=others
    )
