"""Plain resizing, and preparing the colours at the rim of transparent areas."""

import pyvips

from enlarger.core.geometry import Size
from enlarger.core.images import colour, vips

_BLEED_SIGMAS = (4.0, 1.0)


def resized(image: vips.Image, size: Size) -> vips.Image:
    """Lanczos down or bicubic up, with pixel centres aligned. Bands are independent, and depth is kept."""
    if vips.size_of(image) == size:
        return image
    across, down = size.width / image.width, size.height / image.height
    levels = image.cast("float")
    if across <= 1 and down <= 1:
        levels = levels.resize(across, vscale=down, gap=0 if across > 0.1 else 2)
    else:  # libvips' own enlargement is off by half a pixel
        shifts = {"idx": 0.5, "idy": 0.5, "odx": -0.5, "ody": -0.5}
        bicubic = pyvips.Interpolate.new("bicubic")
        levels = levels.affine([across, 0, 0, down], interpolate=bicubic, oarea=size.box, extend="copy", **shifts)
    return colour.rounded(levels, image.format)


def bled(colours: vips.Image, alpha: vips.Image) -> vips.Image:
    """Spread visible colours a few pixels under full transparency, so that what hides there cannot tint a rim.

    Further in, hidden colours stay: in a texture they may be data.
    """
    weight = alpha.cast("float") / colour.peak(alpha)
    weighted = (colours * weight).bandjoin(weight)
    filled = colours
    for sigma in _BLEED_SIGMAS:
        blurred = weighted.gaussblur(sigma, min_ampl=0.1, precision="float")
        filled = (blurred[-1] > 0).ifthenelse(blurred[:-1] / blurred[-1], filled)
    return colour.rounded((alpha > 0).ifthenelse(colours, filled), colours.format)
