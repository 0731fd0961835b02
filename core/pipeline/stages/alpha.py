"""Networks take colours alone, so alpha goes its own way: as a grey picture if it has edges, or else resampled."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from enlarger.core.backends.runner import Means
from enlarger.core.engine import tiling
from enlarger.core.engine.engine import Engine
from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, resample, vips
from enlarger.core.images.picture import Frame
from enlarger.core.models import choice, library
from enlarger.core.pipeline.canvas import Canvas
from enlarger.core.pipeline.stages import bounds, enlarge, resize
from enlarger.core.pipeline.stages.chain import Chain
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress, divide

_MODEL = "eimn-mini"
"""Whatever enlarges the colours: an outline needs a faithful model, not one that repairs or invents."""
_LEAST_EDGE = 0.1
_CELL = 256


class _AlphaStage(Stage):
    @property
    def applies(self) -> bool:
        """Plain resampling otherwise weights the colours by alpha."""
        context = self.context
        if context.alpha is None or context.choice.card.draws_squares:
            return False
        return context.uses_network or context.keeps_hidden_colours


class SetAlphaAside(_AlphaStage):
    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        return replace(frame, image=self.context.colours)


class PutAlphaBack(_AlphaStage):
    def cost(self, region: Box) -> float:
        return self._through_network.cost(region) / 2 if self._through_network else 0

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        if self._through_network:
            alpha = self._through_network.make(region, progress).image
        else:
            alpha = resample.resized(self.context.alpha, self.size, wrap=self.context.options.wrap)
        return replace(frame, image=vips.bare(frame.image.bandjoin(alpha)))

    @cached_property
    def _through_network(self) -> Chain | None:
        context, alpha = self.context, vips.bare(self.context.alpha)
        factor = max(self.size.width / alpha.width, self.size.height / alpha.height)
        if factor <= 1 or not (context.uses_network and context.choice.is_network) or not _has_edges(alpha):
            return None
        of_alpha = replace(context, source=Frame(alpha), choice=choice.named(library.listed(_MODEL), factor))
        return Chain(of_alpha, (_EnlargeEdges, bounds.KeepWithinNeighbours, resize.Resize, resize.Weaken))


def _has_edges(alpha: vips.Image) -> bool:
    padded = resample.padded(alpha, Size(1, 1), wrap=False)
    steps = ((alpha - padded.crop(*corner, *vips.size_of(alpha))).abs() for corner in ((0, 1), (1, 0)))
    return any(step.max() > _LEAST_EDGE * colour.peak(alpha) for step in steps)


class _EnlargeEdges(enlarge.Enlarge):
    """Most of a large cut-out is wholly opaque or wholly clear, and needs no network."""

    def _paint(
        self, canvas: Canvas, engine: Engine, image: vips.Image, box: Box, means: Means | None, progress: Progress
    ) -> None:
        cells = tiling.cut(box, _CELL)
        if means is None and len(cells) > 1:
            means = self._pinned_means(engine, image, progress)
        for cell, step in zip(cells, divide(progress, [1] * len(cells)), strict=True):
            around = vips.levels(image, self.context.clipped(cell.grown(2), vips.size_of(image)))
            if around.min() == around.max():
                place = cell.times(engine.network.scale)
                levels = canvas.layout.empty(place.size)
                levels.fill(int(around.max()) * np.iinfo(levels.dtype).max // colour.peak(image))
                canvas.write(place, levels)
            else:
                super()._paint(canvas, engine, image, cell, means, step)
