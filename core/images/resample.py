"""Plain resizing, and preparing the colours at the rim of transparent areas."""

from collections.abc import Callable

import pyvips

from enlarger.core.geometry import Size
from enlarger.core.images import colour, vips

_BLEED_SIGMAS = (4.0, 1.0)
_BLEED_MARGIN = Size(10, 10)


def padded(image: vips.Image, margin: Size, *, wrap: bool) -> vips.Image:
    size = image.width + 2 * margin.width, image.height + 2 * margin.height
    return image.embed(*margin, *size, extend="repeat" if wrap else "copy")


def _resized_levels(image: vips.Image, size: Size, wrap: bool) -> vips.Image:
    if wrap:  # only the middle one of the nine is ever computed
        repeated = padded(image, vips.size_of(image), wrap=True)
        return _resized_levels(repeated, size.times(3), wrap=False).crop(*size, *size)
    across, down = size.width / image.width, size.height / image.height
    if across <= 1 and down <= 1:
        return image.cast("float").resize(across, vscale=down, gap=0 if across > 0.1 else 2)
    return _bicubic(image.cast("float"), size)


def _bicubic(image: vips.Image, size: Size) -> vips.Image:
    """libvips' own enlargement is off by half a pixel."""
    kernel = pyvips.Interpolate.new("bicubic")
    matrix = [size.width / image.width, 0, 0, size.height / image.height]
    shifts = {"idx": 0.5, "idy": 0.5, "odx": -0.5, "ody": -0.5}
    return image.affine(matrix, interpolate=kernel, oarea=size.box, extend="copy", premultiplied=True, **shifts)


def resized(image: vips.Image, size: Size, *, wrap: bool = False) -> vips.Image:
    """Lanczos down or bicubic up, with pixel centres aligned. Bands are independent, and depth is kept."""
    return image if vips.size_of(image) == size else colour.rounded(_resized_levels(image, size, wrap), image.format)


def resized_picture(image: vips.Image, size: Size, *, wrap: bool = False) -> vips.Image:
    """As `resized`, but colours count as far as they are opaque."""
    if vips.size_of(image) == size:
        return image
    return weighted_by_alpha(image, lambda bands: _resized_levels(bands, size, wrap))


def weighted_by_alpha(image: vips.Image, resampler: Callable[[vips.Image], vips.Image]) -> vips.Image:
    colours, alpha = colour.split_alpha(image)
    if alpha is None:
        return colour.rounded(resampler(image), image.format)
    opacity = resampler(alpha)
    colours = (opacity >= 0.5).ifthenelse(resampler(colours * alpha) / opacity, resampler(colours))
    return colour.rounded(colours.bandjoin(opacity), image.format)


def bled(colours: vips.Image, alpha: vips.Image, *, wrap: bool) -> vips.Image:
    """Spread visible colours a few pixels under full transparency, so that what hides there cannot tint a rim.

    Further in, hidden colours stay: in a texture they may be data.
    """
    weight = alpha.cast("float") / colour.peak(alpha)
    weighted = padded((colours * weight).bandjoin(weight), _BLEED_MARGIN, wrap=wrap)
    filled = colours
    for sigma in _BLEED_SIGMAS:
        blurred = weighted.gaussblur(sigma, min_ampl=0.1, precision="float").crop(*_BLEED_MARGIN, *vips.size_of(alpha))
        filled = (blurred[-1] > 0).ifthenelse(blurred[:-1] / blurred[-1], filled)
    return colour.rounded((alpha > 0).ifthenelse(colours, filled), colours.format)
