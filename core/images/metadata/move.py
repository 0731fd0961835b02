"""Where things in a picture go when it is turned upright or resized."""

from dataclasses import dataclass

from enlarger.core.geometry import Size

Point = tuple[float, float]


@dataclass(frozen=True)
class Move:
    old: Size
    new: Size
    orientation: int = 1
    """EXIF's, which this move undoes."""

    @classmethod
    def upright(cls, stored: Size, orientation: int) -> "Move":
        return cls(stored, Size(stored.height, stored.width) if orientation > 4 else stored, orientation)

    def extent(self, across: float, down: float) -> Point:
        """A pair of lengths, turned."""
        return (down, across) if self.orientation > 4 else (across, down)

    def pixel_extent(self, across: float, down: float) -> Point:
        across, down = self.extent(across / self.old.width, down / self.old.height)
        return across * self.new.width, down * self.new.height

    def point(self, x: float, y: float) -> Point:
        """In fractions of the picture's sides."""
        x, y = self.extent(x, y)
        return 1 - x if self.orientation in (2, 3, 6, 7) else x, 1 - y if self.orientation in (3, 4, 7, 8) else y

    def pixel(self, x: float, y: float) -> Point:
        x, y = self.point(x / self.old.width, y / self.old.height)
        return x * self.new.width, y * self.new.height

    def rectangle(self, left: float, top: float, width: float, height: float) -> tuple[float, float, float, float]:
        """In fractions of the picture's sides."""
        x, y = self.point(left + width / 2, top + height / 2)
        width, height = self.extent(width, height)
        return x - width / 2, y - height / 2, width, height
