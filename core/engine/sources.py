"""The interface through which the engine reads a picture's pixels."""

from dataclasses import dataclass
from typing import Protocol

from enlarger.core.backends.runner import Pixels
from enlarger.core.geometry import Box, Size


class Source(Protocol):
    """A picture that is read one box at a time, because all of it as floats may not fit in memory."""

    @property
    def size(self) -> Size: ...

    def read(self, box: Box) -> Pixels: ...


@dataclass(frozen=True)
class ArraySource:
    pixels: Pixels

    @property
    def size(self) -> Size:
        return Size(self.pixels.shape[1], self.pixels.shape[0])

    def read(self, box: Box) -> Pixels:
        return self.pixels[box.slices]
