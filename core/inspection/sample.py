"""Choosing the patches that stand in for a picture."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from enlarger.core.geometry import Box, Size

PATCH = 40
CANDIDATES, CHOSEN = 400, 48


def spread(size: Size, count: int) -> list[Box]:
    """About `count` patches, all over a picture. Those of a small one overlap, by half at most."""
    width, height = min(PATCH, size.width), min(PATCH, size.height)
    snug = np.clip(math.sqrt(size.area / CHOSEN), PATCH / 2, PATCH)
    gap = max(snug, math.sqrt(size.area / count), max(size) / count)

    def starts(length: int, side: int) -> list[int]:
        return np.linspace(0, length - side, 1 + round((length - side) / gap)).astype(int).tolist()

    return [Box(left, top, width, height) for top in starts(size.height, height) for left in starts(size.width, width)]


def most_telling(patches: NDArray[Any], count: int) -> NDArray[Any]:
    """Half are the busiest, which show blur and find a small sharp subject. The rest are spread, and show noise."""
    if len(patches) <= count:
        return patches
    green = patches[..., 1].astype(np.float32)
    busyness = sum(np.square(np.diff(green, axis=axis)).sum((1, 2)) for axis in (1, 2))
    busiest, others = np.split(np.argsort(-busyness, kind="stable"), [count // 2])
    return patches[np.concatenate([busiest, others[np.linspace(0, len(others) - 1, count // 2).astype(int)]])]
