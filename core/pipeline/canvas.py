"""Canvases: pixel buffers that stages write and change in place, in memory if small and otherwise on disk."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import numpy as np

from enlarger.core.geometry import Box, Size
from enlarger.core.images import vips
from enlarger.core.images.vips import Levels

MEMORY = 96 * 2**20


@dataclass(frozen=True)
class CanvasShape:
    whole: Size
    box: Box
    """The part of the picture that the canvas holds."""
    bands: int
    format: str

    def empty(self, size: Size) -> Levels:
        return np.empty((size.height, size.width, self.bands), vips.DTYPES[self.format])

    @property
    def pixel_bytes(self) -> int:
        return self.bands * np.dtype(vips.DTYPES[self.format]).itemsize


class Canvas(ABC):
    """Boxes are in the whole picture's coordinates. Threads may work on different boxes at once."""

    def __init__(self, shape: CanvasShape) -> None:
        self.shape = shape

    def image(self) -> vips.Image:
        """An image of the whole picture's size. Call this once the canvas is fully written; later changes show too."""
        left, top, _, _ = self.shape.box
        return vips.without_metadata(self._image()).embed(left, top, *self.shape.whole)

    def pasted_on(self, base: vips.Image) -> vips.Image:
        """`base`, with the part that this canvas holds replaced."""
        left, top, _, _ = self.shape.box
        return vips.without_metadata(base.insert(self._image(), left, top))

    def read(self, box: Box) -> Levels:
        """Where `box` reaches past the edges, the picture repeats."""
        return self._read(box) if box.within(self.shape.box) == box else vips.levels(self.image(), box)

    @abstractmethod
    def write(self, box: Box, levels: Levels) -> None: ...

    @contextmanager
    def changing(self, box: Box) -> Iterator[Levels]:
        levels = self._read(box)
        yield levels
        self.write(box, levels)

    @abstractmethod
    def _image(self) -> vips.Image: ...

    @abstractmethod
    def _read(self, box: Box) -> Levels: ...


class _InMemory(Canvas):
    def __init__(self, shape: CanvasShape) -> None:
        super().__init__(shape)
        self._levels = shape.empty(shape.box.size)

    def write(self, box: Box, levels: Levels) -> None:
        self._read(box)[:] = levels  # NumPy skips this if they are one and the same

    def _image(self) -> vips.Image:
        shape = self.shape
        return vips.Image.new_from_memory(self._levels.data, *shape.box.size, shape.bands, shape.format)

    def _read(self, box: Box) -> Levels:
        return self._levels[box.relative_to(self.shape.box).slices]


class _OnDisk(Canvas):
    """The file is not memory-mapped: a full disk must raise an error, and mapped pages would count as our memory."""

    def __init__(self, shape: CanvasShape, path: Path) -> None:
        super().__init__(shape)
        self._path = path
        self._one_at_a_time = threading.Lock()
        """Threads that pass the GIL back and forth at every row take longer than one alone."""
        path.touch()

    def write(self, box: Box, levels: Levels) -> None:
        with self._one_at_a_time, self._path.open("r+b") as file:
            for row in self._rows(file, box, levels):
                file.write(row)

    def _image(self) -> vips.Image:
        shape = self.shape
        return vips.Image.rawload(str(self._path), *shape.box.size, shape.bands, format=shape.format)

    def _read(self, box: Box) -> Levels:
        levels = self.shape.empty(box.size)
        with self._one_at_a_time, self._path.open("rb", buffering=0) as file:
            for row in self._rows(file, box, levels):
                file.readinto(row)
        return levels

    def _rows(self, file: BinaryIO, box: Box, levels: Levels) -> Iterator[memoryview]:
        """Yields each row of `levels`, after seeking to that row's place in the file."""
        left, top, _, _ = box.relative_to(self.shape.box)
        for index, row in enumerate(levels, top):
            file.seek((index * self.shape.box.width + left) * self.shape.pixel_bytes)
            yield row.data


class Canvases:
    """Allocates the canvases of one frame. Without `new_file` to name scratch files, all of them stay in memory."""

    def __init__(self, new_file: Callable[[], Path] | None = None) -> None:
        self._new_file, self._used = new_file, 0

    def new(self, shape: CanvasShape) -> Canvas:
        self._used += shape.box.size.area * shape.pixel_bytes
        if self._new_file is None or self._used <= MEMORY:
            return _InMemory(shape)
        return _OnDisk(shape, self._new_file())
