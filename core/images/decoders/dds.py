"""The largest level of a DDS texture."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from enlarger.core.images import formats
from enlarger.core.images.containers.dds import Header
from enlarger.core.images.decoders import shaping
from enlarger.core.images.picture import Frame, Picture

_MODES = {4: "L", 5: "RGB"}


def open_dds(path: Path) -> Picture:
    with path.open("rb") as file:
        header = Header.of(file.read(256))
    compression = header.texture.compression

    def decode() -> Iterator[Frame]:
        length = header.texture.length(header.size, header.pixel_bytes)
        data = path.read_bytes()[header.start : header.start + length]
        if len(data) < length:
            raise EOFError(shaping.CUT_SHORT)
        if compression is None:
            levels = _unmasked(data, header)
        else:
            mode = _MODES.get(compression, "RGBA")
            levels = np.asarray(Image.frombytes(mode, header.size, data, "bcn", compression, f"BC{compression}"))
        if compression == 1 and levels[..., 3].all():
            levels = levels[..., :3]
        yield Frame(shaping.from_levels(levels))

    return Picture(formats.DDS, [header.size], decode, lossless=compression is None, texture=header.texture)


def _unmasked(data: bytes, header: Header) -> NDArray[Any]:
    parts = np.frombuffer(data, np.uint8).reshape(header.size.height, header.size.width, -1)
    pixels = np.pad(parts, ((0, 0), (0, 0), (0, 4 - header.pixel_bytes))).view("<u4")
    bands = [np.rint((pixels & mask) * np.float32(255 / (mask or 1))).astype(np.uint8) for mask in header.masks]
    return np.dstack(bands)
