"""Array types for pictures with levels from 0 to 255, which scoring and training use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Levels = NDArray[Any]
"""An array of any numeric type. Its values may be unrounded or out of range."""
Bytes = NDArray[np.uint8]


def to_bytes(levels: Levels) -> Bytes:
    return (levels + 0.5).clip(0, 255).astype(np.uint8)
