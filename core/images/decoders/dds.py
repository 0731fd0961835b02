"""Reads the largest mipmap level of a DDS texture."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from enlarger.core.images import formats
from enlarger.core.images.containers.dds import Header
from enlarger.core.images.decoders import common
from enlarger.core.images.picture import Frame, Picture

_MODES = {4: "L", 5: "RGB"}


def open_dds(path: Path) -> Picture:
    with path.open("rb") as file:
        header = Header.of(file.read(256))
    compression = header.texture.compression

    def decode() -> Iterator[Frame]:
        levels = _decompressed(path, header, compression) if compression else _unmasked(path, header)
        yield Frame(common.from_levels(levels))

    return Picture(formats.DDS, [header.size], decode, lossless=compression is None, texture=header.texture)


def _data(path: Path, header: Header, length: int) -> NDArray[np.uint8]:
    if path.stat().st_size < header.start + length:
        raise EOFError(common.CUT_SHORT)
    return np.fromfile(path, np.uint8, length, offset=header.start)


def _decompressed(path: Path, header: Header, compression: int) -> NDArray[Any]:
    data, mode = _data(path, header, header.texture.compressed_length(header.size)), _MODES.get(compression, "RGBA")
    levels = np.asarray(Image.frombytes(mode, header.size, data.tobytes(), "bcn", compression, f"BC{compression}"))
    return levels[..., :3] if compression == 1 and levels[..., 3].all() else levels


def _unmasked(path: Path, header: Header) -> NDArray[Any]:
    """Read uncompressed pixels, extracting each band by its bit mask and scaling it to 8 or 16 bits."""
    (width, height), pixel_bytes = header.size, header.pixel_bytes
    rows = _data(path, header, height * header.row_bytes(path.stat().st_size - header.start)).reshape(height, -1)
    parts = rows[:, : width * pixel_bytes].reshape(height, width, pixel_bytes)
    padded = np.pad(parts, ((0, 0), (0, 0), (0, -pixel_bytes % 4)))
    pixels = padded.view(f"<u{padded.shape[2]}")
    dtype = np.uint16 if header.texture.high_bit_depth else np.uint8
    return np.dstack(
        [np.rint((pixels & mask) * (np.iinfo(dtype).max / (mask or 1))).astype(dtype) for mask in header.masks]
    )
