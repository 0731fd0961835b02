"""The devices that a user can ask for. Their ids need no torch, so that the window and --help need not wait."""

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
    """Whether it could name a device on some computer. It needs no torch, and looks for no device."""
    if not re.fullmatch(r"auto|cpu|mps|(cuda|vulkan)(:(0|[1-9][0-9]?))?", id):
        raise UsageError("'device' cannot be '{value}'; {hint}", value=id, hint=schema.hint(id, NAMES))


def available() -> list[Device]:
    return [*finding.cuda(), *finding.mps(), *finding.vulkan(), CPU]


def titles() -> dict[str, str]:
    """What users know each usable device by, by its id. Slow at first, so not for the window's thread."""
    return {device.name: device.title for device in available()}


def real_gpus() -> list[Device]:
    """Those that `auto` may take."""
    through_vulkan = finding.vulkan() if finding.may_have_a_gpu() else ()
    return [device for device in (*finding.cuda(), *finding.mps(), *through_vulkan) if not device.software]


def named(id: str) -> list[Device]:
    """An id with no number stands for all of its kind, though for a software device only if there is no other."""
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
    """One device for work that only torch can do, such as gradients. Its name is torch's for it."""
    id = id.lower()
    if id.startswith("vulkan"):
        device = choose(AUTO)
        logging.getLogger(__name__).warning("Vulkan cannot work out gradients, so this runs on %s.", device.name)
        return device
    candidates = [*finding.cuda(), *finding.mps(), CPU] if id == AUTO else named(id)
    device = candidates[0]
    # Plain "cuda" is whichever card is current, and torchrun gives each process its own.
    return replace(device, name="cuda") if device.name == f"cuda:{finding.own_card() or 0}" else device
