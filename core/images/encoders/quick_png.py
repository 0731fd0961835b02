"""PNG pixels for photographs. ISA-L deflates them four times as fast as libvips does, for 3 to 5% more bytes."""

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
"""The filter that stores each byte less the one above it."""


def save(image: vips.Image, metadata: Metadata, to: Destination) -> None:
    """As `saving.save` does, whose header and chunks for one pixel serve for the whole picture."""
    saving.save(image.crop(0, 0, 1, 1), metadata, "png", to)
    header, *ancillary = png.chunks(to.path, (b"IHDR", b"iCCP", b"pHYs"))
    header = png.Chunk(header.kind, struct.pack(">II", image.width, image.height) + header.data[8:])
    with to.path.open("wb") as file:
        file.write(png.SIGNATURE + b"".join(map(bytes, [header, *ancillary])))
        for data in _zlib_stream(image, to.stop):
            file.write(bytes(png.Chunk(b"IDAT", data)))
        file.write(bytes(png.END))


def _zlib_stream(image: vips.Image, stop: Stop) -> Iterator[bytes]:
    """Strips are deflated side by side, each by itself, and joined as pigz does."""
    yield _ZLIB_HEADER
    checksum = isal_zlib.adler32(b"")
    strips = vips.size_of(image).box.strips(_STRIP_SAMPLES // image.bands)
    for filtered, deflated in parallel.each(_with_deflated, (_filtered(image, strip, stop) for strip in strips)):
        checksum = isal_zlib.adler32(filtered.data, checksum)
        yield deflated
    yield _LAST_BLOCK + struct.pack(">I", checksum)


def _filtered(image: vips.Image, strip: Box, stop: Stop) -> NDArray[np.uint8]:
    with_row_above = Box.between(0, max(0, strip.top - 1), strip.right, strip.bottom)
    with vips.stoppable(image.crop(*with_row_above), stop) as part:
        levels = part.numpy()
    rows = levels.astype(levels.dtype.newbyteorder(">"), copy=False).reshape(part.height, -1).view(np.uint8)
    if strip.top == 0:
        rows = np.pad(rows, ((1, 0), (0, 0)))
    filtered = np.empty((strip.height, 1 + rows.shape[1]), np.uint8)
    filtered[:, 0] = _UP
    np.subtract(rows[1:], rows[:-1], out=filtered[:, 1:])
    return filtered


def _with_deflated(filtered: NDArray[np.uint8]) -> tuple[NDArray[np.uint8], bytes]:
    deflater = isal_zlib.compressobj(_LEVEL, wbits=-isal_zlib.MAX_WBITS)
    return filtered, deflater.compress(filtered.data) + deflater.flush(isal_zlib.Z_SYNC_FLUSH)
