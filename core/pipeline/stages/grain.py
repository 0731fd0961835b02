"""Fine grain, which hides the smoothness of a repaired picture."""

from dataclasses import replace

import numpy as np

from enlarger.core.amounts import FULL_NOISE
from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, resample, vips
from enlarger.core.images.picture import Colours, Frame
from enlarger.core.inspection.reading import Kind
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress

_FULL_GRAIN = 0.05
"""Its deviation in the middle tones, as a share of white."""
_CLUMP = (0.2, 0.96, 0.2)
"""Along each axis. The squares sum to one, so the deviation stays."""
_HEAVY_DENOISE = (0.6, 0.8)
_AS_IT_WAS, _AS_FINE_GRAIN = 0.12, 0.2


def _noise(size: Size) -> vips.Image:
    """libvips makes each pixel's from the seed and its place, so every tile and view gets the same."""
    noise = vips.Image.gaussnoise(*size, mean=0, sigma=1, seed=1)
    return noise.convsep(vips.Image.new_from_list([list(_CLUMP)]), precision="float")


class KeepSomeGrain(Stage):
    """With heavy noise all gone, skin looks like wax. A trace of it goes back, in grey, and partly as finer grain."""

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
        return float(np.interp(self._denoise, _HEAVY_DENOISE, (0, self.context.choice.amounts.detail)))

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        image = frame.image
        source = resample.resized(self.context.network_input.bandmean(), self.size, wrap=self.context.options.wrap)
        # What differs by more than the noise is an edge that was sharpened.
        sigma = FULL_NOISE * self._denoise**2 * colour.peak(image) / 255
        removed = (source - image.bandmean()).cast("float").clamp(min=-sigma, max=sigma)
        trace = removed * _noise(self.size).linear(self._share * _AS_FINE_GRAIN, self._share * _AS_IT_WAS)
        return replace(frame, image=colour.rounded(image + trace, image.format))


class AddGrain(Stage):
    @property
    def applies(self) -> bool:
        return self.context.options.grain > 0

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        colours, alpha = colour.split_alpha(frame.image)
        peak = colour.peak(colours)
        # As on film, it is grey, and fades toward black and white.
        tone = colours.bandmean() / peak
        strength = (4 * tone * (1 - tone)) ** 0.5 * (self.context.options.grain * _FULL_GRAIN * peak)
        grainy = colour.rounded(colours + _noise(self.size) * strength, colours.format)
        return replace(frame, image=grainy if alpha is None else vips.bare(grainy.bandjoin(alpha)), colours=Colours.ANY)
