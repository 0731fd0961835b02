"""Removing what the dust finder, a mask file and the brush have marked."""

import math
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, read, vips
from enlarger.core.pipeline.repairs import filling
from enlarger.core.request.strokes import Stroke
from enlarger.core.tasks import parallel

if TYPE_CHECKING:
    from enlarger.core.pipeline.repairs.dust import Search

_TILE = 512
_FINEST_GRAIN, _GRAINS_ACROSS = 0.8, 3000
"""A print has about this many grains across, so they are larger in a scan of higher resolution."""


class _Patch(NamedTuple):
    context: Box
    hole: bytes
    """The marks in `context` from which `image` was made, as bits."""
    image: vips.Image


class Healer:
    """Heals one picture. It keeps its search, marks and filled tiles, so that one more stroke costs little."""

    def __init__(self, colours: vips.Image) -> None:
        self._colours, self._size = colours, vips.size_of(colours)
        self._columns, rows = (range(0, side, _TILE) for side in self._size)
        self._tiles = [Box(left, top, _TILE, _TILE).within(self._size.box) for top in rows for left in self._columns]
        self._patches: dict[Box, _Patch] = {}
        self._marked: dict[tuple[float, str | None], NDArray[np.uint8]] = {}

    @property
    def is_dusty(self) -> bool:
        return self._search.is_dusty

    def marks(self, dust: float, heal: str | None) -> vips.Image:
        """255 where something will be removed, before any strokes."""
        return vips.from_array(self._marks(dust, heal))

    def healed(self, dust: float, heal: str | None, strokes: tuple[Stroke, ...]) -> vips.Image:
        if not (dust or heal or strokes):
            return self._colours
        hole = _with_strokes(self._marks(dust, heal).copy(), strokes) > 0
        if not hole.any():
            return self._colours
        if hole.mean() > 0.5:
            raise EnlargerError(
                "More than half of the picture is marked for healing, which leaves too little to fill it from."
            )
        images = list(parallel.each(lambda tile: self._tile(tile, hole), self._tiles))
        return vips.without_metadata(vips.Image.arrayjoin(images, across=len(self._columns)).crop(*self._size.box))

    @cached_property
    def _search(self) -> "Search":
        # The import is late because it loads torch, which a mask or a brush does not need.
        from enlarger.core.pipeline.repairs.dust import Search

        return Search(self._colours)

    def _marks(self, dust: float, heal: str | None) -> NDArray[np.uint8]:
        if (dust, heal) not in self._marked:
            marks = _read_mask(Path(heal), self._size) if heal else np.zeros(self._size[::-1], np.uint8)
            if dust:
                marks[self._dust(dust)] = 255
            self._marked = {(dust, heal): marks}
        return self._marked[dust, heal]

    def _dust(self, sensitivity: float) -> filling.Hole:
        """The finder's marks have a margin, so they are trimmed. What the user has marked is removed in full."""
        found = self._search.marks(sensitivity) > 0

        def trimmed(tile: Box) -> filling.Hole:
            context = tile.grown(filling.REACH).within(self._size.box)
            hole = filling.trimmed(vips.levels(self._colours, context), found[context.slices])
            return hole[tile.relative_to(context).slices]

        dust, tiles = np.zeros_like(found), [tile for tile in self._tiles if found[tile.slices].any()]
        for tile, hole in zip(tiles, parallel.each(trimmed, tiles), strict=True):
            dust[tile.slices] = hole
        return dust

    def _tile(self, tile: Box, hole: filling.Hole) -> vips.Image:
        if not hole[tile.slices].any():
            return self._colours.crop(*tile)
        patch = self._patches.get(tile)
        if patch is None or patch.hole != np.packbits(hole[patch.context.slices]).tobytes():
            grain_size = max(_FINEST_GRAIN, math.sqrt(self._size.area) / _GRAINS_ACROSS)
            context = self._context(tile, hole)
            levels = filling.filled(vips.levels(self._colours, context), hole[context.slices], grain_size)
            image = vips.from_array(levels[tile.relative_to(context).slices])
            patch = self._patches[tile] = _Patch(context, np.packbits(hole[context.slices]).tobytes(), image)
        return patch.image

    def _context(self, tile: Box, hole: filling.Hole) -> Box:
        """The tile and a margin, which is wide enough to hold the far side of every hole that reaches into the tile."""
        margin = 2 * filling.REACH
        while True:
            context = tile.grown(margin).aligned(margin // filling.REACH * 4).within(self._size.box)
            if context == self._size.box or filling.depths(hole[context.slices]).max() < margin / 4:
                return context
            margin *= 2


def _with_strokes(marks: NDArray[np.uint8], strokes: tuple[Stroke, ...]) -> NDArray[np.uint8]:
    """Draws the strokes on `marks`, in place."""
    for adds, radius, points in strokes:
        cv2.polylines(marks, [np.array([points[0], *points], np.int32)], False, [255 * adds], 2 * radius)
    return marks


def _read_mask(path: Path, size: Size) -> NDArray[np.uint8]:
    """A mask is light on black, or of any colour on a transparent layer."""
    colours, alpha = colour.split_alpha(colour.eight_bit(read.decoded(path).first.image))
    if vips.size_of(colours) != size:
        raise EnlargerError(
            "The mask {path} is {mask_size}, but the picture is {size}.",
            path=path,
            mask_size=vips.size_of(colours),
            size=size,
        )
    marks = ((alpha if alpha is not None and alpha.min() < 128 else colours) >= 128).bandor()
    if marks.avg() > 128:
        raise EnlargerError(
            "The mask {path} is mostly light. It must be black, with white on what to remove.", path=path
        )
    return np.array(marks.numpy(), np.uint8).reshape(size[::-1])
