"""Reducing a soft picture to its true resolution before the network, and putting back the detail that this removes."""

from dataclasses import replace

from enlarger.core.geometry import Box, Size
from enlarger.core.images import resample, vips
from enlarger.core.images.picture import Frame
from enlarger.core.inspection import fine_detail
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress

_SPREAD, _FEATHER = 1.0, 1.0
"""Sigmas in pixels of the reduced picture. The mask is grown past the blot that the network made, and then softened."""
_CACHED_TILES = 512


class _ReductionStage(Stage):
    @property
    def applies(self) -> bool:
        return self.context.uses_network and self.context.choice.reduction > 1


class Reduce(_ReductionStage):
    @property
    def size(self) -> Size:
        return self.input_size.divided(self.context.choice.reduction)

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        return replace(frame, image=self.context.network_input)


class PutBackLostDetail(_ReductionStage):
    """Wherever the reduction removed more than noise, the result fades into a plain enlargement of the source."""

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        plain = resample.resized(self.context.colours, self.size, wrap=self.context.options.wrap)
        return replace(frame, image=vips.bare(self._mask().ifthenelse(plain, frame.image, blend=True)))

    def _mask(self) -> vips.Image:
        context = self.context
        lost = fine_detail.lost(context.colours, context.reading, wrap=context.options.wrap)
        marked = _stretched(lost.cast("float"), context.source.size.divided(context.choice.reduction))
        feathered = (marked.gaussblur(_SPREAD, min_ampl=0.1, precision="float") > 0).gaussblur(_FEATHER)
        return _stretched(feathered.tilecache(max_tiles=_CACHED_TILES, threaded=True), self.size)


def _stretched(mask: vips.Image, size: Size) -> vips.Image:
    return mask.resize(size.width / mask.width, vscale=size.height / mask.height, kernel="linear")
