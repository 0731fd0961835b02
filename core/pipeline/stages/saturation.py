"""Networks trained on photographs break down on flat, pure colours, and through their means spoil all else."""

from functools import cached_property

import cv2
import numpy as np

from enlarger.core.backends.runner import Pixels
from enlarger.core.images import colour, vips
from enlarger.core.pipeline.stages.enlarge import Enlarge

_SATURATION = 0.75
_TAMING = _SATURATION * np.eye(3) + (1 - _SATURATION) * np.array([colour.LUMA] * 3)
_RESTORING = np.linalg.inv(_TAMING)
_PURE_CHROMA, _FLAT_STEP, _LEAST_SHARE = 0.8, 0.02, 0.01
_SAMPLE_SIDE = 192


class EnlargeWithTamedColours(Enlarge):
    """Saturation is cut and restored on the network's own floats. In levels it would take 16 bits, and more time."""

    @cached_property
    def _is_needed(self) -> bool:
        """A steered model has no means, and was trained on such colours. The first frame decides for all."""
        if not self.context.guarded or self.context.choice.card.steered or self.context.network_input.bands < 3:
            return False
        first = colour.three_colours(self.context.original.picture.first.image)
        sample = first.subsample(*(max(1, side // _SAMPLE_SIDE) for side in vips.size_of(first)))
        planes = np.atleast_3d(sample.numpy().T).reshape(first.bands, -1)[:3] / np.float32(colour.peak(first))
        pure = np.ptp(planes, axis=0) > _PURE_CHROMA
        flat = np.abs(planes - np.roll(planes, 1, axis=1)).max(0) < _FLAT_STEP
        return bool(np.mean(pure & flat) > _LEAST_SHARE)

    def _to_network(self, pixels: Pixels) -> Pixels:
        return np.asarray(cv2.transform(pixels, _TAMING), np.float32) if self._is_needed else pixels

    def _from_network(self, pixels: Pixels) -> Pixels:
        return np.asarray(cv2.transform(pixels.clip(0, 1), _RESTORING), np.float32) if self._is_needed else pixels
