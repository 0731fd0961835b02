"""Networks trained on photographs break down on flat, pure colours, and through their means spoil all else."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from enlarger.core.geometry import Box
from enlarger.core.images import colour, vips
from enlarger.core.images.picture import Frame
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress

_SATURATION = 0.75
_TAMING = _SATURATION * np.eye(3) + (1 - _SATURATION) * np.array([colour.LUMA] * 3)
_PURE_CHROMA, _FLAT_STEP, _LEAST_SHARE = 0.8, 0.02, 0.01
_SAMPLE_SIDE = 192


class _SaturationStage(Stage):
    @cached_property
    def applies(self) -> bool:
        """A steered model has no means, and was trained on such colours. The first frame decides for all."""
        if not self.context.guarded or self.context.choice.card.steered or self.context.network_input.bands < 3:
            return False
        first = colour.three_colours(self.context.original.picture.first.image)
        sample = first.subsample(*(max(1, side // _SAMPLE_SIDE) for side in vips.size_of(first)))
        planes = np.atleast_3d(sample.numpy().T).reshape(first.bands, -1)[:3] / np.float32(colour.peak(first))
        pure = np.ptp(planes, axis=0) > _PURE_CHROMA
        flat = np.abs(planes - np.roll(planes, 1, axis=1)).max(0) < _FLAT_STEP
        return bool(np.mean(pure & flat) > _LEAST_SHARE)


class TameSaturation(_SaturationStage):
    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        """In 16 bits, or the way back would widen the steps between levels."""
        matrix = _TAMING * 65535 / colour.peak(frame.image)
        return replace(frame, image=colour.rounded(frame.image.recomb(matrix.tolist()), "ushort"))


class RestoreSaturation(_SaturationStage):
    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        source = self.context.source.image
        matrix = np.linalg.inv(_TAMING) * colour.peak(source) / 65535
        return replace(frame, image=colour.rounded(frame.image.recomb(matrix.tolist()), source.format))
