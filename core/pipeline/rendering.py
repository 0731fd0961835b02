"""From a frame to its result, or to any part of it, through the stages."""

from collections.abc import Callable, Hashable, Iterator
from pathlib import Path

from enlarger.core.backends import devices
from enlarger.core.backends.runner import Means
from enlarger.core.engine import compute
from enlarger.core.geometry import Box
from enlarger.core.images import vips
from enlarger.core.images.picture import Frame
from enlarger.core.messages import Message
from enlarger.core.pipeline.canvas import Canvases
from enlarger.core.pipeline.context import Context
from enlarger.core.pipeline.plan import Plan
from enlarger.core.pipeline.stages import table
from enlarger.core.pipeline.stages.chain import Chain
from enlarger.core.progress import Progress, divide, unwatched
from enlarger.core.tasks.stop import Stop
from enlarger.core.tasks.thread import Priority


class Rendering:
    """Of one frame. It remembers the frame's means, which cost more than a view of it does."""

    def __init__(self, plan: Plan, frame: Frame, index: int = 0, new_file: Callable[[], Path] | None = None) -> None:
        """Results too large for memory go into files that `new_file` names."""
        planned = plan.frames[index]
        self.context = Context(plan.original, frame, plan.options, planned.choice, planned.size, Canvases(new_file))
        self._chain = Chain(self.context, table.STAGES)

    def render(self, progress: Progress, region: Box | None = None) -> Frame:
        """On the compute thread. If a `region` is given, only that part of the result is right."""
        progress(0)
        with vips.failing_as(Message("The picture could not be processed")):
            return self._chain.make(region or self.context.size.box, progress)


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
        self.device = devices.CPU.name
        """Where the last pass ran."""
        self._plan, self._priority, self._stop, self._new_file = plan, priority, stop or Stop(), new_file
        self._means: dict[Hashable, Means] = {}
        picture = plan.original.picture
        self._sources = picture.frames()
        self._shares = enumerate(divide(progress, [size.area for size in picture.sizes]))

    def __next__(self) -> Frame:
        index, share = next(self._shares)
        source = self._stop.abandoning(lambda: next(self._sources)) if index else next(self._sources)
        rendering = Rendering(self._plan, source, index, self._new_file)
        if rendering.context.is_animated:  # with means of each frame's own, a still background would flicker
            rendering.context.means = self._means
        frame = compute.run(rendering.render, self._priority, share, self._stop)
        self.notes += [note for note in rendering.context.notes if note not in self.notes]
        if rendering.context.devices:
            self.device = rendering.context.devices[-1]
        return frame
