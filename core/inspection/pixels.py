"""Reading a few of a picture's pixels, as 8-bit RGBA."""

import numpy as np
import pyvips
from numpy.typing import NDArray

from enlarger.core.geometry import Box
from enlarger.core.images import colour, vips
from enlarger.core.inspection import data_range, sample

_LINES = 24
_SMALL_PICTURE = 2**19


def as_rgba(image: vips.Image, gain: int) -> vips.Image:
    """The colours are multiplied by `gain`. A small picture is copied to memory, where many small reads are quicker."""
    image = colour.three_colours(data_range.in_eight_bits(image, gain))
    image = image if colour.has_alpha(image) else image.bandjoin(255)
    return image.copy_memory() if vips.size_of(image).area < _SMALL_PICTURE else image


def lines(image: vips.Image) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Some whole rows, and some whole columns."""
    width, height = vips.size_of(image)
    rows = [Box(0, top, width, 1) for top in np.linspace(0, height - 1, _LINES).astype(int).tolist()]
    columns = [Box(left, 0, 1, height) for left in np.linspace(0, width - 1, _LINES).astype(int).tolist()]
    return _read(image, rows)[:, 0], _read(image, columns)[:, :, 0]


def patches(image: vips.Image, count: int = sample.CANDIDATES) -> NDArray[np.uint8]:
    return _read(image, sample.spread(vips.size_of(image), count))


def _read(image: vips.Image, boxes: list[Box]) -> NDArray[np.uint8]:
    """Boxes of one size."""
    region = pyvips.Region.new(image)
    size = boxes[0].size
    levels = np.stack([np.frombuffer(region.fetch(*box), np.uint8) for box in boxes])
    return levels.reshape(-1, size.height, size.width, 4)
