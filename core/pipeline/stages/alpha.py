"""Networks take colours alone, so alpha goes around them."""

from dataclasses import replace

from enlarger.core.geometry import Box
from enlarger.core.images import resample, vips
from enlarger.core.images.picture import Frame
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress


class _AlphaStage(Stage):
    @property
    def applies(self) -> bool:
        return self.context.uses_network and self.context.alpha is not None


class SetAlphaAside(_AlphaStage):
    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        return replace(frame, image=self.context.colours)


class PutAlphaBack(_AlphaStage):
    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        alpha = resample.resized(self.context.alpha, self.size, wrap=self.context.options.wrap)
        return replace(frame, image=vips.bare(frame.image.bandjoin(alpha)))
