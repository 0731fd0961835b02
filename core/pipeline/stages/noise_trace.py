"""Putting back a grey trace of the noise that the network removed. With no noise at all, skin looks like wax."""

from functools import cache, partial

import cv2
import numpy as np

from enlarger.core.geometry import Box
from enlarger.core.images import colour, vips
from enlarger.core.images.vips import Levels
from enlarger.core.pipeline.canvas import Canvas
from enlarger.core.pipeline.stages.guarded_output import GuardedOutput
from enlarger.core.pipeline.treatment import NoiseTrace

_SHARE_AS_IT_WAS, _SHARE_AS_FINE_GRAIN = 0.2, 0.3
_GRAIN_SIDE = 251
_SMOOTHING, _SMOOTHING_REACH = 0.35, 0.6
"""In source pixels: enough to hide their squares."""


def put_back(output: GuardedOutput, region: Box, trace: NoiseTrace) -> None:
    noise = output.map_around(region, 1, partial(_removed, output, trace.sigma * colour.peak(output.source)))
    output.each_tile(
        region, partial(_add, output, noise, trace.share * (_SHARE_AS_IT_WAS + _SHARE_AS_FINE_GRAIN * _grain()))
    )


def _removed(output: GuardedOutput, sigma: float, tile: Box) -> Levels:
    source = vips.levels(output.source, tile)
    difference = output.difference(source, tile)
    grey = cv2.cvtColor(difference, cv2.COLOR_RGB2GRAY) if output.source.bands == 3 else difference
    # A difference larger than the noise is an edge that was sharpened.
    return np.atleast_3d(np.rint(grey.clip(-sigma, sigma) + output.no_change).astype(source.dtype))


def _add(output: GuardedOutput, noise: Canvas, gains: Levels, tile: Box) -> None:
    box, factor = output.around(tile, 1), output.factor
    squares = cv2.resize(noise.read(box), box.size.times(factor), interpolation=cv2.INTER_NEAREST)
    smooth = cv2.GaussianBlur(squares, (2 * round(_SMOOTHING_REACH * factor) + 1,) * 2, _SMOOTHING * factor)
    region = tile.times(factor)
    gains = gains.take(range(region.top, region.bottom), 0, mode="wrap")
    gains = gains.take(range(region.left, region.right), 1, mode="wrap")
    removed = smooth[region.relative_to(box.times(factor)).slices] - np.float32(output.no_change)
    trace = cv2.merge([cv2.multiply(removed, gains, dtype=cv2.CV_16S)] * output.source.bands)
    with output.canvas.changing(region) as result:
        cv2.add(result, trace, dst=result, dtype=cv2.CV_16U if result.itemsize == 2 else cv2.CV_8U)


@cache
def _grain() -> Levels:
    """It can repeat unnoticed, since it is multiplied by the picture's own noise."""
    white = np.random.default_rng(0).standard_normal((_GRAIN_SIDE, _GRAIN_SIDE), np.float32)
    clumped = cv2.GaussianBlur(white, (3, 3), 0.55)
    return np.asarray(clumped / clumped.std())
