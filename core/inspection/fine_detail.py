"""The inspector sees a sample. Before pixels are thrown away, all are searched for a sharp caption or subject."""

from enlarger.core.geometry import Size
from enlarger.core.images import colour, resample, vips
from enlarger.core.inspection.reading import Reduction

_LOST_LEVELS, _MOST_LOST_PIXELS = 40, 20
_THIN_LINE_LEVELS = 90
"""More than a JPEG's ripples."""


def loses_nothing(image: vips.Image, reduction: Reduction) -> bool:
    green, size = colour.eight_bit(image[1 if image.bands > 2 else 0]), vips.size_of(image)
    if reduction.squares:
        lost = _thin_lines(green)
    else:
        back = resample.resized(resample.resized(green, size.divided(reduction.factor)), size)
        lost = (green - back).abs() > _LOST_LEVELS
    return bool(lost.avg() / 255 * size.area <= _MOST_LOST_PIXELS)


def _thin_lines(levels: vips.Image) -> vips.Image:
    """Pixels that stand out from both their neighbours, as none in a square does."""
    padded = resample.padded(levels, Size(1, 1), wrap=False)

    def stands_out(*corners: tuple[int, int]) -> vips.Image:
        one, other = (padded.crop(*corner, *vips.size_of(levels)) for corner in corners)
        return (levels - one.maxpair(other)).maxpair(one.minpair(other) - levels) > _THIN_LINE_LEVELS

    return stands_out((0, 1), (2, 1)) | stands_out((1, 0), (1, 2))
