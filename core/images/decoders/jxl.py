"""JPEG XL."""

import sys
from collections.abc import Iterator
from pathlib import Path

import pyjpegxl

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size
from enlarger.core.images import colour, formats, profiles
from enlarger.core.images.containers import jxl
from enlarger.core.images.decoders import shaping
from enlarger.core.images.metadata.gathering import gathered
from enlarger.core.images.metadata.metadata import CREDENTIALS, GAIN_MAP
from enlarger.core.images.picture import Frame, Picture

if sys.platform == "win32":
    pyjpegxl.set_num_threads(1)  # once a thread that used its pool has ended, no other can start

_SRGB_CODES = 1, 13
_OTHER_BOXES = {b"jumb": CREDENTIALS, b"jhgm": GAIN_MAP}


def open_jxl(path: Path) -> Picture:
    content = path.read_bytes()
    info, header = pyjpegxl.probe(content), jxl.Header.of(content)
    if header.animated or header.cmyk:
        raise NotImplementedError("animated" if header.animated else "CMYK")
    if info.bits_per_sample > 16:
        raise EnlargerError(shaping.TOO_DEEP)
    # libjxl makes a profile up for a file that has only codes.
    codes = profiles.codes_in(info.icc) if info.icc else None
    if codes:
        profiles.refuse_hdr(transfer=codes[1])
    left_behind = [name for kind, name in _OTHER_BOXES.items() if kind in header.boxes]
    if header.extra_channels > (1 if info.has_alpha else 0):
        left_behind.append(shaping.EXTRA_CHANNELS)
    metadata = gathered(
        profile=None if codes == _SRGB_CODES else info.icc,
        exif=info.exif[4 + int.from_bytes(info.exif[:4]) :] if info.exif else None,  # its box starts with its offset
        xmp=[info.xmp],
        left_behind=left_behind,
    )

    def decode() -> Iterator[Frame]:
        _, levels = pyjpegxl.decode_to_numpy(path.read_bytes())
        if levels.dtype.kind == "f":
            raise EnlargerError(shaping.TOO_DEEP)
        image = shaping.from_levels(levels)
        yield shaping.turned_frame(colour.unpremultiplied(image) if header.premultiplied else image, metadata)

    size = Size(info.width, info.height)
    return Picture(formats.JXL, [size], decode, lossless=header.lossless, taken=metadata.exif.taken)
