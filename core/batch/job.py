"""One request from file to file, in three steps that different threads may take."""

import errno
import os
import shutil
import time
from contextlib import suppress
from functools import cached_property
from itertools import chain
from pathlib import Path

from enlarger.core import storage
from enlarger.core.backends import devices
from enlarger.core.batch.events import Request, Result, Status
from enlarger.core.errors import EnlargerError
from enlarger.core.images.encoding import Destination
from enlarger.core.images.read import open_picture
from enlarger.core.images.write import write
from enlarger.core.messages import Message
from enlarger.core.pipeline.original import Original
from enlarger.core.pipeline.plan import Plan
from enlarger.core.pipeline.rendering import Frames
from enlarger.core.progress import Progress
from enlarger.core.results import records, sidecar
from enlarger.core.results.naming import Naming, Place
from enlarger.core.results.scratch import Scratch
from enlarger.core.tasks.stop import Stop

_NEARLY_FULL = 2**20


class Job:
    """A step returns the job's result if it was the last."""

    def __init__(self, request: Request, stop: Stop, progress: Progress) -> None:
        self.request, self.stop, self._progress = request, stop, progress
        self._model: str | None = None
        self._applied: dict[str, float] = {}
        self._device = devices.CPU.name
        self._started: float | None = None

    def read(self) -> Result | None:
        """Refuses all that can be foreseen."""
        source, options = self.request.source, self.request.options
        self._plan = self.stop.abandoning(lambda: Plan.make(Original(open_picture(source)), options))
        self._model, self._applied = self._plan.model, self._plan.applied
        self._plan.encoding.check()
        self._naming = Naming(source, self.request.folder, self._suffix(), options.tag)
        self._source_sha256 = self.stop.abandoning(lambda: storage.sha256(source))
        self._fingerprint = self._plan.fingerprint(self._source_sha256)
        with records.opened() as known:
            may_be_a_result = not self.request.named and source.stem.endswith(options.tag)
            if may_be_a_result and known.of_content(self._source_sha256):
                return self.ended("skipped", Message("This is itself an earlier result."))
            place = self._naming.place(self._fingerprint, known)
        if place.finished:
            return self._already_done(place)
        first = self.stop.abandoning(lambda: self._plan.original.picture.first)
        self._check_writable(place.path)
        self._check_room(first.pixel_bytes)
        return None

    def compute(self) -> None:
        """The first frame. Any others are computed as the encoder asks for them."""
        self._started = time.monotonic()
        self._frames = Frames(self._plan, progress=self._progress, stop=self.stop, new_file=self._scratch.file)
        self._results = chain([next(self._frames)], self._frames)

    def write(self) -> Result:
        partial = self._scratch.partial_in(self.request.folder)
        losses = self._encode(partial)
        self._device = self._frames.device
        with suppress(OSError):  # as private as its source, where the disk has permissions at all
            partial.chmod(partial.stat().st_mode & (self.request.source.stat().st_mode | 0o600))
        self.stop.abandoning(lambda: storage.flush_to_disk(partial))
        content = self.stop.abandoning(lambda: storage.sha256(partial))
        with records.opened() as known:
            # Asked again, since much can happen to a folder while a picture is computed.
            place = self._naming.place(self._fingerprint, known)
            if not place.finished:
                known.add(self._naming.record(place.path, self._fingerprint, content))
                partial.replace(place.path)
        if place.finished:
            return self._already_done(place)
        if self.request.options.record or sidecar.path_of(place.path).exists():
            self._write_sidecar(place.path, content)
        notes = *self._plan.notes, *self._plan.original.picture.notes, *self._frames.notes, *losses
        return self.ended("done", *notes, output=place.path)

    def ended(self, status: Status, *notes: Message, output: Path | None = None) -> Result:
        seconds = time.monotonic() - self._started if self._started else 0
        return Result(self.request, status, output, self._model, seconds, notes, self._device, self._applied)

    def close(self) -> None:
        """Lets go of the pixels first, since Windows cannot remove a file that is mapped."""
        for name in ("_results", "_frames", "_plan"):
            vars(self).pop(name, None)
        if "_scratch" in vars(self):
            self._scratch.close()

    @cached_property
    def _scratch(self) -> Scratch:
        return Scratch()

    def _suffix(self) -> str:
        """The source's own, unless a change of format would make it wrong."""
        suffix, format = self.request.source.suffix, self._plan.encoding.format
        unchanged = format is self._plan.original.picture.format and not self.request.options.format
        if suffix and (unchanged or suffix.lower() in format.suffixes):
            return suffix
        return format.suffixes[0]

    def _encode(self, partial: Path) -> list[Message]:
        try:
            return write(self._results, self._plan.encoding, Destination(partial, self._scratch.file, self.stop))
        except EnlargerError as error:  # libvips seldom says why a write failed
            if any(shutil.disk_usage(folder).free < _NEARLY_FULL for folder in (partial.parent, self._scratch.folder)):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)) from error
            raise

    def _already_done(self, place: Place) -> Result:
        assert place.finished
        if self.request.options.record:
            # A kill may have come between the result and its sidecar.
            with records.opened() as known:
                made = next(each for each in known.of_output(place.path) if each.fingerprint == self._fingerprint)
            self._write_sidecar(place.path, made.content)
        return self.ended("skipped", place.finished, output=place.path)

    def _check_writable(self, output: Path) -> None:
        probe = self._scratch.partial_in(output.parent)
        try:
            output.parent.mkdir(parents=True, exist_ok=True)
            probe.touch()
            probe.unlink()
            output.exists()  # raises if the name is too long
        except OSError as error:
            raise EnlargerError(
                "Cannot write {path} ({cause}). Choose another output folder or name.",
                path=output,
                cause=error.strerror,
            ) from error

    def _check_room(self, pixel_bytes: int) -> None:
        frames = zip(self._plan.original.picture.sizes, self._plan.frames, strict=True)
        needed = pixel_bytes * sum(frame.choice.enlarged(size).area for size, frame in frames if frame.choice.passes)
        if needed > shutil.disk_usage(self._scratch.folder).free:
            raise EnlargerError(
                "It needs {gigabytes:.1f} GB free in {folder}. Make room there.",
                gigabytes=needed / 1e9,
                folder=self._scratch.folder.parent,
            )

    def _write_sidecar(self, output: Path, content: str) -> None:
        if not sidecar.describes(output, content):
            settings = {"size": self._plan.frames[0].size, **self._plan.settings, **self._applied}
            facts = sidecar.Sidecar(
                self.request.source, self._source_sha256, self._model, self._plan.checkpoints, settings
            )
            facts.write(output, content, self._scratch.partial_in(output.parent))
