"""Sampling the lines and patches that stand in for a picture, as 8-bit RGBA."""

import math

import numpy as np
import pyvips
from numpy.typing import NDArray

from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, vips

PATCH = 40
CANDIDATES, CHOSEN = 400, 48
_LINES = 24
_SMALL_PICTURE = 2**19


def as_rgba(image: vips.Image) -> vips.Image:
    """A small picture is copied to memory, where many small reads are quicker."""
    image = colour.with_alpha(colour.grey_to_rgb(image))
    return image.copy_memory() if vips.size_of(image).area < _SMALL_PICTURE else image


def lines(rgba: vips.Image) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Some whole rows, and some whole columns."""
    width, height = vips.size_of(rgba)
    rows = [Box(0, top, width, 1) for top in np.linspace(0, height - 1, _LINES).astype(int).tolist()]
    columns = [Box(left, 0, 1, height) for left in np.linspace(0, width - 1, _LINES).astype(int).tolist()]
    return _read(rgba, rows)[:, 0], _read(rgba, columns)[:, :, 0]


def patches(rgba: vips.Image, count: int = CANDIDATES) -> NDArray[np.uint8]:
    return _read(rgba, _spread(vips.size_of(rgba), count))


def _read(rgba: vips.Image, boxes: list[Box]) -> NDArray[np.uint8]:
    region, size = pyvips.Region.new(rgba), boxes[0].size
    levels = np.stack([np.frombuffer(region.fetch(*box), np.uint8) for box in boxes])
    return levels.reshape(-1, size.height, size.width, 4)


def _spread(size: Size, count: int) -> list[Box]:
    """About `count` patches, all over a picture. Those of a small one overlap, by half at most."""
    width, height = min(PATCH, size.width), min(PATCH, size.height)
    snug = np.clip(math.sqrt(size.area / CHOSEN), PATCH / 2, PATCH)
    gap = max(snug, math.sqrt(size.area / count), max(size) / count)

    def starts(length: int, side: int) -> list[int]:
        return np.linspace(0, length - side, 1 + round((length - side) / gap)).astype(int).tolist()

    return [Box(left, top, width, height) for top in starts(size.height, height) for left in starts(size.width, width)]


def most_telling(patches: NDArray[np.uint8], count: int) -> NDArray[np.uint8]:
    """Half are the busiest, which show blur and find a small sharp subject. The rest are spread, and show noise."""
    if len(patches) <= count:
        return patches
    green = patches[..., 1].astype(np.float32)
    busyness = sum(np.square(np.diff(green, axis=axis)).sum((1, 2)) for axis in (1, 2))
    busiest, others = np.split(np.argsort(-busyness, kind="stable"), [count // 2])
    return patches[np.concatenate([busiest, others[np.linspace(0, len(others) - 1, count // 2).astype(int)]])]
