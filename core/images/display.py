"""Pictures for the screen: colour-managed, and only as many pixels as it can show."""

from dataclasses import dataclass, replace
from pathlib import Path

from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, formats, resample, vips
from enlarger.core.images.picture import Frame, Picture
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
        size = _shrunk(box.size, zoom)
        image = colour.for_display(replace(frame, image=resample.resized_picture(frame.image.crop(*box), size)))
        return cls(frame.size, box, size, bytes(image.write_to_memory()))


@dataclass(frozen=True, eq=False)
class Viewed:
    """A file that is open for looking at."""

    path: Path
    picture: Picture
    frame: Frame
    """The first, or a part of it."""

    @classmethod
    def open(cls, path: Path) -> "Viewed":
        picture = decoded(path)
        return cls(path, picture, picture.first)

    @property
    def size(self) -> Size:
        return self.frame.size

    def cropped(self, box: Box) -> "Viewed":
        return replace(self, frame=replace(self.frame, image=self.frame.image.crop(*box)))

    def overview(self, side: int) -> Cutout:
        return Cutout.of(self.frame, self.size.box, side / max(self.size))

    def cutout(self, box: Box, world: Size, zoom: float) -> Cutout:
        """What lies under `box`, were the picture stretched smoothly to `world` and that shown at `zoom`."""
        own_zoom = zoom * world.width / self.size.width
        if own_zoom <= 1 or self.size.width >= world.width:
            return Cutout.of(self.frame, box.mapped(world, self.size), own_zoom)
        shown = _shrunk(world, zoom)
        enlarged = replace(self.frame, image=resample.resized_picture(self.frame.image, shown))
        return Cutout.of(enlarged, box.mapped(world, shown), 1)

    def has_shape_of(self, other: "Viewed") -> bool:
        return abs(self.size.height * other.size.width / self.size.width - other.size.height) < 2


def _shrunk(size: Size, zoom: float) -> Size:
    """A zoom above 1 leaves it as it is."""
    return Size(*(max(1, round(side * min(1, zoom))) for side in size))


def thumbnail(path: Path, side: int) -> tuple[Size, vips.Image]:
    """The picture's size, and its middle square in 8-bit sRGB with alpha."""
    picture = open_picture(path)
    is_plain_jpeg = picture.format is formats.JPEG and not picture.default_output_format and not picture.notes
    if is_plain_jpeg:  # it decodes at an eighth the size
        small = vips.Image.thumbnail_source(vips.source(path), side, crop="centre", output_profile="srgb")
        return picture.size, colour.for_display(Frame(vips.bare(small))).copy_memory()
    frame = picture.first
    square = frame.image.crop(*frame.size.box.middle_part(1))
    small = resample.resized_picture(square, Size(side, side))
    return picture.size, colour.for_display(replace(frame, image=small)).copy_memory()
