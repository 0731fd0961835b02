"""What the window remembers from one start to the next."""

import json
import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from enlarger.core import folders, schema, storage
from enlarger.core.errors import EnlargerError
from enlarger.core.request.options import Options

VERSION = 1

Theme = Literal["system", "light", "dark"]


@dataclass(frozen=True)
class Queued:
    source: str
    root: str | None = None


@dataclass
class Preferences:
    version: int = VERSION
    options: Options = field(default_factory=Options)
    """What a newly added picture starts with."""
    output: str | None = None
    theme: Theme = "system"
    more_options: bool = False
    geometry: str = ""
    splitter: str = ""
    queue: tuple[Queued, ...] = ()
    training_run: str | None = None
    training_arguments: tuple[str, ...] = ()
    speeds: dict[str, float] = field(default_factory=dict)
    """Seconds for a megapixel on this computer, by model."""


def _path() -> Path:
    return folders.settings() / "window.json"


def load() -> Preferences:
    if not _path().exists():
        return Preferences()
    try:
        table = json.loads(_path().read_text(encoding="utf-8-sig"))
        storage.require_version(table["version"], VERSION)
        return schema.parse(Preferences, table)
    except (ValueError, LookupError, TypeError, EnlargerError) as error:
        kept = _path().rename(storage.unused(_path().with_stem("window-unreadable")))
        logging.getLogger(__name__).warning("The settings could not be read, and were moved to %s: %s", kept, error)
        return Preferences()


def save(preferences: Preferences) -> None:
    with storage.replacing(_path()) as partial:
        partial.write_text(json.dumps(preferences, default=vars), encoding="utf-8")
