"""Enlarging pixel art by drawing each pixel as a square."""

import pyvips

from enlarger.core.geometry import Size
from enlarger.core.images import resample, vips


def enlarged(image: vips.Image, size: Size) -> vips.Image:
    """At a factor that is not whole, a pixel that two squares share blends them, so that all look equally wide."""
    factor = size.width // image.width
    if vips.size_of(image).times(factor) == size:
        return image.zoom(factor, factor)
    return resample.weighted_by_alpha(image, lambda bands: _by_coverage(bands, size))


def _by_coverage(image: vips.Image, size: Size) -> vips.Image:
    places = []
    for place, length, old in zip(vips.Image.xyz(*size).bandsplit(), size, vips.size_of(image), strict=True):
        first = (place.cast("double") * old / length).floor()
        places.append(first + (place + 1 - (first + 1) * (length / old)).clamp(min=0, max=1))
    bilinear = pyvips.Interpolate.new("bilinear")
    return image.cast("float").mapim(
        places[0].bandjoin(places[1]), interpolate=bilinear, extend="copy", premultiplied=True
    )
