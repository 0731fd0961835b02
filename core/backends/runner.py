"""What the engine needs from any way of running a network."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from enlarger.core.errors import EnlargerError
from enlarger.core.progress import Progress

Pixels = NDArray[np.float32]
"""Rows, columns and RGB, nominally in [0, 1]."""

Means = tuple[NDArray[np.float32], ...]
"""What each `picture_mean` of a network gives for one picture, in order. Any runner can use any other's."""


@dataclass(frozen=True)
class Sample:
    """Patches of one size that stand in for a picture."""

    patches: NDArray[np.float32]
    columns: int = 1
    rim: int = 0
    """Pixels at the edge of each patch that do not count."""


class Runner(Protocol):
    """Runners are re-entrant: a progress callback may start another pass."""

    bytes_per_pixel: int

    def measure(self, sample: Sample, progress: Progress) -> Means: ...

    def run(self, pixels: Pixels, means: Means | None, progress: Progress) -> Pixels:
        """One unclamped pass. Without `means`, the pixels are taken to be the whole picture."""
        ...


@runtime_checkable
class Paced(Protocol):
    """A runner whose device must not be given too much at once, whatever its memory."""

    def most_pixels(self, progress: Progress) -> int:
        """In a tile with its halo. Finding out can be slow, and it may fall after a `Fault`."""
        ...


class Fault(EnlargerError):
    """A device crashed, hung or gave a wrong tile. Smaller tiles may help, and another precision will not."""
