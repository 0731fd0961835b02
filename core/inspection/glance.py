"""A first look at a picture, with no network: what its exact colours show."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from enlarger.core.amounts import Amounts
from enlarger.core.images import vips
from enlarger.core.images.picture import Picture
from enlarger.core.inspection import data_range, palette, pixels, sample
from enlarger.core.inspection.reading import Kind, Reading


@dataclass(frozen=True)
class Glance:
    image: vips.Image
    rows: NDArray[np.uint8]
    columns: NDArray[np.uint8]
    patches: NDArray[np.uint8]
    squares: int
    """How often each pixel is repeated, both ways."""
    reading: Reading
    """With no damage measured. A picture that shows nothing special is ordinary."""

    @classmethod
    def at(cls, picture: Picture) -> "Glance":
        """At the first frame, which stands for all."""
        gain = data_range.gain(picture.first.image)
        image = pixels.as_rgba(picture.first.image, gain)
        rows, columns = pixels.lines(image)
        across, down = palette.repeats(rows), palette.repeats(columns)
        squares = across if across == down else 1
        patches = pixels.patches(image)
        return cls(image, rows, columns, patches, squares, replace(_reading(image, patches, squares), gain=gain))


def _reading(image: vips.Image, patches: NDArray[np.uint8], squares: int) -> Reading:
    if np.ptp(patches.view(np.uint32)) == 0:
        return Reading(Kind.CLEAN, Amounts())
    placed = pixels.patches(image.subsample(squares, squares)) if squares > 1 else patches
    kind = palette.kind_of(sample.most_telling(placed, sample.CHOSEN), squared=squares > 1)
    is_sprite = kind is Kind.PIXEL_ART and palette.is_fine(sample.most_telling(patches, sample.CHOSEN))
    return Reading(kind or Kind.ORDINARY, Amounts(), is_sprite=is_sprite)
