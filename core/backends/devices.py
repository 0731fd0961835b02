"""Resolving device ids such as `cuda:1` to devices.

Importing this module does not import torch, so the window and --help need not wait for it.
"""

import logging
import re
from dataclasses import replace

from enlarger.core import schema
from enlarger.core.backends import finding
from enlarger.core.backends.device import CPU, Device
from enlarger.core.errors import UsageError

__all__ = ["AUTO", "CPU", "NAMES", "Device"]

AUTO = "auto"
NAMES = (AUTO, "cuda", "cuda:N", "mps", "vulkan", "vulkan:N", "cpu")


def check_id(id: str) -> None:
    """Raise a `UsageError` unless `id` is well formed. This does not check that the device exists."""
    if not re.fullmatch(r"auto|cpu|mps|(cuda|vulkan)(:(0|[1-9][0-9]?))?", id):
        raise UsageError("'device' cannot be '{value}'; {hint}", value=id, hint=schema.hint(id, NAMES))


def available() -> list[Device]:
    return [*finding.cuda(), *finding.mps(), *finding.vulkan(), CPU]


def titles() -> dict[str, str]:
    """Return each usable device's title, by its id. The first call is slow, so keep it off the window's thread."""
    return {device.name: device.title for device in available()}


def real_gpus() -> list[Device]:
    """Return the hardware GPUs, from which `auto` chooses. Software Vulkan devices are left out."""
    through_vulkan = finding.vulkan() if finding.may_have_a_gpu() else ()
    return [device for device in (*finding.cuda(), *finding.mps(), *through_vulkan) if not device.software]


def named(id: str) -> list[Device]:
    """Return the devices that `id` names.

    An id with no number means all devices of its kind, but includes software devices only if there are no others.
    """
    check_id(id)
    kind = id.partition(":")[0]
    finders = {"cuda": finding.cuda, "mps": finding.mps, "vulkan": finding.vulkan}
    of_kind = finders[kind]() if kind in finders else (CPU,)
    matching = [device for device in of_kind if id in (kind, device.name)]
    if not matching:
        others = ", ".join(device.name for device in available())
        raise UsageError("There is no {wanted} device that works here. Available: {others}.", wanted=id, others=others)
    return [device for device in matching if not device.software] or matching


def choose(id: str) -> Device:
    """Return one device for work that only torch can do, such as gradients. Its `name` can be passed to torch."""
    id = id.lower()
    if id.startswith("vulkan"):
        device = choose(AUTO)
        logging.getLogger(__name__).warning("Vulkan cannot work out gradients, so this runs on %s.", device.name)
        return device
    candidates = [*finding.cuda(), *finding.mps(), CPU] if id == AUTO else named(id)
    device = candidates[0]
    # Plain "cuda" means the current GPU, and torchrun gives each process its own.
    return replace(device, name="cuda") if device.name == f"cuda:{finding.torchrun_gpu_index() or 0}" else device
