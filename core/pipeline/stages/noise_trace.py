"""With its noise all gone, skin looks like wax. A trace of what was removed goes back, in grey."""

from functools import cache, partial

import cv2
import numpy as np

from enlarger.core.amounts import FULL_NOISE
from enlarger.core.geometry import Box
from enlarger.core.images import colour, vips
from enlarger.core.images.picture import Frame
from enlarger.core.images.vips import Levels
from enlarger.core.inspection.reading import Kind
from enlarger.core.pipeline.canvas import Canvas
from enlarger.core.pipeline.stages.guard import Guard
from enlarger.core.progress import Progress

_SETS_IN = (0.4, 0.6)
"""From none to all of the trace, by denoise."""
_AS_IT_WAS, _AS_FINE_GRAIN = 0.2, 0.3
_GRAIN_SIDE = 251
_SMOOTHING, _SMOOTHING_REACH = 0.35, 0.6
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
        return super().needs(region).grown(self._factor)

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        noise = self._map(region.grown(self._factor), 1, self._removed, progress)
        self._each_tile(region, partial(self._put_back, noise), progress)
        return frame

    def _removed(self, tile: Box) -> Levels:
        source = vips.levels(self._source, tile)
        sigma = FULL_NOISE * self._denoise**2 * colour.peak(self._source) / 255 / self.context.reading.gain
        lacking = self._lacking(source, tile)
        grey = cv2.cvtColor(lacking, cv2.COLOR_RGB2GRAY) if self._source.bands == 3 else lacking
        # What differs by more than the noise is an edge that was sharpened.
        return np.atleast_3d(np.rint(grey.clip(-sigma, sigma) + self._no_change).astype(source.dtype))

    def _put_back(self, noise: Canvas, tile: Box) -> None:
        box, factor = self._around(tile, 1), self._factor
        squares = cv2.resize(noise.read(box), box.size.times(factor), interpolation=cv2.INTER_NEAREST)
        smooth = cv2.GaussianBlur(squares, (2 * round(_SMOOTHING_REACH * factor) + 1,) * 2, _SMOOTHING * factor)
        region = tile.times(factor)
        gains = self._share * (_AS_IT_WAS + _AS_FINE_GRAIN * _grain())
        gains = gains.take(range(region.top, region.bottom), 0, mode="wrap")
        gains = gains.take(range(region.left, region.right), 1, mode="wrap")
        removed = smooth[region.relative_to(box.times(factor)).slices] - np.float32(self._no_change)
        trace = cv2.merge([cv2.multiply(removed, gains, dtype=cv2.CV_16S)] * self._source.bands)
        with self._result.changing(region) as result:
            cv2.add(result, trace, dst=result, dtype=cv2.CV_16U if result.itemsize == 2 else cv2.CV_8U)


@cache
def _grain() -> Levels:
    """Only its product with the picture's own noise is seen, so it can repeat."""
    white = np.random.default_rng(0).standard_normal((_GRAIN_SIDE, _GRAIN_SIDE), np.float32)
    clumped = cv2.GaussianBlur(white, (3, 3), 0.55)
    return np.asarray(clumped / clumped.std())
