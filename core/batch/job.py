"""One request from file to file, in three steps that different threads may take."""

import hashlib
import json
import os
import time
from dataclasses import replace
from pathlib import Path

from enlarger.core import storage
from enlarger.core.backends import devices
from enlarger.core.batch.comic import ComicConversion
from enlarger.core.batch.conversion import Conversion, Outline, PictureConversion
from enlarger.core.batch.events import Request, Result, Status
from enlarger.core.engine import ranking
from enlarger.core.errors import EnlargerError, explain
from enlarger.core.images import formats
from enlarger.core.images.encoding import Destination
from enlarger.core.messages import Message
from enlarger.core.progress import Progress
from enlarger.core.results import privacy, records, room, sidecar
from enlarger.core.results.naming import Names, Naming, Place
from enlarger.core.results.scratch import Scratch, sweep
from enlarger.core.tasks.stop import Stop


class Job:
    """A step returns the job's result if it was the last."""

    def __init__(self, request: Request, stop: Stop, progress: Progress) -> None:
        self.request, self.stop, self._progress = request, stop, progress
        self._outline: Outline | None = None
        self._is_comic = False
        self._opened_scratch: Scratch | None = None
        self._device = devices.CPU.name
        self._started: float | None = None
        self.speeds: list[float] = []
        """Of the devices that may compute it, once it is read."""

    def read(self) -> Result | None:
        """Refuses all that can be foreseen."""
        if self.request.left_out:
            return self.ended("skipped", self.request.left_out)
        with room.naming_a_full_disk(self.request.folder):
            self._source_status = self.request.source.stat()
            self._conversion = self._planned()
            self._outline = outline = self._conversion.outline
            self._naming = self._named(outline)
            with records.opened(self.stop) as known:
                place = self._naming.place(known)
            if place.finished:
                return self._already_done(place)
            self._conversion.check()
            self._new_partial().unlink()
        self.speeds = self.stop.abandoning(lambda: ranking.speeds_of_team(self.request.options.device))
        return None

    def compute(self) -> None:
        self._started = time.monotonic()
        with room.naming_a_full_disk(self.request.folder):
            self._conversion.compute(self._progress, self._scratch.file)

    def write(self) -> Result:
        with room.naming_a_full_disk(self.request.folder):
            partial = self._new_partial(make_folder=False)
            notes = self._conversion.write(Destination(partial, self._scratch.file, self.stop))
            self._device = self._conversion.device
            self._check_source_is_unchanged()
            self.stop.abandoning(lambda: storage.flush_to_disk(partial))
            checksum = self.stop.abandoning(lambda: storage.sha256(partial))
            self._set_date(partial)
            with records.opened(self.stop) as known:
                # Asked again, since much can happen to a folder while a picture is computed.
                place = self._naming.place(known)
                if not place.finished:
                    known.add(self._naming.record(place.path, checksum))
                    storage.move(partial, place.path)
            if place.finished:
                partial.unlink()
                return self._already_done(place)
            if self.request.options.record or sidecar.path_of(place.path).exists():
                self._write_sidecar(place.path, checksum)
        return self.ended("done", *notes, *filter(None, [place.note]), output=place.path)

    def ended(self, status: Status, *notes: Message, output: Path | None = None) -> Result:
        seconds = time.monotonic() - self._started if self._started else 0
        model, applied = (self._outline.model, self._outline.applied) if self._outline else (None, {})
        return Result(self.request, status, output, model, seconds, notes, self._device, applied)

    def failed(self, error: Exception) -> Result:
        by_a_disk = any(isinstance(each, OSError) and each.errno for each in (error, error.__cause__))
        return replace(self.ended("failed", explain(error)), worth_retrying=by_a_disk)

    def close(self) -> None:
        """Lets go of the pixels first, since Windows cannot remove a file that is mapped."""
        if self._outline:
            del self._conversion
        if self._opened_scratch:
            self._opened_scratch.close()
        if self._is_comic:
            sweep()  # for the last page's scratch

    @property
    def _scratch(self) -> Scratch:
        if self._opened_scratch is None:
            self._opened_scratch = Scratch()
        return self._opened_scratch

    def _planned(self) -> Conversion:
        source, name = self.request.source, self.request.name
        self._is_comic = formats.identify(source) is formats.CBZ
        if name and self._is_comic != (formats.named_by(Path(name)) is formats.CBZ):
            raise EnlargerError("A comic book gives a CBZ, and nothing else does. Choose another name.")
        return (ComicConversion if self._is_comic else PictureConversion)(source, self.request.options, self.stop)

    def _named(self, outline: Outline) -> Naming:
        source, folder = self.request.source, self.request.folder
        if self.request.name:
            names = Names(folder, Path(self.request.name).stem, Path(self.request.name).suffix)
        else:
            tag = self.request.options.tag if folder == source.parent else ""
            names = Names(folder, source.stem, outline.suffix, tag, source.suffix)
        checksum = self.stop.abandoning(lambda: storage.sha256(source))
        fingerprint = hashlib.sha256(json.dumps([checksum, *outline.identity], sort_keys=True).encode()).hexdigest()
        return Naming(source, checksum, outline.taken, fingerprint, names, self.stop, outline.kept)

    def _new_partial(self, *, make_folder: bool = True) -> Path:
        """An empty, hidden file in the result's folder, already as private as the result will be."""
        request = self.request
        partial = self._scratch.partial_in(request.folder)
        # Beside its source, a result is behind the same doors.
        folders = [] if request.folder == request.source.parent else request.source_folders
        try:
            if make_folder:
                privacy.make_mirror(request.folder, folders)
            privacy.create_like(partial, request.source, folders)
        except OSError as error:
            raise EnlargerError(
                "Cannot write in {folder} ({cause}). Choose another output folder.",
                folder=request.folder,
                cause=error.strerror,
            ) from error
        return partial

    def _check_source_is_unchanged(self) -> None:
        before, now = self._source_status, self.request.source.stat()
        if (before.st_size, before.st_mtime_ns) != (now.st_size, now.st_mtime_ns):
            raise EnlargerError("The file changed while it was being enlarged. Try again.")

    def _set_date(self, path: Path) -> None:
        if self.request.options.keep_date:
            os.utime(path, ns=(path.stat().st_atime_ns, self._source_status.st_mtime_ns))

    def _already_done(self, place: Place) -> Result:
        assert place.finished
        assert place.note
        if not place.edited:
            self._set_date(place.path)
        if self.request.options.record:  # a kill may have come between the result and its sidecar
            self._write_sidecar(place.path, place.finished.checksum)
        return self.ended("skipped", place.note, output=place.path)

    def _write_sidecar(self, output: Path, checksum: str) -> None:
        assert self._outline
        if not sidecar.describes(output, checksum):
            outline = self._outline
            facts = sidecar.Sidecar(
                self.request.source, self._naming.source_checksum, outline.model, outline.checkpoints, outline.settings
            )
            facts.write(output, checksum, self._new_partial())
