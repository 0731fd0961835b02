"""A network that knows only smoothly sampled pictures turns hard pixels into blots, and dither into worms."""

from dataclasses import replace

from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, resample
from enlarger.core.images.picture import Frame
from enlarger.core.inspection.reading import Kind
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress

_SIGMAS = {Kind.UNSMOOTHED_TEXT: 0.45, Kind.PIXEL_ART: 0.45, Kind.DITHERED: 0.8}
_MARGIN = Size(3, 3)


class Soften(Stage):
    @property
    def applies(self) -> bool:
        """A steered model was trained on such pictures."""
        context = self.context
        return context.guarded and not context.choice.card.steered and context.reading.kind in _SIGMAS

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        padded = resample.padded(frame.image, _MARGIN, wrap=self.context.options.wrap)
        blurred = padded.gaussblur(_SIGMAS[self.context.reading.kind], min_ampl=0.02, precision="float")
        return replace(frame, image=colour.rounded(blurred.crop(*_MARGIN, *self.size), frame.image.format))
