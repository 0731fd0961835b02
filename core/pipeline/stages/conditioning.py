"""Running the network on colours like those that it was trained on.

Data that fills only a small part of 16 bits is stretched over the whole range. Flat, pure colours are desaturated,
since networks trained on photographs break down on them.
"""

from functools import cached_property

import cv2
import numpy as np

from enlarger.core.backends.runner import Pixels
from enlarger.core.images import colour, vips
from enlarger.core.inspection import data_range
from enlarger.core.pipeline.stages.enlarge import Enlarge

_SATURATION_OF_PURE_COLOURS = 0.75
_PURE_CHROMA, _FLAT_STEP, _LEAST_SHARE = 204, 5, 0.01
_SAMPLE_SIDE = 128


class EnlargeConditioned(Enlarge):
    """Both adjustments are made and undone on the network's own floats, which is exact and quick."""

    def _to_network(self, pixels: Pixels) -> Pixels:
        pixels = pixels * np.float32(self._gain) if self._gain > 1 else pixels
        return _saturated(pixels, _SATURATION_OF_PURE_COLOURS) if self._desaturates else pixels

    def _from_network(self, pixels: Pixels) -> Pixels:
        pixels = _saturated(pixels, 1 / _SATURATION_OF_PURE_COLOURS) if self._desaturates else pixels
        return pixels.clip(0, 1) / np.float32(self._gain) if self._gain > 1 else pixels

    @cached_property
    def _gain(self) -> int:
        return data_range.gain(self.context.colours) if self.context.guarded else 1

    @cached_property
    def _desaturates(self) -> bool:
        """A steered model was trained on pure colours, and has no means through which they could spoil the rest."""
        context = self.context
        may_be_upset = context.guarded and not context.choice.card.steered and context.network_input.bands == 3
        return may_be_upset and self._has_pure_colours()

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
