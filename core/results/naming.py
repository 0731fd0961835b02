"""Where a result goes. The only file ever replaced is this source's own earlier result, untouched since."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from enlarger.core import storage
from enlarger.core.messages import Message
from enlarger.core.results.records import Record, Records

_ALREADY_DONE = Message("Already done.")


@dataclass(frozen=True)
class Place:
    path: Path
    finished: Message | None = None
    """If the result is already there, a message that says so."""


@dataclass(frozen=True)
class Naming:
    source: Path
    folder: Path
    suffix: str
    tag: str
    """Added only in the source's own folder."""

    def candidates(self) -> Iterator[Path]:
        stem = self.source.stem
        tag = self.tag if self.folder == self.source.parent else ""
        yield self.folder / f"{stem}{tag}{self.suffix}"
        stem += self.source.suffix.replace(".", "_")
        yield self.folder / f"{stem}{tag}{self.suffix}"
        yield from (self.folder / f"{stem}{tag}_{number}{self.suffix}" for number in count(2))

    def record(self, output: Path, fingerprint: str, content: str) -> Record:
        return Record(self.source, next(self.candidates()), output, fingerprint, content)

    def place(self, fingerprint: str, records: Records) -> Place:
        wanted = next(self.candidates())
        earlier = [record for record in records.of_source(self.source) if record.wanted == wanted]
        for path in dict.fromkeys(record.output for record in earlier):
            if not os.path.lexists(path):
                return Place(path)
            content = _content(path)
            made_here = [record for record in earlier if record.output == path]
            if fingerprints := {record.fingerprint for record in made_here if record.content == content}:
                return Place(path, _ALREADY_DONE if fingerprint in fingerprints else None)
            if made_here[0].fingerprint == fingerprint:
                return Place(path, Message("Already done, and edited since."))
        for path in self.candidates():
            if not os.path.lexists(path):
                return Place(path)
            # A tree that was moved, or a drive with a new letter, is known by its content.
            content = "" if records.of_output(path) else _content(path)
            if any(record.fingerprint == fingerprint for record in records.of_content(content)):
                records.add(self.record(path, fingerprint, content))
                return Place(path, _ALREADY_DONE)
        raise AssertionError("the candidates never end")


def _content(path: Path) -> str:
    return storage.sha256(path) if path.is_file() and os.access(path, os.R_OK) else ""
