"""Guards after the network: whatever a model does, tone, greys and flat colour stay the source's.

Each works out a map at the size of the network's input, and lays it over the result.
"""

import math
from collections.abc import Callable
from dataclasses import astuple, replace
from typing import Any

import cv2
import numpy as np
import pyvips
from numpy.typing import NDArray

from enlarger.core.engine import tiling
from enlarger.core.geometry import Box
from enlarger.core.images import colour, resample, vips
from enlarger.core.images.picture import Colours, Frame
from enlarger.core.pipeline.canvas import Tiles
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress

_TILE_OF_RESULT = 2048
_FLAT_REACH = 2
_BLOCK_REACH = 10
"""A flat block of a JPEG, 16 pixels wide in its colours, is damage and must not count as flat colour."""

Levels = NDArray[Any]


class _Guard(Stage):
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

    def _zoomed(self, image: vips.Image) -> vips.Image:
        return image.zoom(self._factor, self._factor)


def _read(image: vips.Image, box: Box) -> Levels:
    """Past its edges, the image repeats."""
    inside = box.within(vips.size_of(image).box) == box
    part = image.crop(*box) if inside else image.embed(-box.left, -box.top, *box.size, extend="repeat")
    return part.numpy().reshape(box.height, box.width, image.bands)


def _square(reach: int) -> Levels:
    return np.ones((2 * reach + 1, 2 * reach + 1), np.uint8)


class KeepTone(_Guard):
    """Adds back what the result, shrunk and blurred, lacks of the source."""

    @property
    def _sigma(self) -> float:
        """Wider for a damaged picture, or its blotches and its blur would come back too."""
        return 1.5 + 6 * max(astuple(self.context.damage))

    @property
    def _reach(self) -> int:
        return math.ceil(2.5 * self._sigma)

    def needs(self, region: Box) -> Box:
        return region.aligned(self._factor).grown((self._reach + 1) * self._factor)

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        image, factor = frame.image, self._factor
        middle = (colour.peak(image) + 1) // 2
        is_needed = False

        def correction(box: Box) -> Levels:
            nonlocal is_needed
            source = _read(self._source, box)
            shrunk = cv2.resize(_read(image, box.times(factor)), box.size, interpolation=cv2.INTER_AREA)
            lacking = source.astype(np.float32) - shrunk.reshape(source.shape)
            blurred = cv2.GaussianBlur(lacking, (2 * self._reach + 1,) * 2, self._sigma)
            # Rounded toward zero, so that a faithful model is left alone.
            whole = np.trunc(blurred).clip(-middle, middle - 1)
            is_needed = is_needed or bool(whole.any())
            return (whole + middle).astype(source.dtype)

        around = region.grown(factor).within(self.size.box)
        corrections = self._map(around, self._reach, image.bands, correction, progress)
        if not is_needed:
            return frame
        smooth = resample.scaled_by(corrections, self.size, pyvips.Interpolate.new("bilinear"))
        less_middle = (image + smooth).cast("int" if frame.deep else "short") + _constant(image, -middle)
        return replace(frame, image=vips.bare(less_middle.cast(image.format)))


def _constant(like: vips.Image, level: int) -> vips.Image:
    """Adding a number would make libvips turn to floats, which is several times slower than adding this."""
    pixel = (vips.Image.black(1, 1, bands=like.bands) + level).cast("short").copy_memory()
    return pixel.embed(0, 0, *vips.size_of(like), extend="copy")


class KeepGrey(_Guard):
    @property
    def applies(self) -> bool:
        return self.context.guarded and self._source.bands == 3

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        is_needed = False

        def is_grey(box: Box) -> Levels:
            nonlocal is_needed
            source = _read(self._source, box)
            red, green, blue = cv2.split(source)
            chroma = cv2.max(cv2.absdiff(red, green), cv2.absdiff(blue, green))
            grey = cv2.dilate(chroma, _square(_FLAT_REACH)) <= 1  # lossy WebP stores grey one level off
            is_needed = is_needed or bool(grey.any())
            return grey.astype(source.dtype)

        where = self._map(region, _FLAT_REACH, 1, is_grey, progress)
        if not is_needed:
            return frame
        grey = colour.rounded(frame.image.recomb([list(colour.LUMA)]), frame.image.format)
        return replace(frame, image=vips.bare(self._zoomed(where).ifthenelse(grey, frame.image)))


class KeepFlat(_Guard):
    """No pixel may leave the range of the source around it by more than that range's width."""

    @property
    def _is_strict(self) -> bool:
        """Where edges were never smoothed, each colour is there in full, and anything beyond it is a halo."""
        return self.context.reading.kind.has_hard_edges

    @property
    def _reach(self) -> int:
        return 1 if self._is_strict else _FLAT_REACH + round(_BLOCK_REACH * self.context.damage.deblock)

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        bands, reach = frame.image.bands, self._reach

        def bounds(box: Box) -> Levels:
            source = _read(self._source, box)
            least, most = cv2.erode(source, _square(reach)), cv2.dilate(source, _square(reach))
            if self._is_strict:
                return np.dstack([least, most])
            slack = most - least
            return np.dstack([cv2.subtract(least, slack), cv2.add(most, slack)])

        both = self._map(region, reach, 2 * bands, bounds, progress)
        held = frame.image.maxpair(self._zoomed(both[:bands])).minpair(self._zoomed(both[bands:]))
        return replace(frame, image=vips.bare(held), colours=Colours.FLAT if self._is_strict else frame.colours)


class KeepWithinNeighbours(KeepFlat):
    """For alpha, where any ringing would show as a fringe or a hole."""

    @property
    def applies(self) -> bool:
        return True

    @property
    def _is_strict(self) -> bool:
        return True
