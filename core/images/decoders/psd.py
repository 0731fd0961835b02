"""Reads the flattened composite image that Photoshop saves alongside a document's layers."""

import logging
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from psd_tools import PSDImage
from psd_tools.api.utils import get_transparency_index, has_transparency
from psd_tools.constants import ColorMode, Compression, Resource

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size
from enlarger.core.images import colour, formats, vips
from enlarger.core.images.decoders import common
from enlarger.core.images.metadata.gathering import LAYERS, gathered
from enlarger.core.images.picture import Frame, Picture
from enlarger.core.messages import Message

logging.getLogger("psd_tools").setLevel(logging.CRITICAL)

_SPACES: dict[ColorMode, common.Space] = {
    ColorMode.BITMAP: "grey",
    ColorMode.GRAYSCALE: "grey",
    ColorMode.DUOTONE: "grey",
    ColorMode.INDEXED: "grey",
    ColorMode.RGB: "rgb",
    ColorMode.CMYK: "cmyk",
    ColorMode.LAB: "lab",
}


def open_psd(path: Path) -> Picture:
    with path.open("rb") as file:
        height, width, bits = struct.unpack(">14xIIH", file.read(24))
    common.check_size([Size(width, height)])
    if bits > 16:
        raise EnlargerError(common.UNSUPPORTED_SAMPLE_TYPE)
    document = PSDImage.open(path)
    if not document.has_preview():
        raise EnlargerError("This PSD holds only layers. Save it again with Maximize Compatibility.")
    if document.color_mode not in _SPACES:
        raise NotImplementedError("multichannel")
    space, is_transparent = _SPACES[document.color_mode], has_transparency(document)
    count = common.COLOUR_BANDS[space]
    others = (
        (LAYERS, len(document) > 0),
        (common.EXTRA_CHANNELS, document.channels > (count + 1 if is_transparent else count)),
        (Message("the duotone's inks"), document.color_mode == ColorMode.DUOTONE),
    )
    resources = document.image_resources.tobytes()[4:]
    metadata = gathered(photoshop_block=resources, left_behind=[name for name, is_there in others if is_there])
    notes: list[Message] = []

    def decode() -> Iterator[Frame]:
        planes = _planes(document)
        image = _colours(document, planes[:count])
        if is_transparent:
            image = _without_white_matte(image, common.from_levels(planes[get_transparency_index(document)]), space)
        if space == "cmyk":  # PSD stores CMYK inverted
            image = image[:4].invert().bandjoin(image[4]) if is_transparent else image.invert()
        yield common.converted_frame(image, space, metadata, notes)

    size = common.upright_size(Size(width, height), metadata)
    return Picture(
        formats.PSD,
        [size],
        decode,
        default_output_format=formats.TIFF,
        aspects=[metadata.upright_pixel_aspect],
        notes=notes,
    )


def _planes(document: PSDImage) -> NDArray[Any]:
    """Return the composite's samples, shaped (channels, rows, columns)."""
    header, composite = document.low_level.header, document.low_level.image_data
    rows = header.channels * header.height
    needed = 0
    if composite.compression == Compression.RAW:
        needed = rows * ((header.width * header.depth + 7) // 8)
    elif composite.compression == Compression.RLE:
        lengths = np.frombuffer(composite.data, ">u2" if header.version == 1 else ">u4", rows)
        needed = lengths.nbytes + int(lengths.sum(dtype=np.int64))
    if len(composite.data) < needed:  # psd-tools would fill the rest with black
        raise EOFError(common.CUT_SHORT)
    data = cast(bytes, composite.get_data(header, split=False))
    planes = np.frombuffer(data, ">u2" if header.depth == 16 else np.uint8).reshape(header.channels, header.height, -1)
    if header.depth == 1:  # a set bit is black
        return (1 - np.unpackbits(planes, axis=2, count=header.width)) * np.uint8(255)
    return planes


def _colours(document: PSDImage, planes: NDArray[Any]) -> vips.Image:
    if document.color_mode != ColorMode.INDEXED:
        return common.from_levels(np.moveaxis(planes, 0, -1))
    palette = np.frombuffer(document.low_level.color_mode_data.value, np.uint8).reshape(3, 256).T
    if (clear := document.image_resources.get_data(Resource.TRANSPARENCY_INDEX)) is not None:
        palette = np.column_stack([palette, np.where(np.arange(256) == clear, 0, 255).astype(np.uint8)])
    return common.from_levels(palette[planes[0]])


def _without_white_matte(image: vips.Image, alpha: vips.Image, space: common.Space) -> vips.Image:
    """Recover straight alpha from a composite whose colours Photoshop has blended with white."""
    peak = colour.peak(image)
    white = [peak, (peak + 1) / 2, (peak + 1) / 2] if space == "lab" else peak
    return colour.rounded(((image - white) * float(peak) / alpha + white).bandjoin(alpha), image.format)
