"""With its noise all gone, skin looks like wax. A trace of what was removed goes back, in grey."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np

from enlarger.core.amounts import FULL_NOISE
from enlarger.core.geometry import Box
from enlarger.core.images import colour, vips
from enlarger.core.images.picture import Frame
from enlarger.core.inspection.reading import Kind
from enlarger.core.pipeline.stages.mapping import Guard, Levels, read
from enlarger.core.progress import Progress

_SETS_IN = (0.4, 0.6)
"""From none to all of the trace, by denoise."""
_AS_IT_WAS, _AS_FINE_GRAIN = 0.2, 0.3
_GRAIN_SIDE = 251
_SMOOTHING = 0.35
"""In source pixels: enough to hide their squares."""


class KeepTraceOfNoise(Guard):
    @property
    def applies(self) -> bool:
        context = self.context
        is_restored = context.guarded and context.choice.card.steered
        return is_restored and context.reading.kind is Kind.ORDINARY and self._share > 0

    @property
    def _denoise(self) -> float:
        return min(self.context.damage.denoise, self.context.reading.damage.denoise)

    @property
    def _share(self) -> float:
        assert self.context.choice.amounts
        return float(np.interp(self._denoise, _SETS_IN, (0, self.context.choice.amounts.detail)))

    def needs(self, region: Box) -> Box:
        return region.grown(self._factor).aligned(self._factor)

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        image, peak = frame.image, colour.peak(frame.image)
        middle, sigma = (peak + 1) // 2, FULL_NOISE * self._denoise**2 * peak / 255

        def removed(box: Box) -> Levels:
            source = read(self._source, box)
            lacking = self._lacking(source, image, box)
            grey = cv2.cvtColor(lacking, cv2.COLOR_RGB2GRAY) if image.bands == 3 else lacking
            # What differs by more than the noise is an edge that was sharpened.
            return np.asarray(np.rint(grey.clip(-sigma, sigma) + middle), source.dtype)

        noise = self._map(self.needs(region).within(self.size.box), 0, 1, removed, progress)
        enlarged = self._zoomed(noise).gaussblur(_SMOOTHING * self._factor)
        gains = vips.from_array(self._share * (_AS_IT_WAS + _AS_FINE_GRAIN * _grain()))
        trace = (enlarged - middle) * gains.embed(0, 0, *self.size, extend="repeat")
        return replace(frame, image=vips.bare((image + trace.rint().cast("short")).cast(image.format)))


@cache
def _grain() -> Levels:
    """Only its product with the picture's own noise is seen, so it can repeat."""
    white = np.random.default_rng(0).standard_normal((_GRAIN_SIDE, _GRAIN_SIDE), np.float32)
    clumped = cv2.GaussianBlur(white, (3, 3), 0.55)
    return np.asarray(clumped / clumped.std())
