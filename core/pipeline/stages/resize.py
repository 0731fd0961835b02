"""Plain resampling: to reach the exact size, and to weaken what a network did."""

import math
from dataclasses import replace

from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, resample
from enlarger.core.images.picture import Frame
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress

_KERNEL_REACH = 4


class Resize(Stage):
    @property
    def applies(self) -> bool:
        return self.input_size != self.size

    @property
    def size(self) -> Size:
        return self.context.size

    def needs(self, region: Box) -> Box:
        reduction = max(1, self.input_size.width / self.size.width)
        return region.mapped(self.size, self.input_size).grown(math.ceil(_KERNEL_REACH * reduction))

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        return replace(frame, image=resample.resized_picture(frame.image, self.size, wrap=self.context.options.wrap))


class Weaken(Stage):
    @property
    def applies(self) -> bool:
        return self.context.uses_network and self.context.options.strength < 1

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        options = self.context.options
        plain = resample.resized(self.context.colours, self.size, wrap=options.wrap)
        return replace(frame, image=colour.rounded(plain + (frame.image - plain) * options.strength, plain.format))
