"""Plain resizing, padding and blurring."""

import math
from collections.abc import Callable

import pyvips

from enlarger.core.geometry import Size
from enlarger.core.images import colour, vips


def padded(image: vips.Image, margin: Size, *, wrap: bool) -> vips.Image:
    size = image.width + 2 * margin.width, image.height + 2 * margin.height
    return image.embed(*margin, *size, extend="repeat" if wrap else "copy")


def blurred(image: vips.Image, sigma: float, *, wrap: bool) -> vips.Image:
    """A Gaussian blur, in floats."""
    margin = Size(*[math.ceil(3 * sigma)] * 2)
    blur = padded(image, margin, wrap=wrap).gaussblur(sigma, min_ampl=0.02, precision="float")
    return blur.crop(*margin, *vips.size_of(image))


def _resized_levels(image: vips.Image, size: Size, wrap: bool) -> vips.Image:
    if wrap:  # only the middle one of the nine is ever computed
        repeated = padded(image, vips.size_of(image), wrap=True)
        return _resized_levels(repeated, size.times(3), wrap=False).crop(*size, *size)
    across, down = size.width / image.width, size.height / image.height
    if across <= 1 and down <= 1:
        return image.cast("float").resize(across, vscale=down, gap=0 if across > 0.1 else 2)
    if across < 1 or down < 1:  # non-square pixels are being made square, and bicubic would alias the side that shrinks
        image = _resized_levels(image, Size(*map(min, size, vips.size_of(image))), wrap=False)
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
