"""Writes DDS textures with a full chain of mipmaps."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import etcpak
import numpy as np
from PIL import Image as Pillow

from enlarger.core.images import colour
from enlarger.core.images.containers import dds
from enlarger.core.images.containers.dds import Texture
from enlarger.core.images.encoding import Destination, Encoding
from enlarger.core.images.picture import Frame

_COMPRESSORS: dict[int, Callable[..., bytes]] = {
    1: etcpak.compress_bc1,
    3: etcpak.compress_bc3,
    4: etcpak.compress_bc4,
    5: etcpak.compress_bc5,
    7: etcpak.compress_bc7,
}


def texture_for(frame: Frame, encoding: Encoding) -> Texture:
    """Choose the result's pixel format. It is the source's where possible, because games expect that.

    Upscaled alpha is smooth, which BC1 and BC2 cannot store, so BC3 is used for it.
    """
    texture = encoding.texture or Texture(None if encoding.lossless else 1)
    needs_bc3 = texture.compression == 2 or (texture.compression == 1 and colour.has_alpha(frame.image))
    return replace(texture, compression=3) if needs_bc3 else texture


def write_dds(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    (frame,) = frames
    texture, count = texture_for(frame, encoding), max(frame.size).bit_length()
    image = frame.image
    if not (texture.high_bit_depth and image.bands == 1):
        image = colour.with_alpha(colour.grey_to_rgb(image))
    # Shrink each band separately, because a texture's alpha may hold data that is unrelated to its colours.
    bands = [
        Pillow.fromarray(np.ascontiguousarray(band))
        for band in image.numpy().reshape(image.height, image.width, -1).transpose(2, 0, 1)
    ]
    with to.path.open("wb") as file:
        file.write(dds.header_for(texture, frame.size, count, bands=frame.image.bands))
        for _ in range(count):
            file.write(_encoded(bands, texture))
            half = max(1, bands[0].width // 2), max(1, bands[0].height // 2)
            bands = [band.resize(half, Pillow.Resampling.BOX) for band in bands]


def _encoded(bands: list[Pillow.Image], texture: Texture) -> bytes:
    if texture.high_bit_depth:
        return np.dstack([np.asarray(band) for band in bands]).astype("<u2").tobytes()
    level = Pillow.merge("RGBA", bands)
    if texture.compression is None:
        return level.tobytes("raw", "BGRA")
    blocks = np.pad(np.asarray(level), ((0, -level.height % 4), (0, -level.width % 4), (0, 0)), "edge")
    return _COMPRESSORS[texture.compression](blocks.tobytes(), blocks.shape[1], blocks.shape[0])
