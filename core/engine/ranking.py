"""Which devices to use, and in what order. A survey in the background finds their speeds."""

import threading
from concurrent.futures import Future

from enlarger.core.backends import devices
from enlarger.core.engine import device_speeds
from enlarger.core.engine.device_speeds import Speeds
from enlarger.core.tasks.thread import Task, TaskThread

_starting = threading.Lock()
_surveys: list[Future[Speeds]] = []


def survey() -> Future[Speeds]:
    """The speed of each real GPU. The first call starts the work, and none waits for it."""
    with _starting:
        if not _surveys:
            task = Task(lambda _: device_speeds.of_real_gpus())
            thread = TaskThread("survey")
            thread.submit(task)
            thread.close()
            _surveys.append(task.outcome)
    return _surveys[0]


def needs_survey(wanted: str) -> bool:
    return wanted == devices.AUTO or len(devices.named(wanted)) > 1


def ranked(wanted: str) -> Speeds:
    """The devices that `wanted` allows, fastest first, as far as is known by now."""
    known = survey().result() if needs_survey(wanted) and survey().done() else {}
    if wanted == devices.AUTO:
        speeds = {device: speed for device, speed in known.items() if speed > 1} or {devices.CPU: 1}
    else:
        speeds = {device: known.get(device, 1) for device in devices.named(wanted)}
    return dict(sorted(speeds.items(), key=lambda entry: -entry[1]))


def team(wanted: str) -> Speeds:
    """The devices that share a batch. CUDA and MPS have cards that Vulkan lists too, and each counts once."""
    kind_by_vendor: dict[int, str] = {}
    members = {}
    for device, speed in ranked(wanted).items():
        fastest_kind = kind_by_vendor.setdefault(device.vendor, device.kind)
        if device.kind == fastest_kind:
            members[device] = speed
    return members


def speeds_of_team(wanted: str) -> list[float]:
    """By slot. It waits for the survey."""
    if needs_survey(wanted):
        survey().result()
    return list(team(wanted).values())
