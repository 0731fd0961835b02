"""Catching a tile that a GPU got wrong, by doing one spot of it again on the CPU."""

import cv2
import numpy as np

from enlarger.core.backends.runner import Means, Pixels, Runner
from enlarger.core.geometry import Box, Size
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.progress import unwatched

_SPOT = 8
_USUAL_TINT, _USUAL_SCATTER = 0.03, 0.15
"""How far networks move the mean of a spot, and its single pixels."""
_ONE_LEVEL = 1 / 255
_TOLERANCE, _TOLERANCE_IF_BLENDED = 0.01, 0.05


def oddest_spot(pixels: Pixels, output: Pixels) -> tuple[Box, bool]:
    """Where the output looks least like its input, and whether by more than networks usually change a picture."""
    size = Size(pixels.shape[1], pixels.shape[0])
    cells = Size(max(1, size.width // _SPOT), max(1, size.height // _SPOT))
    change = _reduced(output, size) - pixels
    # Less where it is dark, or black would pass.
    usual_tint = np.minimum(_USUAL_TINT, _ONE_LEVEL + _reduced(pixels, cells) / 2)
    tint, scatter = np.abs(_reduced(change, cells)), _reduced(np.abs(change), cells)
    oddness = np.maximum(tint / usual_tint, scatter / _USUAL_SCATTER)
    row, column, _ = np.unravel_index(oddness.argmax(), oddness.shape)
    left, top = int(column) * size.width // cells.width, int(row) * size.height // cells.height
    return Box(left, top, _SPOT, _SPOT).within(size.box), bool(oddness.max() > 1)


def agrees(
    network: Descriptor, reference: Runner, pixels: Pixels, means: Means | None, output: Pixels, spot: Box
) -> bool:
    tile = Size(pixels.shape[1], pixels.shape[0]).box
    context = spot.grown(network.halo).aligned(network.size_multiple).within(tile)
    redone = reference.run(pixels[context.slices], means, unwatched)
    expected = redone[spot.relative_to(context).times(network.scale).slices].clip(0, 1)
    error = output[spot.times(network.scale).slices].clip(0, 1) - expected
    # A network that looks past its halo sees less here than it did in the tile.
    tolerance = _TOLERANCE_IF_BLENDED if network.blended else _TOLERANCE
    return _root_mean_square(error) <= min(tolerance, _ONE_LEVEL + _root_mean_square(expected) / 2)


def _reduced(pixels: Pixels, size: Size) -> Pixels:
    planes = pixels.transpose(2, 0, 1)  # as ncnn gives them
    return np.dstack([cv2.resize(plane, size, interpolation=cv2.INTER_AREA) for plane in planes]).astype(np.float32)


def _root_mean_square(values: Pixels) -> float:
    return float(np.sqrt(np.mean(values**2)))
