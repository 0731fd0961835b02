"""Where a result goes. The only file ever replaced is an untouched result of the very same picture."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from enlarger.core import storage
from enlarger.core.geometry import Box
from enlarger.core.images import likeness
from enlarger.core.messages import Message
from enlarger.core.results.records import Record, Records
from enlarger.core.tasks.stop import Stop

_ALREADY_DONE = Message("Already done.")


@dataclass(frozen=True)
class Names:
    """Those that a result may have, from the best on."""

    folder: Path
    stem: str
    suffix: str
    tag: str = ""
    source_suffix: str = ""
    """Tells namesakes apart."""

    def __iter__(self) -> Iterator[Path]:
        yield self._with(self.tag)
        ending = self.source_suffix.replace(".", "_") + self.tag
        if self.source_suffix:
            yield self._with(ending)
        yield from (self._with(f"{ending}_{number}") for number in count(2))

    @property
    def wanted(self) -> Path:
        return self._with(self.tag)

    def _with(self, ending: str) -> Path:
        return self.folder / storage.fitted_name(self.stem, ending + self.suffix)


@dataclass(frozen=True)
class Place:
    path: Path
    note: Message | None = None
    finished: Record | None = None
    """If the result is already there."""
    edited: bool = False


@dataclass(frozen=True)
class Naming:
    """Finds one result's place. Its fields are a `Record`'s."""

    source: Path
    source_checksum: str
    taken: str | None
    fingerprint: str
    names: Names
    stop: Stop
    kept: Box | None = None
    _alike: dict[tuple[str, Box | None], bool] = field(default_factory=dict)
    """Whether a file looks like a part of the source, by its content."""

    def record(self, output: Path, checksum: str) -> Record:
        return Record(
            self.source,
            self.names.wanted,
            output,
            self.fingerprint,
            checksum,
            self.source_checksum,
            self.taken,
            self.kept,
        )

    def place(self, records: Records) -> Place:
        earlier = [record for record in records.of_source(self.source) if record.wanted == self.names.wanted]
        outputs = {record.output for record in earlier}
        checksums = {path: self._checksum_of(path) for path in outputs if os.path.lexists(path)}
        untouched = [record for record in earlier if checksums.get(record.output) == record.checksum]
        for record in untouched:
            if record.fingerprint == self.fingerprint:
                return Place(record.output, _ALREADY_DONE, record)
        for record in earlier:
            edited = record.output in checksums and all(other.output != record.output for other in untouched)
            if edited and record.fingerprint == self.fingerprint and self._looks_like(record, checksums):
                return Place(record.output, Message("Already done, and edited since."), record, edited=True)
        for record in untouched:
            if record.source_checksum == self.source_checksum:
                return Place(record.output, Message("It replaces the result that other settings gave."))
        for record in untouched:
            another_shot = record.taken and self.taken and record.taken != self.taken
            if not another_shot and self._looks_like(record, checksums):
                return Place(record.output, Message("It replaces an earlier result of the same picture."))
        for record in earlier:
            if record.output not in checksums:  # deleted, so it gets its old name back
                return Place(record.output)
        return self._new_place(records, after_another_picture=bool(untouched))

    def _new_place(self, records: Records, *, after_another_picture: bool) -> Place:
        for path in self.names:
            if not os.path.lexists(path):
                break
            # A tree that was moved, or a drive with a new letter, is known by its content.
            checksum = "" if records.of_output(path) else self._checksum_of(path)
            if any(record.fingerprint == self.fingerprint for record in records.of_checksum(checksum)):
                record = self.record(path, checksum)
                records.add(record)
                return Place(path, _ALREADY_DONE, record)
        if after_another_picture:
            return Place(path, Message("Another picture had this source's name before, and its result was kept."))
        if path != self.names.wanted:
            return Place(path, Message("The name {name} was taken.", name=self.names.wanted.name))
        return Place(path)

    def _checksum_of(self, path: Path) -> str:
        return self.stop.abandoning(lambda: checksum_of(path))

    def _looks_like(self, record: Record, checksums: dict[Path, str]) -> bool:
        key = checksums[record.output], record.kept
        if key not in self._alike:
            self._alike[key] = self.stop.abandoning(lambda: likeness.alike(self.source, record.output, record.kept))
        return self._alike[key]


def checksum_of(path: Path) -> str:
    """Its SHA-256, or nothing if it cannot be read."""
    return storage.sha256(path) if os.access(path, os.R_OK) and path.is_file() else ""
