"""Guards that hold each pixel of the result to the source around it: grey stays grey, and flat colour flat."""

from abc import abstractmethod
from dataclasses import replace

import cv2
import numpy as np

from enlarger.core.geometry import Box
from enlarger.core.images import vips
from enlarger.core.images.picture import Colours, Frame
from enlarger.core.pipeline.stages.guard import Guard, part, square
from enlarger.core.progress import Progress

_SHADES = 5
_FLAT_REACH = 2
_BLOCK_REACH = 10
"""A flat block of a JPEG, 16 pixels wide in its colours, is damage and must not count as flat colour."""


class _Bound(Guard):
    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        self._each_tile(region, self._hold, progress)
        return frame

    @abstractmethod
    def _hold(self, tile: Box) -> None: ...


class KeepGrey(_Bound):
    @property
    def applies(self) -> bool:
        return self.context.guarded and self._source.bands == 3

    def _hold(self, tile: Box) -> None:
        box = self._around(tile, _FLAT_REACH)
        red, green, blue = cv2.split(vips.levels(self._source, box))
        chroma = cv2.dilate(cv2.max(cv2.absdiff(red, green), cv2.absdiff(blue, green)), square(_FLAT_REACH))
        is_grey = np.uint8(1) * (part(chroma, box, tile) <= 1)  # lossy WebP stores grey one level off
        found = Box(*cv2.boundingRect(is_grey))
        if not found.size.area:
            return
        where = cv2.resize(is_grey[found.slices], found.size.times(self._factor), interpolation=cv2.INTER_NEAREST)
        with self._result.changing(found.shifted(tile.left, tile.top).times(self._factor)) as result:
            cv2.copyTo(cv2.cvtColor(cv2.cvtColor(result, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB), where, dst=result)


class KeepFlat(_Bound):
    """No pixel may leave the range of the source around it by more than that range's width."""

    @property
    def applies(self) -> bool:
        return self.context.guarded and not self.context.reading.kind.has_hard_edges

    def _hold(self, tile: Box) -> None:
        least, most = self._range(tile, _FLAT_REACH + round(_BLOCK_REACH * self.context.damage.deblock))
        width = most - least
        self._clamp(tile, np.atleast_3d(cv2.subtract(least, width)), np.atleast_3d(cv2.add(most, width)))


class KeepHardEdges(_Bound):
    """Where edges were never smoothed, each colour is there in full, and anything beyond it is a halo."""

    @property
    def applies(self) -> bool:
        return self.context.guarded and self.context.reading.kind.has_hard_edges

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        return replace(super().make(frame, region, progress), colours=Colours.FLAT)

    def _hold(self, tile: Box) -> None:
        """A few shades are enough to smooth an outline. More would be faint ripples, and most of the file's bytes."""
        least, most = self._range(tile, 1)
        self._clamp(tile, least, most)
        first = self._widened(least.astype(np.float32))
        step = self._widened(np.maximum(most - least, 1) / np.float32(_SHADES))
        with self._result.changing(tile.times(self._factor)) as result:
            rows = self._by_source_row(result)
            shades = rows - first  # in place from here on, as a tile's floats are large
            shades /= step
            np.rint(shades, out=shades)
            shades *= step
            shades += first
            rows[:] = np.rint(shades, out=shades)


class KeepWithinNeighbours(_Bound):
    """For alpha, where any ringing would show as a fringe or a hole."""

    @property
    def applies(self) -> bool:
        return True

    def _hold(self, tile: Box) -> None:
        self._clamp(tile, *self._range(tile, 1))
