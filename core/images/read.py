"""Reading a picture file, whatever its format and state."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from enlarger.core.errors import EnlargerError
from enlarger.core.images import colour, decoders, formats, vips
from enlarger.core.images.formats import Format
from enlarger.core.images.picture import Frame, Picture
from enlarger.core.messages import Message

_OPENERS = {
    formats.JPEG: decoders.open_jpeg,
    formats.PNG: decoders.open_png,
    formats.TIFF: decoders.open_tiff,
    formats.WEBP: decoders.open_webp,
    formats.GIF: decoders.open_gif,
    formats.AVIF: decoders.open_avif,
    formats.HEIC: decoders.open_heic,
    formats.BMP: decoders.open_bmp,
    formats.TGA: decoders.open_tga,
}


@contextmanager
def _damage_reported(format: Format) -> Iterator[None]:
    problem = Message("This {format} file is damaged or cut short", format=format.name)
    try:
        with vips.failing_as(problem):
            yield
    except (OSError, SyntaxError, ValueError, LookupError, EOFError, RuntimeError, struct.error, zlib.error) as error:
        if isinstance(error, OSError) and error.errno:  # the disk's fault, not the file's
            raise
        raise EnlargerError("{problem} ({cause}).", problem=problem, cause=str(error).strip()) from error


def open_picture(path: Path) -> Picture:
    """Errors give the cause; callers know the file's name."""
    format = formats.identify(path)
    with _damage_reported(format):
        picture = _OPENERS[format](path)
    decoders.check_size(picture.sizes)
    decode = picture.decode

    def decode_checked() -> Iterator[Frame]:
        with _damage_reported(format):
            yield from decode()

    picture.decode = decode_checked
    return picture


def decoded(path: Path) -> Picture:
    """With its first frame read, and errors that name the file."""
    try:
        picture = open_picture(path)
        _ = picture.first
    except EnlargerError as error:
        raise EnlargerError("{path}: {cause}", path=path, cause=error.message) from error
    return picture


def read_rgb(path: Path) -> NDArray[np.uint8]:
    return colour.as_rgb_array(decoded(path).first.image)
