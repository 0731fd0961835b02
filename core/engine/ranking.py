"""Choosing which devices run a model and in what order, by speeds that are measured on a background thread.

Where no card is given, the model is EIMN.
"""

import threading
from concurrent.futures import Future
from functools import cache

from enlarger.core.backends import devices
from enlarger.core.engine import device_speeds
from enlarger.core.engine.device_speeds import Speeds, Workload
from enlarger.core.models.cards import Card
from enlarger.core.tasks.thread import Task, TaskThread

_lock = threading.Lock()
_timing_outcomes: dict[Workload, Future[Speeds]] = {}


@cache
def _timing_thread() -> TaskThread:
    """One thread does all timing, since two timings at once would slow each other."""
    return TaskThread("device timing")


def gpu_speeds(card: Card | None = None) -> Future[Speeds]:
    """Return a future for each hardware GPU's speed. The first call starts the timing, and no call blocks."""
    workload = Workload.of(card)
    with _lock:
        if workload not in _timing_outcomes:
            task = Task(lambda _: device_speeds.of_real_gpus(card))
            _timing_thread().submit(task)
            _timing_outcomes[workload] = task.outcome
    return _timing_outcomes[workload]


def needs_timing(wanted: str) -> bool:
    """Return whether the device id leaves a choice between devices, which their speeds must settle."""
    return wanted == devices.AUTO or len(devices.named(wanted)) > 1


def ranked(wanted: str, card: Card | None = None) -> Speeds:
    """Return the devices that the id `wanted` allows, fastest first, using whatever speeds are known so far."""
    known = gpu_speeds(card).result() if needs_timing(wanted) and gpu_speeds(card).done() else {}
    if wanted == devices.AUTO:
        speeds = {device: speed for device, speed in known.items() if speed > 1} or {devices.CPU: 1}
    else:
        speeds = {device: known.get(device, 1) for device in devices.named(wanted)}
    return dict(sorted(speeds.items(), key=lambda entry: -entry[1]))


def batch_devices(wanted: str, card: Card | None = None) -> Speeds:
    """Return the devices that share a batch.

    Vulkan also lists the GPUs that CUDA and MPS do. To use each GPU once, keep only the fastest API for each vendor.
    """
    kind_by_vendor: dict[int, str] = {}
    members = {}
    for device, speed in ranked(wanted, card).items():
        fastest_kind = kind_by_vendor.setdefault(device.vendor, device.kind)
        if device.kind == fastest_kind:
            members[device] = speed
    return members


def batch_speeds(wanted: str, card: Card | None = None) -> list[float]:
    """Return the speeds of the devices that share a batch, indexed by slot. Waits for the timing to finish."""
    if needs_timing(wanted):
        gpu_speeds(card).result()
    return list(batch_devices(wanted, card).values())
