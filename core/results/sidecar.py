"""The record that is saved beside a result, for archives."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import enlarger
from enlarger.core import storage

VERSION = 1


def path_of(output: Path) -> Path:
    return output.with_name(storage.fitted_name(output.name, ".enlarger.json"))


def describes(output: Path, sha256: str) -> bool:
    """Whether the sidecar of this very result is there already."""
    return path_of(output).exists() and sha256.encode() in path_of(output).read_bytes()


@dataclass(frozen=True)
class Sidecar:
    source: Path
    source_sha256: str
    model: str | None
    checksums: list[str]
    settings: dict[str, Any]

    def write(self, output: Path, sha256: str, partial: Path) -> None:
        facts = {
            "version": VERSION,
            "source": {"name": self.source.name, "sha256": self.source_sha256},
            "result": {"name": output.name, "sha256": sha256},
            "model": {"id": self.model, "checksums": self.checksums},
            "settings": self.settings,
            "enlarger": enlarger.__version__,
        }
        partial.write_text(json.dumps(facts, indent=2), encoding="utf-8")
        storage.move(partial, path_of(output))
