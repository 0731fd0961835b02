"""Laying an APNG's frames over one another, as browsers do."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, vips
from enlarger.core.images.decoders import shaping

_CLEAR, _RESTORE = 1, 2


class Control(NamedTuple):
    """What a frame's fcTL chunk says."""

    box: Box
    milliseconds: float
    disposal: int
    blends: bool

    @classmethod
    def of(cls, data: bytes) -> "Control":
        width, height, left, top, ticks, ticks_a_second, disposal, blends = struct.unpack(">4x4I2H2B", data)
        return cls(Box(left, top, width, height), 1000 * ticks / (ticks_a_second or 100), disposal, bool(blends))


def composed(
    frames: Iterable[tuple[Control, vips.Image]], controls: Sequence[Control], size: Size
) -> Iterator[tuple[vips.Image, float]]:
    """Each frame as it is shown, and its milliseconds. `controls` are those of all the frames."""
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
        yield shaping.from_levels(shown if keeps_alpha else shown[..., :-1]), control.milliseconds
        if control.disposal != _RESTORE:
            canvas[place] = 0 if control.disposal == _CLEAR else shown[place]


def _over(above: NDArray[Any], below: NDArray[Any]) -> NDArray[Any]:
    peak = np.float32(np.iinfo(above.dtype).max)
    upper = above[..., -1:] / peak
    lower = below[..., -1:] / peak * (1 - upper)
    alpha = upper + lower
    colours = (above[..., :-1] * upper + below[..., :-1] * lower) / np.where(alpha > 0, alpha, 1)
    return np.rint(np.dstack([colours, alpha * peak])).astype(above.dtype)
