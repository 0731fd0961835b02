"""What guards share. Each works out a map at the size of the network's input, and lays it over the result."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from enlarger.core.engine import tiling
from enlarger.core.geometry import Box
from enlarger.core.images import vips
from enlarger.core.pipeline.canvas import Tiles
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress

_TILE_OF_RESULT = 2048

Levels = NDArray[Any]


class Guard(Stage):
    @property
    def applies(self) -> bool:
        return self.context.guarded

    @property
    def _source(self) -> vips.Image:
        return self.context.network_input

    @property
    def _factor(self) -> int:
        return self.context.choice.factor

    def _map(self, region: Box, reach: int, bands: int, make: Callable[[Box], Levels], progress: Progress) -> Any:
        """An image like the source, right under `region`. `make` gives it for a box, but for a rim of `reach`."""
        size = vips.size_of(self._source)
        box = region.mapped(self.size, size)

        def tiles() -> Tiles:
            for tile in tiling.cut(box, max(32, _TILE_OF_RESULT // self._factor)):
                progress(0)
                window = tile.grown(reach) if self.context.options.wrap else tile.grown(reach).within(size.box)
                levels = make(window).reshape(window.height, window.width, bands)
                yield tile.relative_to(box), np.ascontiguousarray(levels[tile.relative_to(window).slices])

        part = self.context.canvases.collect(tiles(), box.size, bands, self._source.format)
        return part.embed(box.left, box.top, *size, extend="copy")

    def _range(self, region: Box, reach: int, progress: Progress, *, widened: bool = False) -> list[vips.Image]:
        """The least and the most of the source within `reach`, at the size of the result."""
        bands = self._source.bands

        def bounds(box: Box) -> Levels:
            source = read(self._source, box)
            least, most = cv2.erode(source, square(reach)), cv2.dilate(source, square(reach))
            if widened:
                least, most = cv2.subtract(least, most - least), cv2.add(most, most - least)
            return cv2.merge([least, most])

        both = self._map(region, reach, 2 * bands, bounds, progress)
        return [self._zoomed(both[:bands]), self._zoomed(both[bands:])]

    def _lacking(self, source: Levels, result: vips.Image, box: Box) -> Levels:
        """What the result, shrunk, lacks of the `source` that was read in `box`."""
        shrunk = cv2.resize(read(result, box.times(self._factor)), box.size, interpolation=cv2.INTER_AREA)
        return cv2.subtract(source, shrunk, dtype=cv2.CV_32F)

    def _zoomed(self, image: vips.Image) -> vips.Image:
        return image.zoom(self._factor, self._factor)


def read(image: vips.Image, box: Box) -> Levels:
    """Past its edges, the image repeats."""
    inside = box.within(vips.size_of(image).box) == box
    part = image.crop(*box) if inside else image.embed(-box.left, -box.top, *box.size, extend="repeat")
    return part.numpy().reshape(box.height, box.width, image.bands)


def square(reach: int) -> Levels:
    return np.ones((2 * reach + 1, 2 * reach + 1), np.uint8)
