"""Whatever a model does, tone and colour stay the source's."""

import math
from dataclasses import astuple
from functools import cached_property, partial

import cv2
import numpy as np

from enlarger.core.geometry import Box
from enlarger.core.images import vips
from enlarger.core.images.picture import Frame
from enlarger.core.images.vips import Levels
from enlarger.core.pipeline.canvas import Canvas
from enlarger.core.pipeline.stages.guard import Guard, part, square
from enlarger.core.progress import Progress

_DOUBT_AT_EDGES = 0.01
_EDGE_REACH = 2


class KeepTone(Guard):
    """Adds back what the result, shrunk and blurred, lacks of the source."""

    def needs(self, region: Box) -> Box:
        return super().needs(region).grown((self._reach + 1) * self._factor)

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        corrections = self._map(region.grown(self._factor), self._source.bands, self._corrections, progress)
        self._each_tile(region, partial(self._correct, corrections), progress)
        return frame

    @cached_property
    def _sigma(self) -> float:
        """Wider for a damaged picture, or its blotches and its blur would come back too."""
        return 1.5 + 6 * max(astuple(self.context.damage))

    @property
    def _reach(self) -> int:
        return math.ceil(2.5 * self._sigma)

    def _corrections(self, tile: Box) -> Levels:
        box, no_change = self._around(tile, self._reach), self._no_change
        source = vips.levels(self._source, box)
        blurred = cv2.GaussianBlur(self._lacking(source, box), (2 * self._reach + 1,) * 2, self._sigma)
        edges = cv2.morphologyEx(source, cv2.MORPH_GRADIENT, square(_EDGE_REACH))
        # Less what the way of shrinking explains at edges, and rounded toward zero: a faithful model is left alone.
        lacking, doubt = part(blurred, box, tile), part(edges, box, tile) * np.float32(_DOUBT_AT_EDGES)
        sure = lacking - np.minimum(np.maximum(lacking, -doubt), doubt)
        return np.asarray(np.trunc(sure).clip(-no_change, no_change - 1) + no_change, source.dtype)

    def _correct(self, corrections: Canvas, tile: Box) -> None:
        box, factor, no_change = self._around(tile, 1), self._factor, self._no_change
        levels, region = corrections.read(box), tile.times(factor)
        if (levels == no_change).all():
            return
        enlarged = cv2.resize(levels, box.size.times(factor), interpolation=cv2.INTER_LINEAR)
        with self._result.changing(region) as result:
            cv2.addWeighted(result, 1, part(enlarged, box.times(factor), region), 1, -no_change, dst=result)
