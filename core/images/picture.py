"""A picture file as Enlarger sees it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import cycle, islice

from enlarger.core.geometry import Box, Size
from enlarger.core.images import vips
from enlarger.core.images.containers.dds import Texture
from enlarger.core.images.formats import Format
from enlarger.core.images.metadata.metadata import Metadata
from enlarger.core.messages import Message

MOST_PIXELS = 500_000_000


class Colours(Enum):
    """What a frame's colours are likely to allow, for a smaller file."""

    ANY = auto()
    FLAT = auto()
    FEW = auto()
    BLACK_AND_WHITE = auto()


@dataclass(frozen=True)
class Frame:
    image: vips.Image
    """Upright; grey or RGB, then perhaps straight alpha; 8 or 16 bits. It carries no metadata of its own."""
    metadata: Metadata = field(default_factory=Metadata)
    milliseconds: float = 0
    colours: Colours = Colours.ANY

    @property
    def size(self) -> Size:
        return vips.size_of(self.image)

    @property
    def deep(self) -> bool:
        return self.image.format == "ushort"

    @property
    def pixel_bytes(self) -> int:
        return self.image.bands * (2 if self.deep else 1)

    def cropped(self, box: Box) -> "Frame":
        if box == self.size.box:
            return self
        return replace(self, image=self.image.crop(*box), metadata=self.metadata.cropped(self.size, box))


@dataclass
class Picture:
    """What the header says. Pixels are decoded as they are asked for."""

    format: Format
    sizes: list[Size]
    """Upright, for each frame or page."""
    decode: Callable[[], Iterator[Frame]]
    plays: int | None = None
    """How often an animation plays, with 0 for ever. None for stills and pages."""
    lossless: bool = True
    jpeg_quality: float | None = None
    default_output_format: Format | None = None
    """The format of a result, if we do not write the source's own or its kind of it."""
    texture: Texture | None = None
    aspects: Sequence[float] = (1,)
    """The upright pixel aspect of each frame, or one for all."""
    notes: list[Message] = field(default_factory=list)
    """What had to be changed or left out, for users."""
    _first: Frame | None = field(default=None, init=False, repr=False)

    @property
    def first(self) -> Frame:
        # Not a cached_property, whose lock in Python 3.11 would make a preview wait for the batch's decoding.
        if self._first is None:
            self._first = next(self.decode())
        return self._first

    def frames(self) -> Iterator[Frame]:
        """One at a time. Only the first is kept."""
        yield self.first
        if len(self.sizes) > 1:
            yield from islice(self.decode(), 1, None)

    @property
    def size(self) -> Size:
        return self.sizes[0]

    @property
    def pixel_aspects(self) -> list[float]:
        """For each frame: a pixel's displayed width divided by its height."""
        return list(islice(cycle(self.aspects), len(self.sizes)))

    @property
    def own_format(self) -> Format:
        """The format of a result, unless another is asked for."""
        return self.default_output_format or self.format
