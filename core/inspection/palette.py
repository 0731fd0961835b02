"""Recognising pictures whose pixels were placed one by one from a few colours: pixel art, dither, unsmoothed text.

These go by exact colours, so a copy that was saved with loss is an ordinary picture.
"""

from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from enlarger.core.inspection.reading import Kind

_MOST_COLOURS = 256
_BOLD_STEP = 48
"""Of 255. Outlines and lettering jump by more; the contours of a photograph in few colours seldom do."""
_CELL, _AREA = 6, 13
_LARGEST_ICON = 32


def repeats(lines: NDArray[Any]) -> int:
    """How often each pixel is repeated along these lines, if a picture was enlarged to squares; otherwise 1."""
    changes = np.flatnonzero((lines[:, 1:] != lines[:, :-1]).any((0, 2)))
    if len(changes) < 6:
        return 1
    gaps = np.diff(changes)
    # At a factor that is not whole, some squares are one pixel wider. Wider gaps are runs of one colour.
    return int(gaps.min()) if np.mean(gaps <= gaps.min() + 1) > 0.3 else 1


def kind_of(patches: NDArray[np.uint8], *, squared: bool) -> Kind | None:
    """`patches` are RGBA. `squared` says that they stand for pixels which someone had enlarged to squares."""
    pixels = _Pixels(patches)
    if min(patches.shape[1:3]) < 3 or not 1 < len(np.unique(pixels.codes)) <= _MOST_COLOURS:
        return None
    if pixels.is_dithered:
        return Kind.DITHERED
    if not pixels.has_hard_edges:
        return None
    return Kind.UNSMOOTHED_TEXT if pixels.is_ink_on_paper and not squared else Kind.PIXEL_ART


class _Pixels:
    def __init__(self, patches: NDArray[np.uint8]) -> None:
        visible = np.where(patches[..., 3:] > 0, patches, 0)
        self._levels = visible.astype(np.int16)
        self.codes = np.ascontiguousarray(visible).view(np.uint32)[..., 0]

    def _steps(self, apart: int = 1) -> list[NDArray[np.int16]]:
        """Differences across and down, each along its third axis."""
        return [each[:, :, apart:] - each[:, :, :-apart] for each in (self._levels, self._levels.swapaxes(1, 2))]

    @cached_property
    def _sizes(self) -> NDArray[np.int16]:
        return np.concatenate([np.abs(steps).max(-1).ravel() for steps in self._steps()])

    @property
    def is_dithered(self) -> bool:
        """Speckle that fills whole areas, where the next pixel differs about as much as the one beyond it."""
        if min(self.codes.shape[1:]) < _AREA:
            return False
        near, far = (np.mean([np.abs(steps).mean() for steps in self._steps(apart)]) for apart in (1, 2))
        if near < 0.85 * far or self._sizes[self._sizes > 0].mean() < 6:
            return False
        busy = np.stack([_is_busy(patch) for patch in self._levels])
        deep = np.stack([cv2.erode(patch, np.ones((_AREA, _AREA), np.uint8)) for patch in busy])
        return bool(deep.sum() > 0.4 * busy.sum())

    @property
    def has_hard_edges(self) -> bool:
        """Many steps are bold, and few pass through a blend of the colours on their two sides."""
        changes = self._sizes[self._sizes > 0]
        blends = 0
        for steps in self._steps():
            before, after = steps[:, :, :-1].astype(np.float32), steps[:, :, 1:].astype(np.float32)
            lengths = np.sqrt((before * before).sum(-1) * (after * after).sum(-1))
            blends += int(np.sum((before * after).sum(-1) > 0.98 * lengths))
        return bool(np.mean(changes >= _BOLD_STEP) > 0.35 and blends < 0.17 * len(changes))

    @property
    def is_ink_on_paper(self) -> bool:
        """Strokes with many turns, in cells that hold two colours."""
        count, height, width = self.codes.shape
        rows, columns = height // _CELL, width // _CELL
        cells = self.codes[:, : rows * _CELL, : columns * _CELL].reshape(count, rows, _CELL, columns, _CELL)
        cells = cells.swapaxes(2, 3).reshape(-1, _CELL, _CELL)
        colours = 1 + np.count_nonzero(np.diff(np.sort(cells.reshape(-1, _CELL**2)), axis=1), axis=1)
        turning = (cells[:, 1:] != cells[:, :-1]).any((1, 2)) & (cells[:, :, 1:] != cells[:, :, :-1]).any((1, 2))
        is_icon = max(height, width) <= _LARGEST_ICON
        return not is_icon and turning.sum() > 0.3 * np.sum(colours > 1) and bool(np.mean(colours[turning] == 2) > 0.85)


def _is_busy(patch: NDArray[np.int16]) -> NDArray[np.uint8]:
    """1 where the pixels around are not all alike."""
    return np.asarray(cv2.morphologyEx(patch, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)).any(-1), np.uint8)
