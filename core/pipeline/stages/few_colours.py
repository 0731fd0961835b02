"""Pictures of few colours keep to them: pixel art, and scans in black and white."""

from dataclasses import replace

import pyvips

from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, resample, vips
from enlarger.core.images.picture import Colours, Frame
from enlarger.core.inspection.reading import Kind
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress


class SquarePixels(Stage):
    """At a factor that is not whole, a pixel that two squares share takes from each, so that all look equally wide."""

    @property
    def applies(self) -> bool:
        return self.context.choice.card.draws_squares and self.size.area >= self.input_size.area

    @property
    def size(self) -> Size:
        return self.context.size

    def needs(self, region: Box) -> Box:
        return region.mapped(self.size, self.input_size).grown(1)

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        factor = self.size.width // self.input_size.width
        if self.input_size.times(factor) == self.size:
            image = frame.image.zoom(factor, factor)
        else:
            image = resample.weighted_by_alpha(frame.image, self._by_coverage)
        return replace(frame, image=image, colours=Colours.FEW)

    def _by_coverage(self, image: vips.Image) -> vips.Image:
        places = []
        for ours, length, old in zip(vips.Image.xyz(*self.size).bandsplit(), self.size, self.input_size, strict=True):
            first = (ours.cast("double") * old / length).floor()
            share_of_next = (ours + 1 - (first + 1) * (length / old)).clamp(min=0, max=1)
            places.append(first + share_of_next)
        bilinear = pyvips.Interpolate.new("bilinear")
        return image.cast("float").mapim(
            places[0].bandjoin(places[1]), interpolate=bilinear, extend="copy", premultiplied=True
        )


class KeepBlackAndWhite(Stage):
    """A 1-bit scan gets smoother outlines and stays 1-bit. In greys its file would be many times larger."""

    @property
    def applies(self) -> bool:
        context, source = self.context, self.context.source.image
        if not context.guarded or source.bands > 1 or context.source.deep or context.options.grain:
            return False
        if context.options.format not in (None, "png", "tiff") or context.reading.kind is not Kind.UNSMOOTHED_TEXT:
            return False
        return not ((source > 0) & (source < colour.peak(source))).max()

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        return replace(frame, image=vips.bare(frame.image >= 128), colours=Colours.BLACK_AND_WHITE)
