"""A GPU works on the next tile while the last is handled. torch on the CPU stands in for it."""

import threading

import pytest

from enlarger.core.backends import devices, torch_backends
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.torch_runner import TorchRunner
from enlarger.core.engine.engine import Engine
from enlarger.core.engine.sources import ArraySource
from enlarger.core.errors import Cancelled
from enlarger.core.progress import ignore_progress
from fake_devices import CARD
from support import by_torch, decibels, floats, lively, photo, wait_for

PIXELS = floats(photo(80, 16))
TILES = 5


class StandIn:
    """Logs when each pass takes the device and leaves it. `on_device` and `checking` run before and after it leaves."""

    bytes_per_pixel = 1

    def __init__(self, on_device=lambda number, progress: None, checking=lambda number: None):
        self.network = lively("compact", scale=2, depth=1, width=8)
        self.log, self._on_device, self._checking = [], on_device, checking
        backends = Backend("stand-in", CARD, lambda _: self), torch_backends.full(devices.CPU)
        self.engine = Engine(self.network, backends, tile=16)

    @property
    def passes(self):
        return self.log.count("takes")

    def run(self, pixels, means, progress):
        number = self.passes
        self.log.append("takes")
        try:
            self._on_device(number, progress)
            output = TorchRunner(self.network, "cpu").run(pixels, means, ignore_progress)
        finally:
            self.log.append("leaves")
        progress(1)
        self._checking(number)
        return output


def test_the_next_tile_runs_while_the_last_is_stored():
    gpu, source = StandIn(), ArraySource(PIXELS)
    for stored, _ in enumerate(gpu.engine.tiles(source, source.size.box, None, ignore_progress)):
        wait_for(lambda stored=stored: gpu.passes == min(TILES, stored + 2), 20)
    assert gpu.passes == TILES


def test_the_next_tile_runs_while_the_last_is_checked():
    gpu = StandIn(checking=lambda number: wait_for(lambda: gpu.passes >= min(TILES, number + 2), 20))
    gpu.engine.enlarge(PIXELS)
    assert gpu.engine.notes == []


def test_one_tile_at_a_time_holds_the_devices_memory():
    gpu = StandIn()
    gpu.engine.enlarge(PIXELS)
    assert gpu.log == ["takes", "leaves"] * TILES


@pytest.mark.parametrize("stage", ["on_device", "checking"])
@pytest.mark.parametrize("failing", [0, 2, TILES - 1])
def test_a_failure_with_a_tile_ahead_loses_no_tile(stage, failing):
    gpu = StandIn(**{stage: lambda number, *_: 1 / (number != failing)})
    assert decibels(gpu.engine.enlarge(PIXELS), by_torch(gpu.network, PIXELS).clip(0, 1)) > 100
    assert gpu.engine.backend.device == devices.CPU


def test_cancelling_stops_the_running_tile_and_starts_no_other():
    running = threading.Event()

    def endless(_, progress):
        running.set()
        wait_for(lambda: progress(0.5), 20)

    def cancel(_):
        if running.is_set():
            raise Cancelled

    gpu = StandIn(endless)
    with pytest.raises(Cancelled):
        gpu.engine.enlarge(PIXELS, cancel)
    wait_for(lambda: "leaves" in gpu.log, 10)
    assert gpu.passes == 1
