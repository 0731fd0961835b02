"""Finds and replaces meaningless colours under fully transparent pixels.

In a cut-out those colours are arbitrary filler, which would tint the edge when upscaled. In a texture whose alpha holds
gloss they are real data. The "rim" is the boundary between visible and fully transparent pixels.
"""

import math

import numpy as np

from enlarger.core.geometry import Size
from enlarger.core.images import colour, resample, vips

_CELL, _WINDOW = 8, 5
"""The side of a cell in pixels, and the side in cells of the neighbourhood that is measured to classify a cell."""
_MAX_CONTRAST = 2
"""The highest contrast across the rim that counts as real data, relative to that among nearby visible pixels.

The ratio is about 1 where the image continues under the transparency.
"""
_BLEED_SIGMAS = (4.0, 1.0)
_BLEED_MARGIN = Size(10, 10)


def filler(colours: vips.Image, alpha: vips.Image) -> vips.Image | None:
    """Return a mask of the transparent pixels near the rim that do not continue the visible image, or None."""
    width, height = (math.ceil(side / _CELL) * _CELL for side in vips.size_of(alpha))
    image = colours.bandjoin(alpha).embed(0, 0, width + 1, height + 1, extend="copy")
    here = image.crop(0, 0, width, height)
    across, down = (_steps_at_rim(here, image.crop(*shift, width, height)) for shift in ((1, 0), (0, 1)))
    found, expected = (across + down).bandsplit()
    cells = (found > _MAX_CONTRAST * expected).copy_memory()
    if not cells.max():
        return None
    return cells.zoom(_CELL, _CELL).crop(*vips.size_of(alpha).box) & (alpha == 0)


def _steps_at_rim(here: vips.Image, neighbour: vips.Image) -> vips.Image:
    """Return two bands for each cell: the summed colour steps across the rim nearby, and their expected sum.

    If the image continues under the transparency, each step is expected to be the mean step between visible pixels in
    the same direction, plus one level for rounding.
    """
    step = (here[:-1] - neighbour[:-1]).abs().bandmean()
    first, second = here[-1] > 0, neighbour[-1] > 0
    rim, visible = (first ^ second) & 1, first & second & 1
    sums = (step * rim).bandjoin([rim, step * visible, visible]).cast("float").shrink(_CELL, _CELL).copy_memory()
    window = vips.Image.new_from_array(np.ones((_WINDOW, _WINDOW)))
    rim_steps, rim_pairs, visible_steps, visible_pairs = sums.conv(window, precision="float").bandsplit()
    return rim_steps.bandjoin(rim_pairs * (visible_steps / visible_pairs + colour.peak(here) / 255))


def bled(colours: vips.Image, alpha: vips.Image, mask: vips.Image, *, wrap: bool) -> vips.Image:
    """Spread visible colours a few pixels into `mask`, so that filler cannot tint the rim."""
    weight = alpha.cast("float") / colour.peak(alpha)
    weighted = resample.padded((colours * weight).bandjoin(weight), _BLEED_MARGIN, wrap=wrap)
    filled = colours
    for sigma in _BLEED_SIGMAS:
        blurred = weighted.gaussblur(sigma, min_ampl=0.1, precision="float").crop(*_BLEED_MARGIN, *vips.size_of(alpha))
        filled = (blurred[-1] > 0).ifthenelse(blurred[:-1] / blurred[-1], filled)
    return colour.rounded(mask.ifthenelse(filled, colours), colours.format)
