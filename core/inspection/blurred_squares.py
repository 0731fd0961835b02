"""Finding pixels that were enlarged to squares and then compressed, so that they no longer repeat exactly."""

import numpy as np
from numpy.typing import NDArray

_SMALLEST, _LARGEST = 2, 3.4
"""Larger squares are likely to be meant, as in a screenshot of a game."""
_JPEG_BLOCK = 8
_LEAST_LENGTH, _LEAST_BEAT = 64, 0.35
_AROUND = 9
_FREQUENCIES = 4096


def side(rows: NDArray[np.uint8], columns: NDArray[np.uint8]) -> int:
    """Of the squares, to the nearest pixel; or 1. The steps along these lines must keep the same beat both ways."""
    across, down = _period(rows), _period(columns)
    return round(across) if abs(across - down) < 0.02 else 1


def _period(lines: NDArray[np.uint8]) -> float:
    if lines.shape[1] < _LEAST_LENGTH:
        return 1
    steps = np.abs(np.diff(lines[:, :_FREQUENCIES, 1].astype(np.float32))).mean(0)
    usual = np.convolve(steps, np.ones(_AROUND) / _AROUND, "same")
    beats = np.abs(np.fft.rfft((steps - usual) / (usual + 1), _FREQUENCIES)) * 2 / len(steps)
    # Squares also beat at multiples of their frequency, and so do a JPEG's blocks.
    strong = np.flatnonzero(beats > max(_LEAST_BEAT, 0.7 * beats.max()))
    if not strong.size or beats[_FREQUENCIES // _JPEG_BLOCK] > beats.max() / 2:
        return 1
    lowest = strong[strong < 1.1 * strong[0] + 1]
    period = _FREQUENCIES / max(1, int(lowest[beats[lowest].argmax()]))
    return period if _SMALLEST <= period <= _LARGEST else 1
