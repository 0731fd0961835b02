"""Keeping XMP's sizes, regions and panorama true of pixels that have moved."""

import re
from collections.abc import Callable
from contextlib import suppress

from enlarger.core.images.metadata.move import Move, Point
from enlarger.core.images.metadata.xmp import Packet, Property

# Beside the obvious: what points at a gain map or a video that followed the old file's pixels.
_OUTDATED = re.compile(
    r"tiff:([XY]Resolution|ResolutionUnit)|xmp:Thumbnails|hdrgm:.*|Container:.*|GCamera:(Motion|Micro).*|xmpNote:.*"
)
_SIZES = ("tiff:ImageWidth", "tiff:ImageLength"), ("exif:PixelXDimension", "exif:PixelYDimension")
_PANORAMA = (
    ("GPano:FullPanoWidthPixels", "GPano:FullPanoHeightPixels"),
    ("GPano:CroppedAreaLeftPixels", "GPano:CroppedAreaTopPixels"),
    ("GPano:LargestValidInteriorRectLeft", "GPano:LargestValidInteriorRectTop"),
    ("GPano:LargestValidInteriorRectWidth", "GPano:LargestValidInteriorRectHeight"),
)
_PANORAMA_SIZE = "GPano:CroppedAreaImageWidthPixels", "GPano:CroppedAreaImageHeightPixels"


class _Structure:
    def __init__(self, owner: Property) -> None:
        self._fields = {field.name: field for field in owner.fields()}

    def text(self, name: str) -> str:
        return self._fields[name].value if name in self._fields else ""

    def numbers(self, *names: str) -> list[float]:
        """Raises `ValueError` if one is missing."""
        return [float(self.text(name)) for name in names]

    def set(self, names: tuple[str, ...], values: tuple[float, ...], *, whole: bool = False) -> None:
        for name, value in zip(names, values, strict=True):
            if name in self._fields:
                self._fields[name].set(f"{value:.0f}" if whole else _decimal(value))

    def change(self, names: tuple[str, str], change: Callable[[float, float], Point], *, whole: bool = False) -> None:
        with suppress(ValueError):
            self.set(names, change(*self.numbers(*names)), whole=whole)


def follow(packet: Packet, move: Move) -> None:
    for field in packet.fields():
        if _OUTDATED.fullmatch(field.name):
            field.remove()
    picture = _Structure(packet)
    picture.set(("tiff:Orientation",), (1,))
    for names in _SIZES:
        picture.set(names, move.new)
    if move.orientation == 1:  # a panorama's fields are of the upright picture
        _follow_panorama(picture, move)
    for field in list(packet.descendants()):
        if follower := _FOLLOWERS.get(field.name):
            with suppress(ValueError):
                follower(field, move)


def _follow_panorama(picture: _Structure, move: Move) -> None:
    with suppress(ValueError, ZeroDivisionError):
        # By its own idea of the size, in case an earlier program resized the picture and left these alone.
        width, height = picture.numbers(*_PANORAMA_SIZE)
        across, down = move.new.width / width, move.new.height / height
        for names in (*_PANORAMA, _PANORAMA_SIZE):
            picture.change(names, lambda x, y: (x * across, y * down), whole=True)


def _follow_dimensions(field: Property, move: Move) -> None:
    _Structure(field).set(("stDim:w", "stDim:h"), move.new)


def _follow_area(field: Property, move: Move) -> None:
    """The Metadata Working Group's, given by its middle."""
    area = _Structure(field)
    in_pixels = area.text("stArea:unit") == "pixel"
    area.change(("stArea:x", "stArea:y"), move.pixel if in_pixels else move.point)
    area.change(("stArea:w", "stArea:h"), move.pixel_extent if in_pixels else move.extent)


def _follow_rectangle(field: Property, move: Move) -> None:
    """Microsoft's."""
    left, top, width, height = map(float, field.value.split(","))
    field.set(", ".join(map(_decimal, move.rectangle(left, top, width, height))))


def _follow_boundary(field: Property, move: Move) -> None:
    """IPTC's: a rectangle given by its corner, a circle or a polygon."""
    boundary = _Structure(field)
    x, y, width, height, radius = (f"Iptc4xmpExt:rb{name}" for name in ("X", "Y", "W", "H", "Rx"))
    in_pixels = boundary.text("Iptc4xmpExt:rbUnit") == "pixel"
    old, new = (move.old, move.new) if in_pixels else ((1, 1), (1, 1))
    if boundary.text(width):
        sides = x, y, width, height
        fractions = (value / side for value, side in zip(boundary.numbers(*sides), old * 2, strict=True))
        moved = (value * side for value, side in zip(move.rectangle(*fractions), new * 2, strict=True))
        boundary.set(sides, tuple(moved), whole=in_pixels)
        return
    corners = [[each for each in field.descendants() if each.name == name] for name in (x, y)]
    for across, down in zip(*corners, strict=True):
        point = (move.pixel if in_pixels else move.point)(float(across.value), float(down.value))
        across.set(_decimal(point[0]))
        down.set(_decimal(point[1]))
    # A relative radius is a fraction of the width.
    growth = max(move.new) / max(move.old) * (1 if in_pixels else move.old.width / move.new.width)
    boundary.set((radius,), (boundary.numbers(radius)[0] * growth,))


def _decimal(value: float) -> str:
    return f"{value:.6f}".rstrip("0").rstrip(".")


_FOLLOWERS = {
    "mwg-rs:AppliedToDimensions": _follow_dimensions,
    "mwg-rs:Area": _follow_area,
    "MPReg:Rectangle": _follow_rectangle,
    "Iptc4xmpExt:RegionBoundary": _follow_boundary,
}
