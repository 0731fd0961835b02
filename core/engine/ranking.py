"""Which devices to use, and in what order. GPUs are timed against the CPU once for each driver, in the background."""

import json
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import asdict, dataclass

import enlarger
from enlarger.core import folders, schema, storage
from enlarger.core.backends import devices, table
from enlarger.core.backends.devices import Device
from enlarger.core.backends.probe import probe
from enlarger.core.engine import compute
from enlarger.core.engine.engine import Engine
from enlarger.core.errors import EnlargerError, log_failure
from enlarger.core.models import library, loading
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.progress import Progress, unwatched
from enlarger.core.tasks.thread import Priority, Task, TaskThread

VERSION = 1
SECONDS_TO_REMEMBER_A_FAILURE = 24 * 3600
_MODEL, _SCALE = "eimn-mini", 4
_SIDES, _LONG_ENOUGH, _ROUNDS = (64, 128, 256, 512), 0.1, 3

Speeds = dict[Device, float]
"""As multiples of the CPU's, and 0 for a GPU that failed."""


@dataclass(frozen=True)
class _Verdict:
    speed: float
    time: float


_starting = threading.Lock()
_surveys: list[Future[Speeds]] = []


def survey() -> Future[Speeds]:
    """The speed of each real GPU. The first call starts the work, and none waits for it."""
    with _starting:
        if not _surveys:
            task, thread = Task(lambda _: _speeds()), TaskThread("survey")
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
    kinds: dict[int, str] = {}
    return {
        device: speed
        for device, speed in ranked(wanted).items()
        if kinds.setdefault(device.vendor, device.kind) == device.kind
    }


def speeds_of_team(wanted: str) -> list[float]:
    """By seat. It waits for the survey."""
    if needs_survey(wanted):
        survey().result()
    return list(team(wanted).values())


def seconds_a_pixel(network: Descriptor, device: Device) -> float:
    """The best of a few passes, with whatever checks and copying real work has there."""
    backends = [backend for backend in table.suited_to(network, device) if backend.device == device]
    engine = Engine(network, backends)

    def timed(side: int, progress: Progress = unwatched) -> float:
        """Less the time of any preview that overtakes it."""
        pixels, pauses = probe(side), []

        def giving_way(fraction: float) -> None:
            paused = time.perf_counter()
            progress(fraction)
            pauses.append(time.perf_counter() - paused)

        start = time.perf_counter()
        engine.enlarge(pixels, giving_way)
        return time.perf_counter() - start - sum(pauses)

    def undisturbed(side: int) -> float:
        """The CPU is timed on the compute thread, since a preview beside it would make it look slow."""
        on_the_cpu = device == devices.CPU
        return compute.run(lambda progress: timed(side, progress), Priority.TIMING) if on_the_cpu else timed(side)

    for side in _SIDES:
        seconds = min(undisturbed(side) for _ in range(_ROUNDS))
        if seconds > _LONG_ENOUGH:
            break
    return seconds / side**2


def _speeds() -> Speeds:
    try:
        gpus = devices.real_gpus()
        verdicts = _remembered() if gpus else {}
        if unknown := [gpu for gpu in gpus if _key(gpu) not in verdicts]:
            speed_of = _against_the_cpu()
            verdicts |= {_key(gpu): _Verdict(speed_of(gpu), time.time()) for gpu in unknown}
            _remember(verdicts)
        return {gpu: verdicts[_key(gpu)].speed for gpu in gpus}
    except Exception as error:  # the CPU is always there
        log_failure("Timing the devices", error)
        return {}


def _against_the_cpu() -> Callable[[Device], float]:
    network = loading.load(library.listed(_MODEL), _SCALE)
    on_the_cpu = seconds_a_pixel(network, devices.CPU)

    def speed_of(gpu: Device) -> float:
        try:
            return on_the_cpu / seconds_a_pixel(network, gpu)
        except EnlargerError as error:
            log_failure(gpu.title, error)
            return 0

    return speed_of


def _key(device: Device) -> str:
    return f"{device.name} {device.title}, {device.driver}, Enlarger {enlarger.__version__}"


def _remembered() -> dict[str, _Verdict]:
    """Whatever cannot be read is measured again. So is a failure, in time: the card may only have been full."""
    try:
        stored = json.loads(folders.device_speeds().read_bytes())
        storage.require_version(stored["version"], VERSION)
        verdicts = {key: schema.parse(_Verdict, entry) for key, entry in stored["devices"].items()}
    except (OSError, ValueError, TypeError, KeyError, AttributeError, EnlargerError):
        return {}
    recently = time.time() - SECONDS_TO_REMEMBER_A_FAILURE
    return {key: verdict for key, verdict in verdicts.items() if verdict.speed or verdict.time > recently}


def _remember(verdicts: dict[str, _Verdict]) -> None:
    stored = {"version": VERSION, "devices": {key: asdict(verdict) for key, verdict in verdicts.items()}}
    with suppress(OSError), storage.replacing(folders.device_speeds()) as partial:
        partial.write_text(json.dumps(stored, indent=2), encoding="utf-8")
