"""Stages, one after another."""

from collections.abc import Iterable

from enlarger.core.geometry import Box
from enlarger.core.images.picture import Frame
from enlarger.core.pipeline.context import Context
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress, divide


class Chain:
    def __init__(self, context: Context, kinds: Iterable[type[Stage]]) -> None:
        self._context = context
        self._stages: list[Stage] = []
        size = context.source.size
        for kind in kinds:
            stage = kind(context, size)
            if stage.applies:
                self._stages.append(stage)
                size = stage.size

    def cost(self, region: Box) -> float:
        return sum(stage.cost(box) for stage, box in self._regions(region).items())

    def make(self, region: Box, progress: Progress) -> Frame:
        frame, regions = self._context.source, self._regions(region)
        shares = divide(progress, [stage.cost(box) for stage, box in regions.items()])
        for (stage, box), share in zip(regions.items(), shares, strict=True):
            frame = stage.make(frame, box, share)
        return frame

    def _regions(self, region: Box) -> dict[Stage, Box]:
        """What each stage must make, found from the last one backward."""
        regions = {}
        for stage in reversed(self._stages):
            regions[stage] = region
            region = self._context.clipped(stage.needs(region), stage.input_size)
        return {stage: regions[stage] for stage in self._stages}
