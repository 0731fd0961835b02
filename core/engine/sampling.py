"""Choosing the pixels on which a picture's means are measured.

The choice depends only on the picture's size and the network. That is why a result is the same at any tile size, and
why a preview equals the saved file.
"""

import math

import numpy as np

from enlarger.core.backends.runner import Sample
from enlarger.core.engine.sources import Source
from enlarger.core.geometry import Box, Size
from enlarger.core.networks.descriptor import Descriptor

MAX_WHOLE_PIXELS = 2**18
MEMORY = 1500 * 2**20
PATCH, RIM = 46, 7
"""A patch is as wide as one of the CPU kernel's strips. One pixel more would cost a second strip."""
_MIN_PATCHES, _MAX_PATCHES = 12, 49
_SHARE_OF_PICTURE = 0.07


def is_measured_whole(size: Size, network: Descriptor) -> bool:
    """Return whether a picture is small enough to measure its means on all of it, not on patches."""
    return size.area <= min(MAX_WHOLE_PIXELS, MEMORY // network.bytes_per_pixel)


def patches(size: Size, network: Descriptor) -> tuple[list[Box], int]:
    """Return evenly spread patches, row by row, and the number of patches in a row."""
    if is_measured_whole(size, network):
        return [size.box], 1
    wanted = max(_MIN_PATCHES, int(_SHARE_OF_PICTURE * size.area / PATCH**2))
    count = max(1, min(wanted, _MAX_PATCHES, MEMORY // network.bytes_per_pixel // PATCH**2))
    width, height = min(PATCH, size.width), min(PATCH, size.height)
    rows = min(count, max(1, round(math.sqrt(count * size.height / size.width))))
    columns = count // rows

    def start(cell: float, cells: int, length: int, side: int) -> int:
        return min(max(0, round(cell / cells * length - side / 2)), length - side)

    # Stagger the patches within their cells, or a whole row of them could line up with the horizon.
    return [
        Box(
            start(column + (row + 0.5) / rows, columns, size.width, width),
            start(row + (column + 0.5) / columns, rows, size.height, height),
            width,
            height,
        )
        for row in range(rows)
        for column in range(columns)
    ], columns


def take(source: Source, network: Descriptor) -> Sample:
    boxes, columns = patches(source.size, network)
    rim = RIM if len(boxes) > 1 and boxes[0].size == (PATCH, PATCH) else 0
    return Sample(np.stack([source.read(box) for box in boxes]), columns, rim)
