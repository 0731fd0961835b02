"""The tone guard: it adds back the blurred difference between the source and the shrunk result."""

import math
from functools import partial

import cv2
import numpy as np

from enlarger.core.geometry import Box
from enlarger.core.images import vips
from enlarger.core.images.vips import Levels
from enlarger.core.pipeline.canvas import Canvas
from enlarger.core.pipeline.stages.guarded_output import GuardedOutput, part, square

_TOLERANCE_AT_EDGES, _EDGE_REACH = 0.01, 2
"""Shrinking by area does not reproduce an edge exactly, so this share of its contrast is not corrected."""


def reach(sigma: float) -> int:
    """How far around a region `match` reads, in source pixels."""
    return math.ceil(2.5 * sigma) + 1


def match(output: GuardedOutput, region: Box, sigma: float) -> None:
    corrections = output.map_around(region, output.source.bands, partial(_corrections, output, sigma))
    output.each_tile(region, partial(_correct, output, corrections))


def _corrections(output: GuardedOutput, sigma: float, tile: Box) -> Levels:
    radius, no_change = reach(sigma) - 1, output.no_change
    box = output.around(tile, radius)
    source = vips.levels(output.source, box)
    blurred = cv2.GaussianBlur(output.difference(source, box), (2 * radius + 1,) * 2, sigma)
    edges = cv2.morphologyEx(source, cv2.MORPH_GRADIENT, square(_EDGE_REACH))
    difference, tolerance = part(blurred, box, tile), part(edges, box, tile) * np.float32(_TOLERANCE_AT_EDGES)
    excess = difference - np.minimum(np.maximum(difference, -tolerance), tolerance)
    # Rounding toward zero leaves a faithful model's result as it is.
    return np.asarray(np.trunc(excess).clip(-no_change, no_change - 1) + no_change, source.dtype)


def _correct(output: GuardedOutput, corrections: Canvas, tile: Box) -> None:
    box, factor, no_change = output.around(tile, 1), output.factor, output.no_change
    levels, region = corrections.read(box), tile.times(factor)
    if (levels == no_change).all():
        return
    enlarged = cv2.resize(levels, box.size.times(factor), interpolation=cv2.INTER_LINEAR)
    with output.canvas.changing(region) as result:
        cv2.addWeighted(result, 1, part(enlarged, box.times(factor), region), 1, -no_change, dst=result)
