"""Where a result goes. The only file ever replaced is this source's own earlier result, untouched since."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from enlarger.core import storage
from enlarger.core.batch.records import Record, Records


@dataclass(frozen=True)
class Place:
    path: Path
    finished: str = ""
    """If the result is already there, a sentence that says so."""


@dataclass(frozen=True)
class Naming:
    source: Path
    folder: Path
    suffix: str
    tag: str
    """Added only in the source's own folder."""

    def candidates(self) -> Iterator[Path]:
        stem, tag = self.source.stem, self.tag if self.folder == self.source.parent else ""
        yield self.folder / f"{stem}{tag}{self.suffix}"
        stem += self.source.suffix.replace(".", "_")
        yield self.folder / f"{stem}{tag}{self.suffix}"
        yield from (self.folder / f"{stem}{tag}_{number}{self.suffix}" for number in count(2))

    def record(self, output: Path, job: str, content: str) -> Record:
        return Record(self.source, next(self.candidates()), output, job, content)

    def place(self, job: str, records: Records) -> Place:
        wanted = next(self.candidates())
        earlier = [record for record in records.of_source(self.source) if record.wanted == wanted]
        for path in dict.fromkeys(record.output for record in earlier):
            if not os.path.lexists(path):
                return Place(path)
            content = _content(path)
            made_here = [record for record in earlier if record.output == path]
            if jobs := {record.job for record in made_here if record.content == content}:
                return Place(path, "Already done." if job in jobs else "")
            if made_here[0].job == job:
                return Place(path, "Already done, and edited since.")
        for path in self.candidates():
            if not os.path.lexists(path):
                return Place(path)
            # A tree that was moved, or a drive with a new letter, is known by its content.
            content = "" if records.of_output(path) else _content(path)
            if any(record.job == job for record in records.of_content(content)):
                records.add(self.record(path, job, content))
                return Place(path, "Already done.")
        raise AssertionError("the candidates never end")


def _content(path: Path) -> str:
    return storage.sha256(path) if path.is_file() and os.access(path, os.R_OK) else ""
