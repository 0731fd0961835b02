"""Tile-by-tile access to a network's input and output, for the guards.

A `region` is in the output's pixels. A `tile` or a `box` is in the input's.
"""

from collections.abc import Callable

import cv2
import numpy as np

from enlarger.core.engine import tiling
from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, vips
from enlarger.core.images.vips import Levels
from enlarger.core.pipeline.canvas import Canvas, CanvasShape
from enlarger.core.pipeline.stages.network import Network
from enlarger.core.tasks import parallel

_TILE_OF_RESULT = Size(16384, 384)
"""Wide, since a result on disk is read and written a row at a time."""
_SMALLEST_TILE = 32
_BIAS_OF_HALVING = 1 / 8
"""In levels, since OpenCV rounds halves up."""


class GuardedOutput:
    def __init__(self, network: Network, canvas: Canvas, factor: int, check: Callable[[], None]) -> None:
        """`check` is called between tiles, and may raise to cancel."""
        self.source, self.canvas, self.factor = network.source, canvas, factor
        self.no_change = (colour.peak(self.source) + 1) // 2
        """The level that stands for zero in a map of differences."""
        self._network, self._source_size, self._check = network, vips.size_of(self.source), check

    def around(self, box: Box, reach: int) -> Box:
        return box.with_context(reach, self._source_size, wrap=self._network.wrap)

    def each_tile(self, region: Box, work: Callable[[Box], None]) -> None:
        height = max(_SMALLEST_TILE, _TILE_OF_RESULT.height // self.factor)
        width = max(_SMALLEST_TILE, _TILE_OF_RESULT.area // self.factor**2 // height)
        parallel.run(work, tiling.cut(region.mapped(self._network.size, self._source_size), width, height), self._check)

    def map_around(self, region: Box, bands: int, make: Callable[[Box], Levels]) -> Canvas:
        """A map at the input's size, with a margin of one pixel. It is complete before the output is changed."""
        size = self._network.size
        region = region.padded(self.factor, size, wrap=self._network.wrap)
        shape = CanvasShape(self._source_size, region.mapped(size, self._source_size), bands, self.source.format)
        canvas = self._network.workspace.canvases.new(shape)
        self.each_tile(region, lambda tile: canvas.write(tile, make(tile)))
        return canvas

    def difference(self, source: Levels, box: Box) -> Levels:
        """`source`, which was read in `box`, minus the output shrunk to its size."""
        result, bias = self.canvas.read(box.times(self.factor)), 0.0
        if self.factor == 4:  # OpenCV halves twice in a quarter of the time that it takes to quarter
            result, bias = cv2.resize(result, box.size.times(2), interpolation=cv2.INTER_AREA), 2 * _BIAS_OF_HALVING
        shrunk = cv2.resize(result, box.size, interpolation=cv2.INTER_AREA)
        return cv2.addWeighted(source, 1, shrunk, -1, bias, dtype=cv2.CV_32F).reshape(source.shape)


def part(levels: Levels, box: Box, inner: Box) -> Levels:
    """Crops the `levels` of `box` to `inner`, and restores the axis that OpenCV drops from a single band."""
    return np.atleast_3d(levels)[inner.relative_to(box).slices]


def square(reach: int) -> Levels:
    return np.ones((2 * reach + 1, 2 * reach + 1), np.uint8)
