"""What a job makes of a file, apart from where it goes."""

from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Protocol

from enlarger.core.backends import devices
from enlarger.core.images import formats
from enlarger.core.images.encoding import Destination
from enlarger.core.images.picture import Picture
from enlarger.core.images.read import open_picture
from enlarger.core.images.write import write
from enlarger.core.messages import Message
from enlarger.core.pipeline.original import Original
from enlarger.core.pipeline.plan import Plan
from enlarger.core.pipeline.rendering import Frames
from enlarger.core.progress import Progress
from enlarger.core.request.options import Options
from enlarger.core.results import room
from enlarger.core.results.summary import ResultSummary
from enlarger.core.tasks.stop import Stop


class Conversion(Protocol):
    outline: ResultSummary
    device: str

    def check(self) -> None:
        """Refuse what the header did not show."""

    def compute(self, progress: Progress, new_file: Callable[[], Path]) -> None:
        """The first frame. Any others are computed as `write` comes to them."""

    def write(self, destination: Destination) -> list[Message]: ...


class PictureConversion:
    def __init__(self, source: Path, options: Options, stop: Stop) -> None:
        self._stop = stop
        self._plan = plan = stop.abandoning(lambda: Plan.make(Original(open_picture(source)), options))
        plan.encoding.check()
        self.device = devices.CPU.name
        settings = {"size": plan.frames[0].size, **options.result_settings, **plan.applied}
        extension = extension_for(source, plan.original.picture, options)
        self.outline = ResultSummary(extension, plan.model, plan.applied, plan.checkpoints, settings)

    def check(self) -> None:
        picture = self._plan.original.picture
        first = self._stop.abandoning(lambda: picture.first)
        frames = zip(picture.sizes, self._plan.frames, strict=True)
        pixels = sum(frame.choice.enlarged(size).area for size, frame in frames if frame.choice.passes)
        room.require_for_scratch(pixels * first.pixel_bytes)

    def compute(self, progress: Progress, new_file: Callable[[], Path]) -> None:
        self._frames = Frames(self._plan, progress=progress, stop=self._stop, new_file=new_file)
        self._results = chain([next(self._frames)], self._frames)

    def write(self, destination: Destination) -> list[Message]:
        losses = write(self._results, self._plan.encoding, destination)
        self.device = self._frames.device
        return [*self._plan.notes, *self._plan.original.picture.notes, *self._frames.notes, *losses]


def extension_for(source: Path, picture: Picture, options: Options) -> str:
    """The result's extension is the source's own, unless a change of format would make that wrong."""
    format = formats.CHOICES[options.format] if options.format else picture.own_format
    unchanged = format is picture.format and not options.format
    if source.suffix and (unchanged or source.suffix.lower() in format.suffixes):
        return source.suffix
    return format.suffixes[0]
