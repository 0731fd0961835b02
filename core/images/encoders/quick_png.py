"""Compresses PNG pixels with ISA-L, which on photographs is four times as fast as libvips for 3 to 5% more bytes."""

import struct
from collections.abc import Iterator

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray

from enlarger.core.geometry import Box
from enlarger.core.images import vips
from enlarger.core.images.containers import png
from enlarger.core.images.encoders import saving
from enlarger.core.images.encoding import Destination
from enlarger.core.images.metadata.metadata import Metadata
from enlarger.core.tasks import parallel
from enlarger.core.tasks.stop import Stop

_LEVEL = 2
_STRIP_SAMPLES = 2**21
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x5e", b"\x03\x00"
_UP = 2
"""PNG's Up filter, which stores the difference between each byte and the one above it."""


def chunks(image: vips.Image, metadata: Metadata, scratch: Destination) -> Iterator[png.Chunk]:
    """Yield a PNG's chunks from IHDR to the last IDAT. The leading chunks come from saving one pixel with libvips."""
    saving.save(image.crop(0, 0, 1, 1), metadata, "png", scratch)
    header, *ancillary = png.chunks(scratch.path, png.LEADING_CHUNKS)
    yield png.Chunk(header.kind, struct.pack(">II", image.width, image.height) + header.data[8:])
    yield from ancillary
    yield from (png.Chunk(b"IDAT", data) for data in _zlib_stream(image, scratch.stop))


def _zlib_stream(image: vips.Image, stop: Stop) -> Iterator[bytes]:
    """Yield a zlib stream in pieces. Strips are deflated independently in parallel and concatenated, as in pigz."""
    strips = vips.size_of(image).box.strips(_STRIP_SAMPLES // image.bands)
    checksum = isal_zlib.adler32(b"")
    yield _ZLIB_HEADER
    for filtered, deflated in parallel.each(_with_deflated, (_filtered(image, strip, stop) for strip in strips)):
        checksum = isal_zlib.adler32(filtered.data, checksum)
        yield deflated
    yield _LAST_BLOCK + struct.pack(">I", checksum)


def _with_deflated(filtered: NDArray[np.uint8]) -> tuple[NDArray[np.uint8], bytes]:
    deflater = isal_zlib.compressobj(_LEVEL, wbits=-isal_zlib.MAX_WBITS)
    return filtered, deflater.compress(filtered.data) + deflater.flush(isal_zlib.Z_SYNC_FLUSH)


def _filtered(image: vips.Image, strip: Box, stop: Stop) -> NDArray[np.uint8]:
    with_row_above = Box.between(0, max(0, strip.top - 1), strip.right, strip.bottom)
    with vips.stoppable(image.crop(*with_row_above), stop) as part:
        levels = part.numpy()
    rows = levels.astype(levels.dtype.newbyteorder(">"), copy=False).reshape(part.height, -1).view(np.uint8)
    if strip.top == 0:
        rows = np.vstack([np.zeros_like(rows[0]), rows])
    filtered = np.empty((strip.height, 1 + rows.shape[1]), np.uint8)
    filtered[:, 0] = _UP
    np.subtract(rows[1:], rows[:-1], out=filtered[:, 1:])
    return filtered
