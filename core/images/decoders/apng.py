"""Composites the frames of an APNG, as browsers do."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, vips
from enlarger.core.images.decoders import common

_CLEAR, _RESTORE = 1, 2


class Control(NamedTuple):
    """The fields of a frame's fcTL chunk."""

    box: Box
    milliseconds: float
    disposal: int
    blends: bool

    @classmethod
    def of(cls, data: bytes) -> "Control":
        width, height, left, top, ticks, ticks_per_second, disposal, blends = struct.unpack(">4x4I2H2B", data)
        return cls(Box(left, top, width, height), 1000 * ticks / (ticks_per_second or 100), disposal, bool(blends))


def composed(
    frames: Iterable[tuple[Control, vips.Image]], controls: Sequence[Control], size: Size
) -> Iterator[tuple[vips.Image, float]]:
    """Yield each frame as it is displayed, and its duration in milliseconds. `controls` lists every frame's control."""
    # Clearing can uncover the background even of a file that has no alpha.
    is_partial = any(control.box.size != size for control in controls)
    uncovers = is_partial and any(control.disposal == _CLEAR for control in controls)
    canvas = None
    for control, image in frames:
        keeps_alpha = uncovers or colour.has_alpha(image)
        patch = colour.with_alpha(image).numpy().reshape(image.height, image.width, -1)
        if canvas is None:
            canvas = np.zeros((size.height, size.width, patch.shape[2]), patch.dtype)
        place = control.box.slices
        shown = canvas.copy()
        shown[place] = _over(patch, canvas[place]) if control.blends else patch
        yield common.from_levels(shown if keeps_alpha else shown[..., :-1]), control.milliseconds
        if control.disposal != _RESTORE:
            canvas[place] = 0 if control.disposal == _CLEAR else shown[place]


def _over(above: NDArray[Any], below: NDArray[Any]) -> NDArray[Any]:
    """Alpha-blend `above` over `below`. Both have straight alpha."""
    peak = np.float32(np.iinfo(above.dtype).max)
    upper = above[..., -1:] / peak
    lower = below[..., -1:] / peak * (1 - upper)
    alpha = upper + lower
    colours = (above[..., :-1] * upper + below[..., :-1] * lower) / np.where(alpha > 0, alpha, 1)
    return np.rint(np.dstack([colours, alpha * peak])).astype(above.dtype)
