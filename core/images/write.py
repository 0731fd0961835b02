"""Writing frames to a file as they come, in a way that can always be stopped."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path

from enlarger.core.images import colour, formats, vips
from enlarger.core.images.encoders import ENCODERS
from enlarger.core.images.encoding import Destination, Encoding
from enlarger.core.images.formats import Format
from enlarger.core.images.metadata import Metadata
from enlarger.core.images.picture import Frame
from enlarger.core.messages import Message
from enlarger.core.tasks import child

_LARGEST_JPEG_SEGMENT = 65500
_NOT_WRITTEN = Message("The result could not be written")
BRIEF_PIXELS = {formats.AVIF: 10**6, formats.WEBP: 10**6, formats.GIF: 10**6, formats.BMP: 10**8, formats.TGA: 10**8}
"""These encoders take all pixels at once and cannot be interrupted, so more than this goes to a child process."""


def write(frames: Iterator[Frame], encoding: Encoding, destination: Destination) -> list[Message]:
    """Returns notes on what the format could not keep."""
    format = encoding.format
    with vips.failing_as(_NOT_WRITTEN):
        first = next(frames)
        fitted = (_fitted(frame, format) for frame in chain([first], frames))
        if encoding.pixels > BRIEF_PIXELS.get(format, encoding.pixels):
            spool = _Spool.of(fitted, destination)
            child.call(
                partial(_encode_spool, spool, encoding, destination.path, destination.new_file()), destination.stop
            )
        else:
            ENCODERS[format](fitted, encoding, destination)
    return list(_losses(first, encoding))


def _losses(frame: Frame, encoding: Encoding) -> Iterator[Message]:
    format = encoding.format
    if not format.alpha and colour.has_alpha(frame.image):
        yield Message("{format} has no transparency, so the picture was flattened on white.", format=format.name)
    if not format.deep and frame.deep:
        yield Message("{format} holds 8 bits, so the depth was reduced.", format=format.name)
    if format is formats.JPEG and len(frame.metadata.xmp or b"") > _LARGEST_JPEG_SEGMENT:
        yield Message("The XMP metadata was too large for JPEG, and was dropped.")
    if format is formats.AVIF and encoding.plays:
        yield Message("As AVIF the animation repeats for ever.")


def _fitted(frame: Frame, format: Format) -> Frame:
    if not format.grey and frame.image.bands < 3:
        frame = colour.in_srgb(frame)  # a grey profile would not apply to three channels
    image = frame.image if format.grey else colour.three_colours(frame.image)
    image = image if format.alpha else colour.flattened(image)
    return replace(frame, image=image if format.deep else colour.eight_bit(image))


@dataclass(frozen=True)
class _Spool:
    """Frames of one shape, one below the other in a raw file."""

    path: Path
    bands: int
    format: str
    metadata: Metadata
    milliseconds: list[float]

    @classmethod
    def of(cls, frames: Iterator[Frame], destination: Destination) -> "_Spool":
        first = next(frames)
        spool = cls(destination.new_file(), first.image.bands, first.image.format, first.metadata, [])
        for frame in chain([first], frames):
            with vips.stoppable(frame.image, destination.stop) as image, vips.target(spool.path, "ab") as target:
                image.rawsave_target(target)
            spool.milliseconds.append(frame.milliseconds)
        return spool


def _encode_spool(spool: _Spool, encoding: Encoding, path: Path, spare: Path) -> None:
    width, height = encoding.sizes[0]
    with vips.failing_as(_NOT_WRITTEN):
        strip = vips.Image.rawload(
            str(spool.path), width, height * len(encoding.sizes), spool.bands, format=spool.format
        )
        frames = (
            Frame(vips.bare(strip.crop(0, index * height, width, height)), spool.metadata, milliseconds)
            for index, milliseconds in enumerate(spool.milliseconds)
        )
        ENCODERS[encoding.format](frames, encoding, Destination(path, lambda: spare))
