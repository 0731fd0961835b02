"""PNG pixels for photographs. ISA-L deflates them four times as fast as libvips does, for 3 to 5% more bytes."""

import struct
from collections.abc import Iterator

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray

from enlarger.core.images import vips
from enlarger.core.images.containers import png
from enlarger.core.images.encoders import saving
from enlarger.core.images.encoding import Destination
from enlarger.core.images.metadata.metadata import Metadata
from enlarger.core.tasks.stop import Stop

_LEVEL = 2
_STRIP_SAMPLES = 2**22
_UP = 2
"""The filter that stores each byte less the one above it."""


def save(image: vips.Image, metadata: Metadata, to: Destination) -> None:
    """As `saving.save` does, whose header and chunks for one pixel serve for the whole picture."""
    saving.save(image.crop(0, 0, 1, 1), metadata, "png", to)
    header, *ancillary = png.chunks(to.path, (b"IHDR", b"iCCP", b"pHYs"))
    header = png.Chunk(header.kind, struct.pack(">II", image.width, image.height) + header.data[8:])
    deflater = isal_zlib.compressobj(_LEVEL)
    with to.path.open("wb") as file:
        file.write(png.SIGNATURE + b"".join(map(bytes, [header, *ancillary])))
        for strip in _filtered_strips(image, to.stop):
            if deflated := deflater.compress(strip.data):
                file.write(bytes(png.Chunk(b"IDAT", deflated)))
        file.write(bytes(png.Chunk(b"IDAT", deflater.flush())) + bytes(png.END))


def _filtered_strips(image: vips.Image, stop: Stop) -> Iterator[NDArray[np.uint8]]:
    height = max(1, _STRIP_SAMPLES // (image.width * image.bands))
    above = np.zeros(1, np.uint8)
    for top in range(0, image.height, height):
        with vips.stoppable(image.crop(0, top, image.width, min(height, image.height - top)), stop) as part:
            levels = part.numpy()
        rows = levels.astype(levels.dtype.newbyteorder(">"), copy=False).reshape(part.height, -1).view(np.uint8)
        strip = np.empty((len(rows), 1 + rows.shape[1]), np.uint8)
        strip[:, 0] = _UP
        np.subtract(rows[0], above, out=strip[0, 1:])
        np.subtract(rows[1:], rows[:-1], out=strip[1:, 1:])
        above = rows[-1]
        yield strip
