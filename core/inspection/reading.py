"""What the inspector found. Nothing here needs torch."""

from dataclasses import dataclass
from enum import StrEnum

from enlarger.core.amounts import Amounts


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
    """A way back to the true resolution of a picture that is larger than its detail needs."""

    factor: int
    damage: Amounts
    """What is left to undo at that size."""
    squares: bool
    """It was enlarged by repeating pixels, not by smoothing them."""


@dataclass(frozen=True)
class Reading:
    kind: Kind
    damage: Amounts
    reduction: Reduction | None = None
    is_sprite: bool = False
    """Pixel art in which single pixels count, unlike a chart or art that was already enlarged."""
    gain: int = 1
    """The picture uses only a part of its 16 bits, and was multiplied by this before its damage was measured."""
