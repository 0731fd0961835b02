"""Pictures as arrays with levels from 0 to 255, in which they are scored and damaged."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Levels = NDArray[Any]
"""Of any type, and perhaps unrounded or out of range."""
Bytes = NDArray[np.uint8]


def to_bytes(levels: Levels) -> Bytes:
    return (levels + 0.5).clip(0, 255).astype(np.uint8)
