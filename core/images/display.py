"""Pictures for the screen: colour-managed, and only as many pixels as it can show."""

from dataclasses import dataclass, replace
from pathlib import Path

from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, formats, resample, vips
from enlarger.core.images.picture import Frame
from enlarger.core.images.read import decoded, open_picture


@dataclass(frozen=True)
class Cutout:
    """A part of an image, in 8-bit sRGB."""

    whole: Size
    box: Box
    size: Size
    """Of `rgba`: the box's own, or less."""
    rgba: bytes

    @classmethod
    def of(cls, frame: Frame, box: Box, zoom: float) -> "Cutout":
        size = Size(*(max(1, round(side * min(1, zoom))) for side in box.size))
        image = colour.for_display(replace(frame, image=resample.resized_picture(frame.image.crop(*box), size)))
        return cls(frame.size, box, size, bytes(image.write_to_memory()))


class Viewed:
    """A file that is open for looking at."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.picture = decoded(path)
        self.frame = self.picture.first
        self.size = self.frame.size

    def cutout(self, box: Box, world: Size, zoom: float) -> Cutout:
        """What lies under `box`, were the picture stretched to `world` and that shown at `zoom`."""
        return Cutout.of(self.frame, box.mapped(world, self.size), zoom * world.width / self.size.width)

    def has_shape_of(self, other: "Viewed") -> bool:
        return abs(self.size.height * other.size.width / self.size.width - other.size.height) < 2


def thumbnail(path: Path, side: int) -> tuple[Size, vips.Image]:
    """The picture's size, and its middle square in 8-bit sRGB with alpha."""
    picture = open_picture(path)
    if picture.format is picture.own_format is formats.JPEG and not picture.notes:  # it decodes at an eighth the size
        small = vips.Image.thumbnail_source(vips.source(path), side, crop="centre", output_profile="srgb")
        return picture.size, colour.for_display(Frame(vips.bare(small))).copy_memory()
    frame, least = picture.first, min(picture.size)
    square = frame.image.crop((frame.size.width - least) // 2, (frame.size.height - least) // 2, least, least)
    small = resample.resized_picture(square, Size(side, side))
    return picture.size, colour.for_display(replace(frame, image=small)).copy_memory()
