"""What a way of running networks says about itself."""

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
    """It may raise anything, and so may its runner: the engine then moves on to the next back end."""
    runs: Callable[[Descriptor], bool] = lambda network: True
    installed: Callable[[], bool] = lambda: True
    exact: bool = True
    """False if it computes with less than float32, which is enough only for 8-bit results."""

    @property
    def memory(self) -> int:
        return self.device.memory()
