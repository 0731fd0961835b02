"""Telling a fine weave from noise. Noise is everywhere, so a picture's calmest places limit how much it can have."""

import math

import numpy as np
from numpy.typing import NDArray

_CELL = 8
_UNCLIPPED = (16, 240)
_FLAT = 0.5
"""A cell with less is a border or a caption, which says nothing of the photograph."""
_CALMEST_PERCENT = 5
_MARGIN = 5
"""Clumped noise hardly shows at the finest scale."""


def most_noise(patches: NDArray[np.uint8]) -> float:
    """As a sigma, of 255."""
    count, rows, columns = len(patches), patches.shape[1] // _CELL, patches.shape[2] // _CELL
    whole = patches[:, : rows * _CELL, : columns * _CELL, :3].astype(np.float32)
    cells = whole.reshape(count, rows, _CELL, columns, _CELL, 3).swapaxes(2, 3).reshape(-1, _CELL, _CELL, 3)
    diagonal = (cells[:, ::2, ::2] - cells[:, 1::2, ::2] - cells[:, ::2, 1::2] + cells[:, 1::2, 1::2]) / 2
    sigmas, tones = np.sqrt(np.square(diagonal).mean((1, 2, 3))), cells.mean((1, 2, 3))
    darkest, lightest = _UNCLIPPED
    telling = sigmas[(sigmas > _FLAT) & (tones > darkest) & (tones < lightest)]
    return _MARGIN * float(np.percentile(telling, _CALMEST_PERCENT)) if telling.size else math.inf
