"""Fine grain, which hides the smoothness of a repaired picture."""

from dataclasses import replace

from enlarger.core.geometry import Box
from enlarger.core.images import colour, vips
from enlarger.core.images.picture import Colours, Frame
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress

_FULL_GRAIN = 0.05
"""Its deviation in the middle tones, as a share of white."""
_CLUMP = (0.2, 0.96, 0.2)
"""Along each axis. The squares sum to one, so the deviation stays."""


class AddGrain(Stage):
    @property
    def applies(self) -> bool:
        return self.context.options.grain > 0

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        colours, alpha = colour.split_alpha(frame.image)
        peak = colour.peak(colours)
        # libvips makes each pixel's noise from the seed and its place, so every tile and view gets the same.
        noise = vips.Image.gaussnoise(*self.size, mean=0, sigma=1, seed=1)
        noise = noise.convsep(vips.Image.new_from_list([list(_CLUMP)]), precision="float")
        # As on film, it is grey, and fades toward black and white.
        tone = colours.bandmean() / peak
        strength = (4 * tone * (1 - tone)) ** 0.5 * (self.context.options.grain * _FULL_GRAIN * peak)
        grainy = colour.rounded(colours + noise * strength, colours.format)
        return replace(frame, image=grainy if alpha is None else vips.bare(grainy.bandjoin(alpha)), colours=Colours.ANY)
