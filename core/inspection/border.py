"""Finding a picture inside a plain border or bars, whose clean, sharp edge says nothing of its damage."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from enlarger.core.geometry import Box, Size
from enlarger.core.inspection.sample import PATCH

_PLAIN_LEVELS, _RIPPLE_LEVELS = 4, 20
_EDGE = 8
"""Pixels on each side of the border's edge that resizing or compression may have mixed."""
_THICKER_THAN_TYPE = 16
_CROOKEDNESS, _FEWEST_LINES = 1, 5
_MOST = 0.75


def inside(rows: NDArray[np.uint8], columns: NDArray[np.uint8]) -> Box:
    """From some whole rows and columns. With no border, it is all of the picture."""
    whole = Size(rows.shape[1], columns.shape[1])
    if min(whole) <= PATCH:
        return whole.box
    left, top, right, bottom = map(_width, (rows, columns, rows[:, ::-1], columns[:, ::-1]))
    box = Box.between(left, top, whole.width - right, whole.height - bottom)
    return box if min(box.size) >= PATCH else whole.box


def _width(lines: NDArray[np.uint8]) -> int:
    """Of the border at their start: they begin in one colour, and most leave it for good at one place."""
    colour = np.median(lines[:, 0], axis=0).astype(np.int16)
    if np.quantile(_distances(lines[:, 0], colour), _MOST) > _PLAIN_LEVELS:
        return 0
    distances = _distances(lines, colour)
    differs = distances > _RIPPLE_LEVELS
    stays_so = sliding_window_view(differs, _THICKER_THAN_TYPE, axis=1).mean(-1) >= _MOST
    leaves = differs[:, : stays_so.shape[1]] & stays_so
    places = leaves.argmax(1)[leaves.any(1)]
    if len(places) < _FEWEST_LINES:
        return 0
    edge = int(np.quantile(places, 0.25))
    is_straight = np.mean(np.abs(places - edge) <= _CROOKEDNESS) > 0.5
    is_plain = edge > 0 and np.quantile(distances[:, : max(1, edge - _EDGE)], _MOST) <= _PLAIN_LEVELS
    return edge + _EDGE if is_straight and is_plain else 0


def _distances(pixels: NDArray[np.uint8], colour: NDArray[np.int16]) -> NDArray[np.int16]:
    return np.asarray(np.abs(pixels - colour).max(-1))
