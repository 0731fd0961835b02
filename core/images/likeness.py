"""Telling an edit of a picture from another picture, whatever their sizes. In doubt, they are different."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, formats, resample
from enlarger.core.images.picture import Frame
from enlarger.core.images.read import open_picture

_CELLS = 8
"""Along each side. A retouch spoils a few, while another page of the same book differs in most."""
_SMALLEST_CELL, _LARGEST_CELL = 2, 48
_LEAST_CONTRAST, _LEAST_CORRELATION, _LEAST_SHARE = 1.0, 0.85, 0.75


def alike(source: Path, result: Path, kept: Box | None = None) -> bool:
    """Whether every frame has the same fine detail in most places. Tone and colour do not count."""
    try:
        one, other = open_picture(source), open_picture(result)
        if kept:
            if any(kept.within(size.box) != kept for size in one.sizes):
                return False
            one = one.cropped([kept] * len(one.sizes))
        if formats.CBZ in (one.format, other.format) or len(one.sizes) != len(other.sizes):
            return False
        return all(map(_frames_alike, one.frames(), other.frames()))
    except (EnlargerError, OSError):
        return False


def _frames_alike(first: Frame, second: Frame) -> bool:
    # At half the smaller one's resolution, where enlarging and repairing leave no trace.
    cell = min(*first.size, *second.size) // (2 * _CELLS)
    cell = min(max(cell, _SMALLEST_CELL), _LARGEST_CELL)
    one, other = _detail(first, cell), _detail(second, cell)
    contrasts = np.sqrt(np.mean(one**2, axis=1)), np.sqrt(np.mean(other**2, axis=1))
    textured = np.maximum(*contrasts) > _LEAST_CONTRAST
    matching = np.mean(one * other, axis=1) > _LEAST_CORRELATION * contrasts[0] * contrasts[1]
    matching &= np.minimum(*contrasts) > _LEAST_CONTRAST / 2
    return bool(textured.any() and matching[textured].mean() >= _LEAST_SHARE)


def _detail(frame: Frame, cell: int) -> NDArray[np.float32]:
    """What is left of its brightness without the broad shapes, as a row for each cell."""
    side = cell * _CELLS
    small = resample.resized_picture(frame.image, Size(side, side))
    brightness = colour.eight_bit(colour.flattened(small)).cast("float").bandmean().copy_memory()
    detail = (brightness - brightness.gaussblur(1.5, precision="float")).numpy()
    return detail.reshape(_CELLS, cell, _CELLS, cell).swapaxes(1, 2).reshape(_CELLS**2, -1)
