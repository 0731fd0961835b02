"""Recognising pictures whose pixels were placed one by one from a few colours: pixel art, dither, unsmoothed text.

The checks use exact colours, so a copy that was saved with loss is an ordinary picture.
"""

from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from enlarger.core.inspection.measurements import Kind

_MOST_COLOURS = 256
_BOLD_STEP = 80
"""In levels of 255. Outlines and lettering jump by more; the contours of a photograph in few colours seldom do."""
_CELL, _AREA = 6, 13
_LARGEST_ICON = 32
_LEAST_FINENESS_OF_ART = 0.57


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
    if min(patches.shape[1:3]) < 3 or not 1 < pixels.colours <= _MOST_COLOURS:
        return None
    if pixels.is_dithered:
        return Kind.DITHERED
    if not pixels.has_hard_edges:
        return None
    is_icon = max(patches.shape[1:3]) <= _LARGEST_ICON
    if squared or is_icon or pixels.is_all_rectangles:
        return Kind.PIXEL_ART
    # With four colours or fewer, a photograph's contours are bold too.
    looks_drawn = pixels.colours > 4 and pixels.fineness > _LEAST_FINENESS_OF_ART
    is_cut_out = not patches[..., 3].all()
    is_art = (looks_drawn or is_cut_out) and not pixels.is_ink_on_paper
    return Kind.PIXEL_ART if is_art else Kind.UNSMOOTHED_TEXT


def is_fine(patches: NDArray[np.uint8]) -> bool:
    return _Pixels(patches).fineness > _LEAST_FINENESS_OF_ART


class _Pixels:
    def __init__(self, patches: NDArray[np.uint8]) -> None:
        self._patches = np.where(patches[..., 3:] > 0, patches, 0)
        self._codes = np.ascontiguousarray(self._patches).view(np.uint32)[..., 0]
        self.colours = 1 + np.count_nonzero(np.diff(np.sort(self._codes, axis=None)))

    @cached_property
    def _levels(self) -> NDArray[np.int16]:
        """Colours premultiplied by alpha, so that a soft rim counts as a blend like any other."""
        levels = self._patches.astype(np.int16)
        levels[..., :3] = self._patches[..., :3] * (self._patches[..., 3:] / np.float32(255))
        return levels

    def _steps(self, apart: int = 1) -> list[NDArray[np.int16]]:
        """Differences across and down, each along its third axis."""
        return [each[:, :, apart:] - each[:, :, :-apart] for each in (self._levels, self._levels.swapaxes(1, 2))]

    @cached_property
    def _changes(self) -> NDArray[np.int16]:
        """The size of each step between neighbours that differ."""
        sizes = np.concatenate([np.abs(steps).max(-1).ravel() for steps in self._steps()])
        return sizes[sizes > 0]

    @cached_property
    def fineness(self) -> float:
        """How much the next pixel differs, against the one beyond it: 0.5 for large shapes, 1 or more for speckle."""
        near, far = (sum(np.abs(steps).mean() for steps in self._steps(apart)) for apart in (1, 2))
        return float(near / max(far, 1e-9))

    @property
    def is_dithered(self) -> bool:
        """Speckle that fills whole areas with a few colours. Sand or cloth has a new shade at nearly every pixel."""
        if min(self._codes.shape[1:]) < _AREA or self.fineness < 0.85 or self._changes.mean() < 6:
            return False
        if self._cells[0].mean() > _CELL**2 / 2:
            return False
        busy = np.stack([_is_busy(patch) for patch in self._levels])
        deep = np.stack([cv2.erode(patch, np.ones((_AREA, _AREA), np.uint8)) for patch in busy])
        return bool(deep.sum() > 0.4 * busy.sum())

    @property
    def has_hard_edges(self) -> bool:
        """Many steps are bold, and few pass through a blend of the colours on their two sides."""
        blends = 0
        for steps in self._steps():
            before, after = steps[:, :, :-1].astype(np.float32), steps[:, :, 1:].astype(np.float32)
            lengths = np.sqrt((before * before).sum(-1) * (after * after).sum(-1))
            blends += int(np.sum((before * after).sum(-1) > 0.9 * lengths))
        changes = self._changes
        return bool(np.sum(changes >= _BOLD_STEP) > 0.35 * len(changes) and blends < 0.2 * len(changes))

    @cached_property
    def _cells(self) -> tuple[NDArray[np.intp], NDArray[np.bool]]:
        """For each small cell, its number of colours, and whether an edge turns or slants in it."""
        count, height, width = self._codes.shape
        rows, columns = height // _CELL, width // _CELL
        cells = self._codes[:, : rows * _CELL, : columns * _CELL].reshape(count, rows, _CELL, columns, _CELL)
        cells = cells.swapaxes(2, 3).reshape(-1, _CELL, _CELL)
        colours = 1 + np.count_nonzero(np.diff(np.sort(cells.reshape(-1, _CELL**2)), axis=1), axis=1)
        turning = (cells[:, 1:] != cells[:, :-1]).any((1, 2)) & (cells[:, :, 1:] != cells[:, :, :-1]).any((1, 2))
        return colours, turning

    @property
    def is_all_rectangles(self) -> bool:
        colours, turning = self._cells
        return bool(turning.sum() <= 0.2 * np.sum(colours > 1))

    @property
    def is_ink_on_paper(self) -> bool:
        colours, turning = self._cells
        return bool(np.mean(colours[turning] == 2) > 0.85)


def _is_busy(patch: NDArray[np.int16]) -> NDArray[np.uint8]:
    """1 where the pixels around are not all alike."""
    return np.asarray(cv2.morphologyEx(patch, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)).any(-1), np.uint8)
