"""Resizes, pads and blurs images, with no network involved."""

import math
from collections.abc import Callable

import pyvips

from enlarger.core.geometry import Size
from enlarger.core.images import colour, vips


def padded(image: vips.Image, margin: Size, *, wrap: bool) -> vips.Image:
    """Add a margin by tiling the image if `wrap` is set, and otherwise by repeating its edge pixels."""
    size = image.width + 2 * margin.width, image.height + 2 * margin.height
    return image.embed(*margin, *size, extend="repeat" if wrap else "copy")


def blurred(image: vips.Image, sigma: float, *, wrap: bool) -> vips.Image:
    """Apply a Gaussian blur, and return floating-point samples."""
    margin = Size(*[math.ceil(3 * sigma)] * 2)
    blur = padded(image, margin, wrap=wrap).gaussblur(sigma, min_ampl=0.02, precision="float")
    return blur.crop(*margin, *vips.size_of(image))


def _resized_levels(image: vips.Image, size: Size, wrap: bool) -> vips.Image:
    if wrap:  # tile the image 3×3; libvips computes only the middle copy, which is cropped out
        repeated = padded(image, vips.size_of(image), wrap=True)
        return _resized_levels(repeated, size.times(3), wrap=False).crop(*size, *size)
    across, down = size.width / image.width, size.height / image.height
    if across <= 1 and down <= 1:
        return image.cast("float").resize(across, vscale=down, gap=0 if across > 0.1 else 2)
    if across < 1 or down < 1:  # one side grows and one shrinks: shrink first, because bicubic would alias
        image = _resized_levels(image, Size(*map(min, size, vips.size_of(image))), wrap=False)
    return interpolated(image, size, "bicubic")


def interpolated(image: vips.Image, size: Size, kernel: str = "bilinear") -> vips.Image:
    """Enlarge to floating point with an affine transform, because libvips' `resize` shifts by half a pixel."""
    image, interpolate = image.cast("float"), pyvips.Interpolate.new(kernel)
    matrix = [size.width / image.width, 0, 0, size.height / image.height]
    shifts = {"idx": 0.5, "idy": 0.5, "odx": -0.5, "ody": -0.5}
    return image.affine(matrix, interpolate=interpolate, oarea=size.box, extend="copy", premultiplied=True, **shifts)


def resized(image: vips.Image, size: Size, *, wrap: bool = False) -> vips.Image:
    """Resize each band independently, with pixel centres aligned and the bit depth kept.

    Lanczos is used for shrinking and bicubic for enlarging.
    """
    return image if vips.size_of(image) == size else colour.rounded(_resized_levels(image, size, wrap), image.format)


def resized_picture(image: vips.Image, size: Size, *, wrap: bool = False) -> vips.Image:
    """Resize like `resized`, but weight colours by their alpha, so that transparent pixels do not tint edges."""
    if vips.size_of(image) == size:
        return image
    return weighted_by_alpha(image, lambda bands: _resized_levels(bands, size, wrap))


def weighted_by_alpha(image: vips.Image, resampler: Callable[[vips.Image], vips.Image]) -> vips.Image:
    """Apply `resampler` to premultiplied colours, except where the result is fully transparent."""
    colours, alpha = colour.split_alpha(image)
    if alpha is None:
        return colour.rounded(resampler(image), image.format)
    opacity = resampler(alpha)
    colours = (opacity >= 0.5).ifthenelse(resampler(colours * alpha) / opacity, resampler(colours))
    return colour.rounded(colours.bandjoin(opacity), image.format)
