"""What guards share. Each looks at the network's input, and changes its result in place, a tile at a time."""

from collections.abc import Callable
from functools import cached_property

import cv2
import numpy as np

from enlarger.core.engine import tiling
from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, vips
from enlarger.core.images.vips import Levels
from enlarger.core.pipeline.canvas import Canvas, Layout
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress
from enlarger.core.tasks import parallel

_TILE_OF_RESULT = Size(16384, 384)
"""Wide, since a result on disk is read and written a row at a time."""
_SMALLEST_TILE = 32
_BIAS_OF_HALVING = 1 / 8
"""In levels, since halves are rounded up."""


class Guard(Stage):
    """A `region` is of the result. A `tile` or a `box` is of the source."""

    @property
    def applies(self) -> bool:
        return self.context.guarded

    def needs(self, region: Box) -> Box:
        return region.aligned(self._factor)

    @property
    def _source(self) -> vips.Image:
        return self.context.network_input

    @cached_property
    def _source_size(self) -> Size:
        return vips.size_of(self._source)

    @property
    def _result(self) -> Canvas:
        assert self.context.enlarged
        return self.context.enlarged

    @property
    def _factor(self) -> int:
        return self.context.choice.factor

    @property
    def _no_change(self) -> int:
        """The level that stands for zero in a map of differences."""
        return (colour.peak(self._source) + 1) // 2

    def _under(self, region: Box) -> Box:
        return region.mapped(self.size, self._source_size)

    def _around(self, box: Box, reach: int) -> Box:
        """Only a texture goes on past its edges."""
        grown = box.grown(reach)
        return grown if self.context.options.wrap else grown.within(self._source_size.box)

    def _each_tile(self, region: Box, work: Callable[[Box], None], progress: Progress) -> None:
        height = max(_SMALLEST_TILE, _TILE_OF_RESULT.height // self._factor)
        width = max(_SMALLEST_TILE, _TILE_OF_RESULT.area // self._factor**2 // height)
        parallel.run(work, tiling.cut(self._under(region), width, height), lambda: progress(0))

    def _map(self, region: Box, bands: int, make: Callable[[Box], Levels], progress: Progress) -> Canvas:
        """What `make` gives for each tile. A guard that reads the result must do so before it changes any of it."""
        region = self.context.clipped(region, self.size)
        layout = Layout(self._source_size, self._under(region), bands, self._source.format)
        canvas = self.context.canvases.new(layout)
        self._each_tile(region, lambda tile: canvas.write(tile, make(tile)), progress)
        return canvas

    def _range(self, tile: Box, reach: int) -> tuple[Levels, Levels]:
        """The least and the most of the source within `reach` of each pixel."""
        box = self._around(tile, reach)
        source = vips.levels(self._source, box)
        return part(cv2.erode(source, square(reach)), box, tile), part(cv2.dilate(source, square(reach)), box, tile)

    def _lacking(self, source: Levels, box: Box) -> Levels:
        """What the result, shrunk, lacks of the `source` that was read in `box`."""
        result, bias = self._result.read(box.times(self._factor)), 0.0
        if self._factor == 4:  # OpenCV halves twice in a quarter of the time that it takes to quarter
            result, bias = cv2.resize(result, box.size.times(2), interpolation=cv2.INTER_AREA), 2 * _BIAS_OF_HALVING
        shrunk = cv2.resize(result, box.size, interpolation=cv2.INTER_AREA)
        return cv2.addWeighted(source, 1, shrunk, -1, bias, dtype=cv2.CV_32F).reshape(source.shape)

    def _by_source_row(self, result: Levels) -> Levels:
        """A view, with the rows that came from each of the source's on an axis of their own."""
        return result.reshape(-1, self._factor, *result.shape[1:])

    def _widened(self, levels: Levels) -> Levels:
        """From the source's size, to broadcast over `_by_source_row`."""
        height, width, bands = levels.shape
        wide = cv2.resize(levels, (width * self._factor, height), interpolation=cv2.INTER_NEAREST)
        return wide.reshape(height, 1, -1, bands)

    def _clamp(self, tile: Box, least: Levels, most: Levels) -> None:
        with self._result.changing(tile.times(self._factor)) as result:
            rows = self._by_source_row(result)
            np.maximum(rows, self._widened(least), out=rows)
            np.minimum(rows, self._widened(most), out=rows)


def part(levels: Levels, box: Box, inner: Box) -> Levels:
    """Of the `levels` of `box`, with the axis of bands that OpenCV drops if there is only one."""
    return np.atleast_3d(levels)[inner.relative_to(box).slices]


def square(reach: int) -> Levels:
    return np.ones((2 * reach + 1, 2 * reach + 1), np.uint8)
