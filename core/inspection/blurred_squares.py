"""Finding pixels that were enlarged to squares and then compressed, so that they no longer repeat exactly."""

import numpy as np
from numpy.typing import NDArray

_SMALLEST, _LARGEST = 2, 3.4
"""Larger squares are probably deliberate, as in a screenshot of a game."""
_JPEG_BLOCK = 8
_LEAST_LENGTH, _LEAST_PEAK = 64, 0.35
_MEAN_WINDOW = 9
_FREQUENCIES = 4096


def side(rows: NDArray[np.uint8], columns: NDArray[np.uint8]) -> int:
    """The squares' side to the nearest pixel, or 1. Edges must recur with the same period across and down."""
    across, down = _period(rows), _period(columns)
    return round(across) if abs(across - down) < 0.02 else 1


def _period(lines: NDArray[np.uint8]) -> float:
    """The distance at which edges recur along the lines, from the spectrum of their steps; 1 if there is none."""
    if lines.shape[1] < _LEAST_LENGTH:
        return 1
    steps = np.abs(np.diff(lines[:, :_FREQUENCIES, 1].astype(np.float32))).mean(0)
    local_mean = np.convolve(steps, np.ones(_MEAN_WINDOW) / _MEAN_WINDOW, "same")
    spectrum = np.abs(np.fft.rfft((steps - local_mean) / (local_mean + 1), _FREQUENCIES)) * 2 / len(steps)
    # Squares also give peaks at multiples of their frequency, and so do a JPEG's blocks.
    strong = np.flatnonzero(spectrum > max(_LEAST_PEAK, 0.7 * spectrum.max()))
    if not strong.size or spectrum[_FREQUENCIES // _JPEG_BLOCK] > spectrum.max() / 2:
        return 1
    lowest = strong[strong < 1.1 * strong[0] + 1]
    period = _FREQUENCIES / max(1, int(lowest[spectrum[lowest].argmax()]))
    return period if _SMALLEST <= period <= _LARGEST else 1
