"""Opens an image file with the decoder for its format, and turns decoder errors into messages for users."""

import re
import struct
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from enlarger.core.errors import EnlargerError
from enlarger.core.images import colour, formats, tone_mapping, vips
from enlarger.core.images.containers import cbz
from enlarger.core.images.decoders import common
from enlarger.core.images.formats import Format
from enlarger.core.images.picture import Frame, Picture

_DECODER_ERRORS = (
    *(OSError, SyntaxError, ValueError, LookupError, EOFError, RuntimeError, AssertionError, TypeError),
    *(ArithmeticError, struct.error, zlib.error, BadZipFile, vips.Error),
)
_UNSUPPORTED_FEATURE = re.compile(r"(?i)unsupported|not supported|not implemented|not configured|no decoding plugin")


def _open_cover(path: Path) -> Picture:
    """Open a comic book's first page, which represents the book in previews."""
    with cbz.opened(path) as book, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        return _as_cover(open_picture(cbz.unpacked(book, cbz.pages(book)[0], Path(folder))))


def _as_cover(page: Picture) -> Picture:
    """Copy the page into memory, because Windows cannot delete its temporary file while that is open."""
    cover = replace(page.first, image=page.first.image.copy_memory())
    return replace(
        page,
        format=formats.CBZ,
        sizes=[cover.size],
        decode=lambda: iter([cover]),
        plays=None,
        default_output_format=page.own_format,
    )


def _lazy(module: str, function: str) -> Callable[[Path], Picture]:
    """Import a decoder at first use, since some of their libraries take longer to load than a small picture."""
    return lambda path: getattr(import_module(f"enlarger.core.images.decoders.{module}"), function)(path)


_OPENERS: dict[Format, Callable[[Path], Picture]] = {
    formats.JPEG: _lazy("jpeg", "open_jpeg"),
    formats.PNG: _lazy("png", "open_png"),
    formats.TIFF: _lazy("tiff", "open_tiff"),
    formats.WEBP: _lazy("gif_webp", "open_webp"),
    formats.GIF: _lazy("gif_webp", "open_gif"),
    formats.AVIF: _lazy("heif", "open_avif"),
    formats.HEIC: _lazy("heif", "open_heic"),
    formats.JXL: _lazy("jxl", "open_jxl"),
    formats.JPEG_2000: _lazy("jpeg_2000", "open_jpeg_2000"),
    formats.PSD: _lazy("psd", "open_psd"),
    formats.DDS: _lazy("dds", "open_dds"),
    formats.BMP: _lazy("simple", "open_bmp"),
    formats.TGA: _lazy("simple", "open_tga"),
    formats.ICO: _lazy("simple", "open_ico"),
    formats.PNM: _lazy("simple", "open_pnm"),
    formats.RAW: _lazy("raw", "open_raw"),
    formats.CBZ: _open_cover,
}


@contextmanager
def damage_reported(format: Format) -> Iterator[None]:
    """Turn a decoder's exception into an `EnlargerError` that says whether the file is damaged or unsupported."""
    try:
        yield
    except _DECODER_ERRORS as error:
        if isinstance(error, OSError) and error.errno:  # an I/O error, which says nothing about the file's content
            raise
        cause = vips.cause_of(error) if isinstance(error, vips.Error) else str(error).strip()
        if isinstance(error, NotImplementedError) or _UNSUPPORTED_FEATURE.search(cause):
            raise EnlargerError(
                "Enlarger cannot read this kind of {format} ({cause}). Save it as PNG or TIFF first.",
                format=format.name,
                cause=cause,
            ) from error
        raise EnlargerError(
            "This {format} file is damaged or cut short ({cause}).", format=format.name, cause=cause
        ) from error


def open_picture(path: Path) -> Picture:
    """Read a file's header. Error messages leave out the file's name, which the caller adds."""
    format = formats.identify(path)
    with damage_reported(format):
        picture = _OPENERS[format](path)
        common.check_size(picture.sizes)
    decode, is_animation = picture.decode, picture.plays is not None  # a closure on `picture` would be a cycle

    def decode_checked() -> Iterator[Frame]:
        with damage_reported(format):
            for frame in decode():
                yield tone_mapping.mapped(frame, is_animation=is_animation)

    picture.decode = decode_checked
    return picture


def decoded(path: Path) -> Picture:
    """Open a picture and decode its first frame. Error messages include the file's name."""
    try:
        picture = open_picture(path)
        _ = picture.first
    except EnlargerError as error:
        raise EnlargerError("{path}: {cause}", path=path, cause=error.message) from error
    return picture


def read_rgb(path: Path) -> NDArray[np.uint8]:
    return colour.as_rgb_array(decoded(path).first.image)
