"""Finding dust, hairs and scratches with the trained network."""

import math
from functools import partial, reduce
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from enlarger.core.engine import tiling
from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, resample, vips
from enlarger.core.inspection import data_range, faces, layers, threads, weights
from enlarger.core.inspection.dust_network import DustNetwork
from enlarger.core.inspection.measurements import Face

Mask = NDArray[np.uint8]
"""255 on a mark, and 0 elsewhere."""

_COARSE_AREA, _FINE_AREA = 1_000_000, 6_000_000
"""A scan is searched at these sizes, in pixels, so that its resolution does not change what counts as small."""
_FACE_AREA = 500_000
"""Faces are sought in a copy of about this many pixels, and close-up faces in a copy a ninth as wide as that."""
_TILE, _HALO = 640, 56
_STRICTEST_LOGIT, _LOOSEST_LOGIT = 1, -3
_SURE_SEED, _SURE_EXTENT = 4, -1.5
"""Relative to the logit that the sensitivity sets: a mark with a pixel above the first extends down to the second."""
_DUSTY_DENSITY, _MOST_DOUBT = 6e-4, 6
"""The separate marks per pixel of a dusty print, and how far the logits are lowered for a picture with none."""
_DOUBT_IN_FACES, _FACE_RADIUS = 2.5, 0.9
"""The logits are lowered by this much around the eyes, nose and mouth, where glints and gaps look like specks."""
_CERTAIN_LOGIT, _SUGGESTING_SHARE = 2, 0.0002
"""The repair is suggested if more than this share of the pixels is above this logit."""


class _Findings(NamedTuple):
    logits: NDArray[np.float32]
    doubt: float
    """It decides whether a mark counts. A mark that is sure despite it keeps its whole length."""

    def marks(self, sensitivity: float) -> Mask:
        """The marks, grown by one pixel to cover their soft rims."""
        least = _STRICTEST_LOGIT + sensitivity * (_LOOSEST_LOGIT - _STRICTEST_LOGIT)
        marks = _connected(self.logits, least + self.doubt + _SURE_SEED, least + _SURE_EXTENT)
        marks[self.logits > least + self.doubt] = 255
        return np.asarray(cv2.dilate(marks, cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))), np.uint8)


class Search:
    """The network's view of one picture. It is kept, so that a new sensitivity costs only a new threshold."""

    def __init__(self, colours: vips.Image) -> None:
        self._size = vips.size_of(colours)
        self._colours = colour.grey_to_rgb(data_range.in_eight_bits(colours, data_range.gain(colours)))
        area = self._size.area
        self._areas = (_COARSE_AREA, min(_FINE_AREA, area)) if area > 2 * _COARSE_AREA else (area,)
        self._searched: dict[int, _Findings] = {}
        self._faces: tuple[Face, ...] | None = None

    def marks(self, sensitivity: float) -> Mask:
        found = (cv2.resize(self._findings(area).marks(sensitivity), self._size) for area in self._areas)
        return np.asarray(cv2.threshold(reduce(cv2.max, found), 127, 255, cv2.THRESH_BINARY)[1], np.uint8)

    @property
    def is_dusty(self) -> bool:
        logits, doubt = self._findings(self._areas[0])
        return bool((logits > _CERTAIN_LOGIT + doubt).mean() > _SUGGESTING_SHARE)

    def _findings(self, area: int) -> _Findings:
        if area not in self._searched:
            self._searched[area] = self._search(area)
        return self._searched[area]

    def _search(self, area: int) -> _Findings:
        size = Size(*(max(1, round(side * math.sqrt(area / self._size.area))) for side in self._size))
        pixels = vips.levels(resample.resized(self._colours, size).copy_memory(), size.box)
        logits = np.empty((size.height, size.width), np.float32)

        def search(tile: Box) -> None:
            seen = tile.grown(_HALO).aligned(layers.SIZE_MULTIPLE).within(size.box)
            output = layers.outputs(weights.load(DustNetwork, "dust-finder"), pixels[seen.slices])
            logits[tile.slices] = output[tile.relative_to(seen).slices]

        threads.side_by_side([partial(search, tile) for tile in tiling.cut(size.box, _TILE)])
        return _Findings(logits - np.float32(_DOUBT_IN_FACES) * self._face_areas(size), _doubt(logits))

    def _face_areas(self, size: Size) -> NDArray[np.uint8]:
        areas, zoom = np.zeros(size[::-1], np.uint8), size.width / self._size.width
        if self._faces is None:
            reduction = max(1, math.isqrt(self._size.area // _FACE_AREA))
            self._faces = faces.find(self._colours, reduction) + faces.find(self._colours, 9 * reduction)
        for x, y, face_size in self._faces:
            cv2.circle(
                areas, (round(zoom * x), round(zoom * y)), round(zoom * face_size * _FACE_RADIUS), [1], cv2.FILLED
            )
        return areas


def _doubt(logits: NDArray[np.float32]) -> float:
    """How much less likely a mark is in this picture than in a dusty print, as a logit.

    Dust comes as many separate marks. A clean picture has only a few lookalikes, however large a wire or a glint is.
    """
    labels, _ = cv2.connectedComponents((logits > 1).view(np.uint8))  # the background has a label too
    return float(np.clip(2 * math.log(_DUSTY_DENSITY * logits.size / labels), 0, _MOST_DOUBT))


def _connected(logits: NDArray[np.float32], seed: float, extent: float) -> Mask:
    count, components = cv2.connectedComponents((logits > extent).view(np.uint8))
    labels, kept = np.asarray(components, np.int32), np.zeros(count, np.uint8)
    kept[labels[logits > seed]] = 255
    return kept[labels]
