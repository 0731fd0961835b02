"""A picture file as Enlarger sees it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from enlarger.core.geometry import Size
from enlarger.core.images import formats, vips
from enlarger.core.images.formats import Format
from enlarger.core.images.metadata import Metadata

MOST_PIXELS = 500_000_000


@dataclass(frozen=True)
class Frame:
    image: vips.Image
    """Upright; grey or RGB, then perhaps straight alpha; 8 or 16 bits. It carries no metadata of its own."""
    metadata: Metadata = field(default_factory=Metadata)
    milliseconds: float = 0

    @property
    def size(self) -> Size:
        return vips.size_of(self.image)

    @property
    def deep(self) -> bool:
        return self.image.format == "ushort"


@dataclass
class Picture:
    """What the header says. Pixels are decoded when `frames` is first asked for."""

    format: Format
    sizes: list[Size]
    """Upright, for each frame or page."""
    decode: Callable[[], list[Frame]]
    plays: int | None = None
    """How often an animation plays, with 0 for ever. None for stills and pages."""
    lossless: bool = True
    jpeg_quality: float | None = None
    needs_png: bool = False
    """A HEIC, which we do not write, that holds more than a JPEG could."""
    notes: list[str] = field(default_factory=list)
    """What had to be changed or left out, for users."""

    @cached_property
    def frames(self) -> list[Frame]:
        return self.decode()

    @property
    def size(self) -> Size:
        return self.sizes[0]

    @property
    def own_format(self) -> Format:
        """The format of a result, unless another is asked for."""
        if self.format is formats.HEIC:
            return formats.PNG if self.needs_png else formats.JPEG
        return self.format
