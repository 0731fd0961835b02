"""Detecting a tile that a GPU got wrong, by recomputing one small spot of it on the CPU."""

import cv2
import numpy as np

from enlarger.core.backends.runner import Means, Pixels, Runner
from enlarger.core.geometry import Box, Size
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.progress import ignore_progress

_SPOT_SIDE = 8
_USUAL_MEAN_SHIFT, _USUAL_PIXEL_CHANGE = 0.03, 0.15
"""How much a network usually changes a spot's mean colour, and how much its individual pixels on average."""
_ONE_LEVEL = 1 / 255
_TOLERANCE, _TOLERANCE_IF_BLENDED = 0.01, 0.05


def most_suspicious_spot(pixels: Pixels, output: Pixels) -> tuple[Box, bool]:
    """Return the spot where the output differs most from the input, and whether that difference is unusually large."""
    size = Size(pixels.shape[1], pixels.shape[0])
    cells = Size(max(1, size.width // _SPOT_SIDE), max(1, size.height // _SPOT_SIDE))
    change = _reduced(output, size) - pixels
    # Tighten the tolerance in dark cells to catch black tiles.
    usual_shift = np.minimum(_USUAL_MEAN_SHIFT, _ONE_LEVEL + _reduced(pixels, cells) / 2)
    shift, pixel_change = np.abs(_reduced(change, cells)), _reduced(np.abs(change), cells)
    suspicion = np.maximum(shift / usual_shift, pixel_change / _USUAL_PIXEL_CHANGE)
    row, column, _ = np.unravel_index(suspicion.argmax(), suspicion.shape)
    left, top = int(column) * size.width // cells.width, int(row) * size.height // cells.height
    return Box(left, top, _SPOT_SIDE, _SPOT_SIDE).within(size.box), bool(suspicion.max() > 1)


def agrees(
    network: Descriptor, reference: Runner, pixels: Pixels, means: Means | None, output: Pixels, spot: Box
) -> bool:
    """Recompute `spot` with the `reference` runner, and return whether `output` matches it there."""
    tile = Size(pixels.shape[1], pixels.shape[0]).box
    context = spot.grown(network.halo).aligned(network.size_multiple).within(tile)
    redone = reference.run(pixels[context.slices], means, ignore_progress)
    expected = redone[spot.relative_to(context).times(network.scale).slices].clip(0, 1)
    error = output[spot.times(network.scale).slices].clip(0, 1) - expected
    # A network whose receptive field exceeds its halo has less context here than it had in the tile.
    tolerance = _TOLERANCE_IF_BLENDED if network.blended else _TOLERANCE
    return _root_mean_square(error) <= min(tolerance, _ONE_LEVEL + _root_mean_square(expected) / 2)


def _reduced(pixels: Pixels, size: Size) -> Pixels:
    planes = pixels.transpose(2, 0, 1)  # ncnn's output is planar in memory
    return np.dstack([cv2.resize(plane, size, interpolation=cv2.INTER_AREA) for plane in planes]).astype(np.float32)


def _root_mean_square(values: Pixels) -> float:
    return float(np.sqrt(np.mean(values**2)))
