"""A network that was made to enlarge overdoes every line, which shows when its result is reduced to the same size."""

from dataclasses import replace

from enlarger.core.amounts import NATURAL_SOFTNESS
from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, resample, vips
from enlarger.core.images.picture import Frame
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress

_SIGMA = 1.2
_REACH = 4
_FLAT_VARIANCE = 16


class KeepContrast(Stage):
    """He's guided filter: the network's clean shapes, with no more contrast than the source has for them."""

    @property
    def applies(self) -> bool:
        """A steered model is told how much to sharpen, and a soft picture needs it."""
        context, chosen = self.context, self.context.choice
        overdoes = context.guarded and chosen.factor > 1 and not chosen.card.steered
        return overdoes and self.size == context.source.size and context.damage.deblur < NATURAL_SOFTNESS

    def needs(self, region: Box) -> Box:
        return region.grown(2 * _REACH)

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        level = colour.peak(frame.image) / 255
        source, result = self.context.colours / level, (frame.image / level).tilecache(threaded=True)
        source_mean, result_mean = self._mean(source), self._mean(result)
        covariance = self._mean((source * result).bandmean()) - (source_mean * result_mean).bandmean()
        variance = self._mean((result * result).bandmean()) - (result_mean * result_mean).bandmean()
        gain = ((covariance + _FLAT_VARIANCE) / (variance + _FLAT_VARIANCE)).clamp(min=0, max=1)
        fitted = self._mean(gain) * result + self._mean(source_mean - gain * result_mean)
        return replace(frame, image=colour.rounded(fitted * level, frame.image.format))

    def _mean(self, image: vips.Image) -> vips.Image:
        margin = Size(_REACH, _REACH)
        padded = resample.padded(image, margin, wrap=self.context.options.wrap)
        return padded.gaussblur(_SIGMA, min_ampl=0.02, precision="float").crop(*margin, *self.size)
