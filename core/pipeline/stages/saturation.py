"""Networks trained on photographs break down on flat, pure colours, and through their means spoil all else."""

from functools import cached_property

import cv2
import numpy as np

from enlarger.core.backends.runner import Pixels
from enlarger.core.images import colour, vips
from enlarger.core.pipeline.stages.enlarge import Enlarge

_SATURATION_OF_PURE_COLOURS = 0.75
_PURE_CHROMA, _FLAT_STEP, _LEAST_SHARE = 204, 5, 0.01
_SAMPLE_SIDE = 128


class EnlargeWithTamedColours(Enlarge):
    """Saturation is cut and restored on the network's own floats. In levels it would take 16 bits, and more time."""

    def _to_network(self, pixels: Pixels) -> Pixels:
        return _saturated(pixels, self._saturation) if self._saturation < 1 else pixels

    def _from_network(self, pixels: Pixels) -> Pixels:
        return _saturated(pixels, 1 / self._saturation) if self._saturation < 1 else pixels

    @cached_property
    def _saturation(self) -> float:
        """A steered model has no means, and was trained on such colours."""
        context = self.context
        if not context.guarded or context.choice.card.steered or context.network_input.bands < 3:
            return 1
        return min(context.choice.saturation, _SATURATION_OF_PURE_COLOURS if self._has_pure_colours() else 1)

    def _has_pure_colours(self) -> bool:
        """The first frame decides for all."""
        first = colour.three_colours(self.context.original.picture.first.image)
        sample = first.subsample(*(max(1, side // _SAMPLE_SIDE) for side in vips.size_of(first)))
        planes = np.array(cv2.split(colour.eight_bit(sample).numpy())[:3], np.int16).reshape(3, -1)
        pure = np.ptp(planes, axis=0) > _PURE_CHROMA
        flat = np.abs(planes - np.roll(planes, 1, axis=1)).max(0) <= _FLAT_STEP
        return bool(np.mean(pure & flat) > _LEAST_SHARE)


def _saturated(pixels: Pixels, factor: float) -> Pixels:
    mixing = factor * np.eye(3) + (1 - factor) * np.array([colour.LUMA] * 3)
    return np.asarray(cv2.transform(pixels, mixing), np.float32)
