"""Collecting tiles into an image: in memory while that is cheap, and otherwise on disk."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from enlarger.core.geometry import Box, Size
from enlarger.core.images import vips

MEMORY = 96 * 2**20

Tiles = Iterable[tuple[Box, NDArray[Any]]]


class Canvases:
    """For all the passes of one frame. With no way to name a scratch file, everything stays in memory."""

    def __init__(self, new_file: Callable[[], Path] | None = None) -> None:
        self._new_file, self._used = new_file, 0

    def collect(self, tiles: Tiles, size: Size, bands: int, format: str) -> vips.Image:
        dtype = np.dtype(np.uint16 if format == "ushort" else np.uint8)
        pixel_bytes = bands * dtype.itemsize
        self._used += size.area * pixel_bytes
        if self._new_file is None or self._used <= MEMORY:
            pixels = np.empty((size.height, size.width, bands), dtype)
            for box, tile in tiles:
                pixels[box.slices] = tile
            return vips.bare(vips.Image.new_from_memory(pixels.data, *size, bands, format))
        # Written, not mapped: a full disk must raise an error, and mapped pages would count as our memory.
        path = self._new_file()
        with path.open("wb") as file:
            for box, tile in tiles:
                for index, row in enumerate(tile):
                    file.seek(((box.top + index) * size.width + box.left) * pixel_bytes)
                    file.write(row.data)
        return vips.bare(vips.Image.rawload(str(path), *size, bands, format=format))
