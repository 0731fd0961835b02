"""Finding the detail that a reduction would remove. The inspector sees only a sample, so this searches every pixel."""

from enlarger.core.amounts import FULL_NOISE
from enlarger.core.geometry import Size
from enlarger.core.images import colour, resample, vips
from enlarger.core.inspection import data_range
from enlarger.core.inspection.measurements import Inspection, Reduction

# Thresholds are in levels of 255.
_BOLD, _MOST_BOLD_PIXELS = 40, 20
_BOLD_AMONG_SQUARES = 90
"""More than a JPEG's ripples beside the hard edges of enlarged pixels."""
_ROUNDING_NOISE = 4
_NOISE_PEAK = 4
"""In standard deviations."""
_JPEG_RIPPLES = 24
"""The ripples in a soft picture at deblock 1."""
_RESAMPLING_ERROR = 0.25
"""As a share of the local contrast: reducing and enlarging again does not reproduce a soft edge exactly."""


def has_sharp_content(colours: vips.Image, reduction: Reduction) -> bool:
    """Whether an 8-bit picture has a caption or a subject so sharp that it is better enlarged without the reduction."""
    bold = _removed(colours, reduction, wrap=False) > (_BOLD_AMONG_SQUARES if reduction.squares else _BOLD)
    return bool(bold.bandor().avg() / 255 * vips.size_of(colours).area > _MOST_BOLD_PIXELS)


def lost_areas(colours: vips.Image, inspection: Inspection, *, wrap: bool) -> vips.Image:
    """A soft mask, at the reduced size, of where the reduction removes more than noise in any channel."""
    reduction, damage, size = inspection.reduction, inspection.damage, vips.size_of(colours)
    assert reduction
    colours, small = data_range.in_eight_bits(colours, inspection.gain), size.divided(reduction.factor)
    ripples = _BOLD_AMONG_SQUARES * damage.deblock if reduction.squares else _JPEG_RIPPLES * damage.deblock**2
    noise = _ROUNDING_NOISE + _NOISE_PEAK * FULL_NOISE * damage.denoise**2 + ripples
    around = resample.padded(_reduced(colours, reduction, wrap), Size(1, 1), wrap=wrap)
    contrast = (around.rank(3, 3, 8) - around.rank(3, 3, 0)).crop(1, 1, *small)
    explained = resample.resized(colour.rounded(_RESAMPLING_ERROR * contrast + noise, "uchar"), size, wrap=wrap)
    lost = (_removed(colours, reduction, wrap) > explained).bandor().cast("float")
    marked = lost.resize(small.width / size.width, vscale=small.height / size.height, kernel="linear")
    # The mask is grown past the blot that the network makes of a lost detail, and then softened.
    return (marked.gaussblur(1, min_ampl=0.1, precision="float") > 0).gaussblur(1)


def _reduced(colours: vips.Image, reduction: Reduction, wrap: bool) -> vips.Image:
    return resample.resized(colours, vips.size_of(colours).divided(reduction.factor), wrap=wrap)


def _removed(colours: vips.Image, reduction: Reduction, wrap: bool) -> vips.Image:
    """How many levels of each pixel's value the reduction removes. The corners of enlarged pixels do not count."""
    size = vips.size_of(colours)
    if not reduction.squares:
        return (colours - resample.resized(_reduced(colours, reduction, wrap), size, wrap=wrap)).abs()
    padded = resample.padded(colours, Size(1, 1), wrap=wrap)

    def standing_out(*corners: tuple[int, int]) -> vips.Image:
        """How far each pixel is lighter or darker than both its neighbours. Inside a square that is zero."""
        one, other = (padded.crop(*corner, *size) for corner in corners)
        return (colours - one.maxpair(other)).maxpair(one.minpair(other) - colours)

    return standing_out((0, 1), (2, 1)).maxpair(standing_out((1, 0), (1, 2)))
