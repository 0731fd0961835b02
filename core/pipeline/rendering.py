"""From a frame to its result, or to any part of it, through the stages."""

from collections.abc import Callable, Iterator
from pathlib import Path

from enlarger.core.engine import compute
from enlarger.core.geometry import Box
from enlarger.core.images import vips
from enlarger.core.images.picture import Frame
from enlarger.core.messages import Message
from enlarger.core.pipeline.canvas import Canvases
from enlarger.core.pipeline.context import Context
from enlarger.core.pipeline.plan import Plan
from enlarger.core.pipeline.stages import table
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress, divide, unwatched
from enlarger.core.tasks.stop import Stop
from enlarger.core.tasks.thread import Priority


class Rendering:
    """Of one frame. It remembers the frame's means, which cost more than a view of it does."""

    def __init__(self, plan: Plan, frame: Frame, index: int = 0, new_file: Callable[[], Path] | None = None) -> None:
        """Results too large for memory go into files that `new_file` names."""
        planned = plan.frames[index]
        self.context = Context(plan.original, frame, plan.options, planned.choice, planned.size, Canvases(new_file))
        self._stages: list[Stage] = []
        size = frame.size
        for kind in table.STAGES:
            stage = kind(self.context, size)
            if stage.applies:
                self._stages.append(stage)
                size = stage.size

    def render(self, progress: Progress, region: Box | None = None) -> Frame:
        """On the compute thread. If a `region` is given, only that part of the result is right."""
        progress(0)
        frame = self.context.source
        with vips.failing_as(Message("The picture could not be processed")):
            regions = self._regions(region or self.context.size.box)
            shares = divide(progress, [stage.cost(box) for stage, box in regions.items()])
            for (stage, box), share in zip(regions.items(), shares, strict=True):
                frame = stage.make(frame, box, share)
        return frame

    def _regions(self, region: Box) -> dict[Stage, Box]:
        """What each stage must make, found from the last one backward."""
        regions = {}
        for stage in reversed(self._stages):
            regions[stage] = region
            region = self.context.clipped(stage.needs(region), stage.input_size)
        return {stage: regions[stage] for stage in self._stages}


class Frames(Iterator[Frame]):
    """A plan's results. Each frame is decoded, and rendered on the compute thread, only when it is asked for."""

    def __init__(
        self,
        plan: Plan,
        priority: Priority = Priority.BATCH,
        progress: Progress = unwatched,
        stop: Stop | None = None,
        new_file: Callable[[], Path] | None = None,
    ) -> None:
        self.notes: list[Message] = []
        self._plan, self._priority, self._stop, self._new_file = plan, priority, stop or Stop(), new_file
        picture = plan.original.picture
        self._sources = picture.frames()
        self._shares = enumerate(divide(progress, [size.area for size in picture.sizes]))

    def __next__(self) -> Frame:
        index, share = next(self._shares)
        source = self._stop.abandoning(lambda: next(self._sources)) if index else next(self._sources)
        rendering = Rendering(self._plan, source, index, self._new_file)
        frame = compute.run(rendering.render, self._priority, share, self._stop)
        self.notes += [note for note in rendering.context.notes if note not in self.notes]
        return frame
