"""The results of inspecting a picture. This module does not import torch."""

import math
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from enlarger.core.amounts import Amounts


class Depth(Enum):
    """How much an inspection measures. Each depth includes those before it. From `DAMAGE` on, networks run."""

    NONE = auto()
    COLOURS = auto()
    DAMAGE = auto()
    FACES = auto()


class Kind(StrEnum):
    CLEAN = "clean"
    """Stored without loss, and with no damage to speak of."""
    ORDINARY = "ordinary"
    PIXEL_ART = "pixel-art"
    DITHERED = "dithered"
    UNSMOOTHED_TEXT = "unsmoothed-text"

    @property
    def has_hard_edges(self) -> bool:
        return self in (Kind.PIXEL_ART, Kind.UNSMOOTHED_TEXT)


@dataclass(frozen=True)
class Reduction:
    """The picture is `factor` times larger than its detail needs."""

    factor: int
    damage: Amounts
    """What is left to undo at the smaller size."""
    squares: bool
    """It was enlarged by repeating pixels, not by smoothing them."""


class Face(NamedTuple):
    x: float
    y: float
    size: float
    """The distance between the eyes or, for a face in profile, from the eyes to the mouth."""

    @property
    def centre(self) -> tuple[float, float]:
        return self.x, self.y

    def shifted(self, across: int, down: int) -> "Face":
        return Face(self.x + across, self.y + down, self.size)

    def contains(self, point: tuple[int, int]) -> bool:
        return math.dist(self.centre, point) <= self.size


@dataclass(frozen=True)
class Inspection:
    kind: Kind = Kind.ORDINARY
    damage: Amounts = field(default_factory=Amounts)
    reduction: Reduction | None = None
    gain: int = 1
    """The picture uses only a part of its 16 bits, and was multiplied by this before it was measured."""
    is_blank: bool = False
    is_sprite: bool = False
    """Pixel art in which single pixels count, unlike a chart or art that was already enlarged."""
    is_black_and_white: bool = False
    """A scan of text or lines, with no shades of grey."""
    has_pure_colours: bool = False
    has_alpha_edges: bool = False
    faces: tuple[Face, ...] = ()
