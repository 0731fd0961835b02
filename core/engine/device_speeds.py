"""Measuring each GPU's speed relative to the CPU. Results are cached on disk until the driver or Enlarger changes.

Each architecture is timed by itself. A GPU that loses to the CPU's kernel for EIMN can be many times faster for RRDB.
"""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cache, partial

import enlarger
from enlarger.core import folders, schema, storage
from enlarger.core.backends import devices, table, timing
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.devices import Device
from enlarger.core.backends.ncnn import foreign
from enlarger.core.backends.runner import Pixels
from enlarger.core.engine import compute
from enlarger.core.engine.engine import Engine
from enlarger.core.errors import EnlargerError, log_failure
from enlarger.core.models import library, loading
from enlarger.core.models.cards import Card, Role
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.progress import ignore_progress
from enlarger.core.tasks.thread import Priority

VERSION = 1
FAILURE_CACHE_SECONDS = 24 * 3600
_ROUNDS = 3
_MIN_TIMED_SECONDS = 0.1

Speeds = dict[Device, float]
"""Each device's speed as a multiple of the CPU's. A GPU that failed, or cannot run the network, has 0."""


@dataclass(frozen=True)
class _Timing:
    speed: float
    time: float
    """When the measurement was made, in seconds since the epoch."""


@dataclass(frozen=True)
class Workload:
    """The networks that share one ranking of the devices."""

    name: str
    card: Card = field(compare=False)
    """The model that is timed for them all."""

    @classmethod
    def of(cls, card: Card | None) -> "Workload":
        """With no card, or one that is no network, this is EIMN's workload, which has an empty name."""
        if card is None or not card.is_network or card.architecture in ("eimn", "steered-eimn"):
            return cls("", library.default(Role.CLEAN))
        return cls(card.weights[0].sha256 if card.architecture == foreign.ARCHITECTURE else card.architecture, card)

    def load(self) -> Descriptor:
        return loading.load(self.card, max(each.scale for each in self.card.weights if library.is_present(each)))


def of_real_gpus(card: Card | None = None) -> Speeds:
    """Return the speed of each hardware GPU for a model, timing those that are not in the cache."""
    try:
        workload = Workload.of(card)
        keys = {gpu: _key(gpu, workload) for gpu in devices.real_gpus()}
        timings = _load_cache() if keys else {}
        if unknown := [gpu for gpu, key in keys.items() if key not in timings]:
            network = workload.load()
            on_the_cpu = cache(partial(seconds_per_pixel, network, devices.CPU))
            for gpu in unknown:
                timings[keys[gpu]] = _Timing(_speed(network, gpu, on_the_cpu), time.time())
            _save_cache(timings)
        return {gpu: timings[key].speed for gpu, key in keys.items()}
    except Exception as error:  # with no speeds, `auto` uses the CPU
        log_failure("Timing the devices", error)
        return {}


def seconds_per_pixel(network: Descriptor, device: Device) -> float:
    """Time `network` on `device`, taking the best of a few passes. The time includes the usual checks and copying."""
    engine = Engine(network, _backends_on(device, network))

    def time_once(pixels: Pixels) -> float:
        if device != devices.CPU:
            return timing.time_pass(engine.enlarge, pixels, ignore_progress)
        # Time the CPU on the compute thread, because a preview running in parallel would make it look slow.
        return compute.run(partial(timing.time_pass, engine.enlarge, pixels), Priority.TIMING)

    return timing.seconds_per_pixel(lambda pixels: min(time_once(pixels) for _ in range(_ROUNDS)), _MIN_TIMED_SECONDS)


def _backends_on(device: Device, network: Descriptor) -> list[Backend]:
    return [backend for backend in table.on(device) if backend.runs(network)]


def _speed(network: Descriptor, gpu: Device, on_the_cpu: Callable[[], float]) -> float:
    try:
        return on_the_cpu() / seconds_per_pixel(network, gpu) if _backends_on(gpu, network) else 0
    except EnlargerError as error:
        log_failure(gpu.title, error)
        return 0


def _key(device: Device, workload: Workload) -> str:
    return f"{device.name} {device.title}, {device.driver}, Enlarger {enlarger.__version__} {workload.name}".rstrip()


def _load_cache() -> dict[str, _Timing]:
    """Return the cached timings, or none if the file is unreadable. Failures expire: the GPU may have been full."""
    try:
        stored = json.loads(folders.device_speeds().read_bytes())
        storage.require_version(stored["version"], VERSION)
        timings = {key: schema.parse(_Timing, entry) for key, entry in stored["devices"].items()}
    except (OSError, ValueError, TypeError, KeyError, AttributeError, EnlargerError):
        return {}
    recently = time.time() - FAILURE_CACHE_SECONDS
    return {key: entry for key, entry in timings.items() if entry.speed or entry.time > recently}


def _save_cache(timings: dict[str, _Timing]) -> None:
    stored = {"version": VERSION, "devices": {key: asdict(entry) for key, entry in timings.items()}}
    with suppress(OSError), storage.replacing(folders.device_speeds()) as temporary:
        temporary.write_text(json.dumps(stored, indent=2), encoding="utf-8")
