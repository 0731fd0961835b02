"""The interface between the engine and the back ends: a `Runner` runs one network on one device."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from enlarger.core.errors import EnlargerError
from enlarger.core.progress import Progress

Pixels = NDArray[np.float32]
"""An RGB picture of shape (height, width, 3), nominally in [0, 1]."""

Means = tuple[NDArray[np.float32], ...]
"""The result of each of a network's `picture_mean` calls for one picture, in order. All runners share this format."""


@dataclass(frozen=True)
class Sample:
    """Patches of equal size on which a picture's means are measured."""

    patches: NDArray[np.float32]
    columns: int = 1
    """How many patches make one row of their grid."""
    rim: int = 0
    """How many pixels at each edge of a patch are left out of the means."""


class Runner(Protocol):
    """Runs one network. A runner must be re-entrant, because a progress callback may start another pass."""

    bytes_per_pixel: int

    def measure(self, sample: Sample, progress: Progress) -> Means: ...

    def run(self, pixels: Pixels, means: Means | None, progress: Progress) -> Pixels:
        """Run one pass and return its unclamped output. Without `means`, `pixels` is treated as the whole picture.

        A GPU's runner reports a progress of 1 once the device is free. Another thread may then start the next pass.
        """
        ...


@runtime_checkable
class HasTileLimit(Protocol):
    """A runner that limits the tile size for a reason other than memory, such as a GPU driver's timeout."""

    def max_pixels(self, progress: Progress) -> int:
        """Return the pixel limit of a tile, halo included. The first call can be slow, and a `Fault` may lower it."""
        ...


class Fault(EnlargerError):
    """A device crashed, hung or gave a wrong tile. Smaller tiles may help, but another precision will not."""
