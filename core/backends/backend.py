"""The description of a back end: its device, the networks that it supports, and how to start it."""

from collections.abc import Callable
from dataclasses import dataclass

from enlarger.core.backends.device import Device
from enlarger.core.backends.runner import Runner
from enlarger.core.networks.descriptor import Descriptor


@dataclass(frozen=True)
class Backend:
    name: str
    device: Device
    start: Callable[[Descriptor], Runner]
    """Makes a runner for a network. If this or the runner raises anything, the engine tries the next back end."""
    runs: Callable[[Descriptor], bool] = lambda network: True
    """Returns whether the back end supports a network."""
    installed: Callable[[], bool] = lambda: True
    exact: bool = True
    """False if the back end computes in less than float32, which is precise enough only for 8-bit results."""

    @property
    def memory(self) -> int:
        return self.device.memory()
