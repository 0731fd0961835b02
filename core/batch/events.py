"""What goes into the worker, and what comes out."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from enlarger.core.batch.options import Options

Status = Literal["done", "skipped", "failed", "cancelled"]


@dataclass(frozen=True, eq=False, slots=True)
class Request:
    source: Path
    folder: Path
    """Where the result goes."""
    options: Options
    named: bool = True
    """The user named this very file, as opposed to a folder that holds it."""


@dataclass(frozen=True, slots=True)
class Found:
    source: Path
    root: Path | None = None
    """The folder in which it was found, if it was not named itself."""

    def request(self, options: Options, output: Path | None) -> Request:
        if self.root is None:
            return Request(self.source, output or self.source.parent, options)
        mirror = output or self.root.parent / (self.root.name + options.tag)
        return Request(self.source, mirror / self.source.parent.relative_to(self.root), options, named=False)


@dataclass(frozen=True)
class Progressed:
    request: Request
    fraction: float


@dataclass(frozen=True)
class Result:
    """The last event of every request."""

    request: Request
    status: Status
    output: Path | None = None
    model: str | None = None
    seconds: float = 0
    message: str = ""

    @property
    def source(self) -> Path:
        return self.request.source


Event = Progressed | Result
