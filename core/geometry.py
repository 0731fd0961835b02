"""Sizes and rectangles, in whole pixels."""

import math
from collections.abc import Iterable
from typing import NamedTuple


class Size(NamedTuple):
    width: int
    height: int

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def box(self) -> "Box":
        return Box(0, 0, *self)

    def times(self, factor: int) -> "Size":
        return Size(self.width * factor, self.height * factor)

    def divided(self, factor: int) -> "Size":
        """Divide both sides, rounding to the nearest pixel."""
        return Size(max(1, round(self.width / factor)), max(1, round(self.height / factor)))

    def __str__(self) -> str:
        return f"{self.width}×{self.height}"


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def between(cls, left: int, top: int, right: int, bottom: int) -> "Box":
        return cls(left, top, max(0, right - left), max(0, bottom - top))

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        """The smallest box that holds all of these."""
        lefts, tops, rights, bottoms = zip(*((box.left, box.top, box.right, box.bottom) for box in boxes), strict=True)
        return cls.between(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def slices(self) -> tuple[slice, slice]:
        """Rows and columns, to index an array."""
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def grown(self, margin: int) -> "Box":
        return Box.between(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def padded(self, margin: int, size: Size, *, wrap: bool) -> "Box":
        """The part of a picture of `size` that is read for this box and a margin around it.

        If the picture repeats and the margin reaches past an edge, that is the whole picture.
        """
        grown = self.grown(margin)
        return size.box if wrap and grown.within(size.box) != grown else grown.within(size.box)

    def with_context(self, margin: int, size: Size, *, wrap: bool) -> "Box":
        """This box and a margin, which reaches past the edges of a picture of `size` only if the picture repeats."""
        return self.grown(margin) if wrap else self.grown(margin).within(size.box)

    def within(self, other: "Box") -> "Box":
        return Box.between(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )

    def relative_to(self, other: "Box") -> "Box":
        return Box(self.left - other.left, self.top - other.top, self.width, self.height)

    def shifted(self, across: int, down: int) -> "Box":
        return Box(self.left + across, self.top + down, self.width, self.height)

    def strips(self, area: int) -> list["Box"]:
        """Split the box into strips of whole rows, from the top down, with about `area` pixels each."""
        rows = max(1, area // self.width)
        return [Box(self.left, top, self.width, rows).within(self) for top in range(self.top, self.bottom, rows)]

    def middle_part(self, shape: float) -> "Box":
        """The largest centred box whose width is `shape` times its height."""
        width = min(self.width, max(1, round(self.height * shape)))
        height = min(self.height, max(1, round(self.width / shape)))
        return Box(self.left + (self.width - width) // 2, self.top + (self.height - height) // 2, width, height)

    def times(self, factor: int) -> "Box":
        return Box(*(value * factor for value in self))

    def aligned(self, multiple: int) -> "Box":
        """The smallest box around this one whose edges lie on multiples."""
        left, top = self.left // multiple, self.top // multiple
        right, bottom = math.ceil(self.right / multiple), math.ceil(self.bottom / multiple)
        return Box.between(left, top, right, bottom).times(multiple)

    def mapped(self, old: Size, new: Size) -> "Box":
        """The pixels that cover this box once its picture is resized from `old` to `new`."""
        return Box.between(
            self.left * new.width // old.width,
            self.top * new.height // old.height,
            math.ceil(self.right * new.width / old.width),
            math.ceil(self.bottom * new.height / old.height),
        )
