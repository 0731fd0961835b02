"""Describes how frames are to be saved (`Encoding`) and where (`Destination`)."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size
from enlarger.core.images import formats
from enlarger.core.images.containers.dds import Texture
from enlarger.core.images.formats import Format
from enlarger.core.messages import Message
from enlarger.core.tasks.stop import Stop

_HIGH_QUALITY = 95


@dataclass(frozen=True)
class Destination:
    path: Path
    new_file: Callable[[], Path]
    """Returns the path of a new scratch file."""
    stop: Stop = field(default_factory=Stop)

    def scratch(self) -> "Destination":
        """Return a destination that writes to a new scratch file."""
        return replace(self, path=self.new_file())


@dataclass(frozen=True)
class Encoding:
    format: Format
    sizes: tuple[Size, ...]
    """The size of each frame or page."""
    quality: int | None = None
    lossless: bool = False
    """Applies only to WebP, AVIF, JPEG XL and DDS, which can be lossy or lossless."""
    plays: int | None = None
    texture: Texture | None = None
    """The source's pixel format, if the source is a DDS."""

    @property
    def pixels(self) -> int:
        return sum(size.area for size in self.sizes)

    @property
    def high_bit_depth(self) -> bool:
        """Whether the result can have 16 bits per channel. A DDS keeps its source's bit depth, which games expect."""
        return self.format.high_bit_depth or (
            self.format is formats.DDS and self.texture is not None and self.texture.high_bit_depth
        )

    @property
    def hdr(self) -> bool:
        """Whether the result can be PQ or HLG. An animated AVIF has only 8 bits."""
        return self.format.hdr and not (self.format is formats.AVIF and self.plays is not None)

    @property
    def lossy_quality(self) -> int:
        return self.quality or _HIGH_QUALITY

    def check(self) -> None:
        """Raise `EnlargerError` if the format cannot store the result, and suggest formats that can."""
        problem = self._problem_with(self.format)
        if problem is None:
            return
        others = [format.name for format in formats.CHOICES.values() if self._problem_with(format) is None]
        if others:
            raise EnlargerError("{problem}. Save as one of: {formats}.", problem=problem, formats=", ".join(others))
        raise EnlargerError("{problem}. Choose a smaller size.", problem=problem)

    def _problem_with(self, format: Format) -> Message | None:
        longest, largest = max(self.sizes, key=max), max(self.sizes, key=lambda size: size.area)
        if max(longest) > format.max_side:
            return Message(
                "The result would be {size}, and {format} stops at {most} px",
                size=longest,
                format=format.name,
                most=format.max_side,
            )
        if largest.area > format.max_pixels:
            return Message("At {size} the result would be too large for {format}", size=largest, format=format.name)
        if len(self.sizes) > 1 and self.plays is None and not format.pages:
            return Message("{format} cannot hold several pages", format=format.name)
        if len(self.sizes) > 1 and self.plays is not None and not format.animation:
            return Message("{format} cannot hold an animation", format=format.name)
        return None
