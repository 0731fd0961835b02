"""What goes into the worker, and what comes out."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from enlarger.core.messages import Message, paragraph
from enlarger.core.request.options import Options

Status = Literal["done", "skipped", "failed", "cancelled"]


@dataclass(frozen=True, eq=False, slots=True)
class Request:
    source: Path
    folder: Path
    """Where the result goes."""
    options: Options
    named: bool = True
    """The user named this very file, as opposed to a folder that holds it."""
    bytes: int = 0


@dataclass(frozen=True, slots=True)
class Found:
    source: Path
    root: Path | None = None
    """The folder in which it was found, if it was not named itself."""

    def request(self, options: Options, output: Path | None) -> Request:
        size = 0
        with suppress(OSError):  # the job will report it
            size = self.source.stat().st_size
        if self.root is None:
            return Request(self.source, output or self.source.parent, options, bytes=size)
        mirror = output or self.root.parent / (self.root.name + options.tag)
        return Request(
            self.source, mirror / self.source.parent.relative_to(self.root), options, named=False, bytes=size
        )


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
    notes: tuple[Message, ...] = ()
    device: str = "cpu"
    settings: dict[str, float] = field(default_factory=dict, compare=False)
    """The amounts that were applied."""

    @property
    def message(self) -> str:
        """The notes in English."""
        return paragraph(self.notes)

    @property
    def source(self) -> Path:
        return self.request.source


Event = Progressed | Result
