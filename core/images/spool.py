"""Passes frames to another process through a raw scratch file."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from enlarger.core.geometry import Size
from enlarger.core.images import vips
from enlarger.core.images.encoding import Destination
from enlarger.core.images.metadata.metadata import Metadata
from enlarger.core.images.picture import Frame


@dataclass(frozen=True)
class Spool:
    """Frames of the same size and type, stacked vertically in a raw file."""

    path: Path
    size: Size
    bands: int
    format: str
    """The libvips sample format, such as "uchar"."""
    metadata: Metadata
    milliseconds: list[float]

    @classmethod
    def of(cls, frames: Iterator[Frame], destination: Destination) -> "Spool":
        """Write `frames` to a new scratch file."""
        first, path, milliseconds = next(frames), destination.new_file(), []
        for frame in chain([first], frames):
            with vips.stoppable(frame.image, destination.stop) as image, vips.target(path, "ab") as target:
                image.rawsave_target(target)
            milliseconds.append(frame.milliseconds)
        return cls(path, first.size, first.image.bands, first.image.format, first.metadata, milliseconds)

    def frames(self) -> Iterator[Frame]:
        width, height = self.size
        strip = vips.Image.rawload(
            str(self.path), width, height * len(self.milliseconds), self.bands, format=self.format
        )
        for index, milliseconds in enumerate(self.milliseconds):
            yield Frame(
                vips.without_metadata(strip.crop(0, index * height, width, height)), self.metadata, milliseconds
            )
