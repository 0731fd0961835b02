"""One file from path to path, in three stages that different threads may run."""

import errno
import json
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

import enlarger
from enlarger.core import storage
from enlarger.core.batch import records
from enlarger.core.batch.canvas import Canvases
from enlarger.core.batch.events import Request, Result, Status
from enlarger.core.batch.naming import Naming, Place
from enlarger.core.batch.plan import plan_for
from enlarger.core.batch.render import Rendering
from enlarger.core.batch.scratch import Scratch
from enlarger.core.errors import EnlargerError
from enlarger.core.images import vips
from enlarger.core.images.picture import Frame
from enlarger.core.images.read import open_picture
from enlarger.core.images.write import write
from enlarger.core.models.engines import Engines
from enlarger.core.progress import Progress, divide

SIDECAR_VERSION = 1
_NEARLY_FULL = 2**20


class Job:
    def __init__(self, request: Request) -> None:
        self.request = request
        self._scratch: Scratch | None = None
        self._frames: list[Frame] = []
        self._notes: list[str] = []
        self._model: str | None = None
        self._started: float | None = None

    def read(self) -> Result | None:
        """Refuses all that can be foreseen. Returns a result if there is nothing to do."""
        source, options = self.request.source, self.request.options
        self._picture = picture = open_picture(source)
        self._plan = plan = plan_for(picture, options)
        self._model = plan.lead.card.id if plan.lead.passes else None
        plan.encoding.check([step.size for step in plan.steps])
        format = plan.encoding.format
        keeps_suffix = source.suffix.lower() in format.suffixes or (format is picture.format and not options.format)
        suffix = source.suffix if keeps_suffix and source.suffix else format.suffixes[0]
        self._naming = Naming(source, self.request.folder, suffix, options.tag)
        self._source_sha256 = storage.sha256(source)
        self._job = plan.job(self._source_sha256)
        with records.opened() as known:
            if not self.request.named and source.stem.endswith(options.tag) and known.of_content(self._source_sha256):
                return self.ended("skipped", "This is itself an earlier result.")
            place = self._naming.place(self._job, known)
        if place.finished:
            return self._already_done(place)
        self._frames = picture.frames
        self._check_room(place.path)
        return None

    def compute(self, engines: Engines, progress: Progress) -> None:
        progress(0)
        self._started = time.monotonic()
        canvases, results = Canvases(self._scratch), []
        shares = divide(progress, [frame.size.area for frame in self._frames])
        with vips.failing_as("The picture could not be processed"):
            for frame, step, share in zip(self._frames, self._plan.steps, shares, strict=True):
                rendering = Rendering(frame, step, self.request.options, engines)
                results.append(rendering.render(canvases, share))
                self._notes += rendering.notes
        self._frames = results

    def write(self, progress: Progress) -> Result:
        assert self._scratch
        partial = self._scratch.partial_in(self.request.folder)
        try:
            self._notes += write(self._frames, self._plan.encoding, partial, self._scratch.file())
        except EnlargerError as error:  # libvips seldom says why a write failed
            if any(shutil.disk_usage(folder).free < _NEARLY_FULL for folder in (partial.parent, self._scratch.folder)):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)) from error
            raise
        with suppress(OSError):  # as private as its source, where the disk has permissions at all
            partial.chmod(partial.stat().st_mode & (self.request.source.stat().st_mode | 0o600))
        storage.flush_to_disk(partial)
        content = storage.sha256(partial)
        progress(1)
        with records.opened() as known:
            # Asked again, since much can happen to a folder while a picture is computed.
            place = self._naming.place(self._job, known)
            if place.finished:
                return self._already_done(place)
            known.add(self._naming.record(place.path, self._job, content))
            partial.replace(place.path)
        if self.request.options.record or _sidecar(place.path).exists():
            self._write_sidecar(place.path, content)
        lead = self._plan.lead
        why = [f"Chose {lead.card.name} because {lead.reason}."] if lead.reason and lead.passes else []
        return self.ended("done", " ".join(dict.fromkeys(why + self._picture.notes + self._notes)), place.path)

    def ended(self, status: Status, message: str = "", output: Path | None = None) -> Result:
        seconds = time.monotonic() - self._started if self._started else 0
        return Result(self.request, status, output, self._model, seconds, message)

    def close(self) -> None:
        self._frames = []
        if self._scratch:
            self._scratch.close()

    def _already_done(self, place: Place) -> Result:
        if self.request.options.record:
            # A kill may have come between the result and its record.
            with records.opened() as known:
                made = next(record for record in known.of_output(place.path) if record.job == self._job)
            self._write_sidecar(place.path, made.content)
        return self.ended("skipped", place.finished, place.path)

    def _check_room(self, output: Path) -> None:
        self._scratch = Scratch()
        try:
            output.parent.mkdir(parents=True, exist_ok=True)
            probe = self._scratch.partial_in(output.parent)
            probe.touch()
            probe.unlink()
            output.exists()  # raises if the name is too long
        except OSError as error:
            raise EnlargerError(
                f"Cannot write {output} ({error.strerror}). Choose another output folder or name."
            ) from error
        pairs = zip(self._frames, self._plan.steps, strict=True)
        needed = sum(
            step.enlarged(f.size).area * f.image.bands * (1 + f.deep) for f, step in pairs if step.choice.passes
        )
        if needed > shutil.disk_usage(self._scratch.folder).free:
            raise EnlargerError(
                f"It needs {needed / 1e9:.1f} GB free in {self._scratch.folder.parent}. Make room there."
            )

    def _write_sidecar(self, output: Path, content: str) -> None:
        facts = {
            "version": SIDECAR_VERSION,
            "source": {"name": self.request.source.name, "sha256": self._source_sha256},
            "result": {"name": output.name, "sha256": content},
            "model": {"id": self._model, "checksums": self._plan.checkpoints},
            "settings": {"size": self._plan.steps[0].size, **self._plan.settings},
        }
        sidecar = _sidecar(output)
        if sidecar.exists() and content.encode() in sidecar.read_bytes():
            return
        self._scratch = self._scratch or Scratch()
        partial = self._scratch.partial_in(output.parent)
        partial.write_text(json.dumps(facts | {"enlarger": enlarger.__version__}, indent=2), encoding="utf-8")
        partial.replace(sidecar)


def _sidecar(output: Path) -> Path:
    return output.with_name(f"{output.name}.enlarger.json")
