"""A fixture that gives the computer fake GPUs."""

import pytest

from enlarger.core.backends import finding, table
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.torch_runner import TorchRunner
from enlarger.core.engine import device_speeds, engines, ranking
from enlarger.core.errors import EnlargerError
from enlarger.core.models import files, library
from support import lively


@pytest.fixture
def computer(monkeypatch):
    """Returns a function that sets up fake GPUs of given speeds, and returns the list of devices that get timed.

    `rrdb_speeds` replaces some of them for RRDB. torch on the CPU stands in for each GPU.
    """

    def stand_in(device):
        return Backend(f"stand-in on {device.name}", device, lambda network: TorchRunner(network, "cpu"))

    def start(speeds, rrdb_speeds=None):
        timed = []

        def seconds_per_pixel(network, device):
            timed.append(device)
            if network.architecture == "rrdb" and device in (rrdb_speeds or {}):
                return 1 / rrdb_speeds[device]
            if not speeds.get(device, 1):
                raise EnlargerError("It failed")
            return 1 / speeds.get(device, 1)

        for kind in ("cuda", "mps", "vulkan"):
            monkeypatch.setattr(finding, kind, lambda kind=kind: tuple(gpu for gpu in speeds if gpu.kind == kind))
        monkeypatch.setattr(ranking, "_timing_outcomes", {})
        monkeypatch.setattr(device_speeds, "seconds_per_pixel", seconds_per_pixel)
        return timed

    monkeypatch.setattr(finding, "may_have_a_gpu", lambda: True)
    monkeypatch.setattr(table, "ON_GPUS", dict.fromkeys(table.ON_GPUS, (stand_in,)))
    yield start
    engines._engine.cache_clear()


@pytest.fixture
def rrdb(tmp_path):
    """The card of a small RRDB."""
    files.save(tmp_path / "rrdb.safetensors", lively("rrdb", blocks=1, width=8, growth=4), files.Label())
    return library.find(str(tmp_path / "rrdb.safetensors"))
