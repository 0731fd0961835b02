"""Guards that hold each result pixel to the source around it: grey stays grey, and flat colour stays flat."""

from functools import partial

import cv2
import numpy as np

from enlarger.core.geometry import Box
from enlarger.core.images import vips
from enlarger.core.images.vips import Levels
from enlarger.core.pipeline.stages.guarded_output import GuardedOutput, part, square
from enlarger.core.pipeline.treatment import Bounds

_GREY_REACH = 2


def keep_grey(output: GuardedOutput, region: Box) -> None:
    output.each_tile(region, partial(_keep_grey, output))


def clamp(output: GuardedOutput, region: Box, bounds: Bounds) -> None:
    output.each_tile(region, partial(_clamp, output, bounds))


def _keep_grey(output: GuardedOutput, tile: Box) -> None:
    box = output.around(tile, _GREY_REACH)
    red, green, blue = cv2.split(vips.levels(output.source, box))
    chroma = cv2.dilate(cv2.max(cv2.absdiff(red, green), cv2.absdiff(blue, green)), square(_GREY_REACH))
    is_grey = np.uint8(1) * (part(chroma, box, tile) <= 1)  # lossy WebP stores grey one level off
    found = Box(*cv2.boundingRect(is_grey))
    if not found.size.area:
        return
    where = cv2.resize(is_grey[found.slices], found.size.times(output.factor), interpolation=cv2.INTER_NEAREST)
    with output.canvas.changing(found.shifted(tile.left, tile.top).times(output.factor)) as result:
        cv2.copyTo(cv2.cvtColor(cv2.cvtColor(result, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB), where, dst=result)


def _clamp(output: GuardedOutput, bounds: Bounds, tile: Box) -> None:
    box, factor = output.around(tile, bounds.reach), output.factor
    source, window = vips.levels(output.source, box), square(bounds.reach)
    least, most = part(cv2.erode(source, window), box, tile), part(cv2.dilate(source, window), box, tile)
    width = most - least
    if bounds.allows_overshoot:
        least, most = np.atleast_3d(cv2.subtract(least, width)), np.atleast_3d(cv2.add(most, width))
    with output.canvas.changing(tile.times(factor)) as result:
        rows = result.reshape(-1, factor, *result.shape[1:])  # a view, with an axis for each source row's results
        np.maximum(rows, _widened(least, factor), out=rows)
        np.minimum(rows, _widened(most, factor), out=rows)
        if bounds.shades:
            first = _widened(least.astype(np.float32), factor)
            step = _widened(np.maximum(width, 1) / np.float32(bounds.shades), factor)
            shades = rows - first  # changed in place from here on, as a tile's floats are large
            shades /= step
            np.rint(shades, out=shades)
            shades *= step
            shades += first
            rows[:] = np.rint(shades, out=shades)


def _widened(levels: Levels, factor: int) -> Levels:
    """Repeats each column, and adds an axis that broadcasts over the rows that came from one source row."""
    height, width, bands = levels.shape
    return cv2.resize(levels, (width * factor, height), interpolation=cv2.INTER_NEAREST).reshape(height, 1, -1, bands)
