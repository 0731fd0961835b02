"""Finding where a fused network's detail is wanted. Only the source is read, so the network can skip the rest."""

import cv2
import numpy as np
from numpy.typing import NDArray

from enlarger.core.engine import tiling
from enlarger.core.geometry import Box
from enlarger.core.pipeline.stages.guarded_output import square
from enlarger.core.pipeline.stages.planes import Floats, blurred, ramp

REACH = 21
"""How far from a pixel `wanted` reads."""
_DETAIL, _GRAIN, _PRINT = (0.3, 0.7), (0.15, 0.25), (1.4, 2.8)
"""Where each measure starts to count, and where it counts in full."""
_NOISE_IN_DETAIL = 0.15
"""The share of the noise's deviation that is not counted as detail."""
_WIDEST_STROKE = 6
_BEND_OF_A_LINE = 0.2
"""A curved line has this much contrast along it, as a share of that across it."""
_LEAST_ROUGHNESS = 2


def wanted(source: Floats, noise: float) -> Floats:
    """From 0 to 1, for the source's brightness.

    Real-ESRGAN adds only grit to smooth areas, and it redraws letters, dots and stars wrongly.
    """
    smooth = blurred(source, 0.7)
    has_detail = ramp(_strength(smooth - blurred(source, 1.6)) - _NOISE_IN_DETAIL * noise, *_DETAIL)
    # A curved surface, as in a 16-bit height map, passes for detail, but it has no more grain than rounding.
    has_grain = ramp(_strength(source - 2 * smooth + blurred(smooth, 0.7)), *_GRAIN)
    is_varied = cv2.morphologyEx(source, cv2.MORPH_GRADIENT, square(2)).clip(0, 1)  # flat colour stays flat
    return has_detail * has_grain * is_varied * (1 - ramp(_print_likeness(source), *_PRINT))


def _strength(band: Floats) -> Floats:
    return np.sqrt(blurred(band * band, 2))


def _print_likeness(source: Floats) -> Floats:
    """Print has strokes that run every way, on an even ground. Lines and edges run one way, and foliage has no ground.

    The strokes are measured by the structure tensor's eigenvalues. The ground is what remains after the dark
    strokes, or the light ones, are wiped out.
    """
    across, down = (cv2.Sobel(source, -1, *order, ksize=1, scale=0.5) for order in ((1, 0), (0, 1)))
    xx, yy, xy = (blurred(product, 2) for product in (across * across, down * down, across * down))
    mean, spread = (xx + yy) / 2, np.hypot((xx - yy) / 2, xy)
    strokes = np.sqrt((mean - spread).clip(0)) - _BEND_OF_A_LINE * np.sqrt(mean + spread)
    smooth, window = blurred(source, 0.5), square(_WIDEST_STROKE // 2)
    grounds = (cv2.morphologyEx(smooth, wiping, window) for wiping in (cv2.MORPH_CLOSE, cv2.MORPH_OPEN))
    roughness = np.minimum(*map(_deviation, grounds))
    return blurred(cv2.dilate(strokes / (roughness + _LEAST_ROUGHNESS), square(1)), 1)


def _deviation(plane: Floats) -> Floats:
    return np.sqrt((blurred(plane * plane, 3) - blurred(plane, 3) ** 2).clip(0))


def covering(shares: NDArray[np.uint8], box: Box, margin: int) -> list[Box]:
    """Boxes that hold each pixel of `box` with a share, and that have a small area once each is grown by `margin`."""
    box = Box(*cv2.boundingRect(shares[box.slices])).shifted(box.left, box.top)
    if not box.size.area:
        return []
    if box.size.area - np.count_nonzero(shares[box.slices]) <= 2 * margin * min(box.size):  # a cut would cost more
        return [box]
    halves = tiling.cut(box, *(-(-side // 2) if side == max(box.size) else side for side in box.size))
    parts = [part for half in halves for part in covering(shares, half, margin)]
    return min([box], parts, key=lambda boxes: sum(each.grown(margin).size.area for each in boxes))
