"""The record that is saved beside a result, for archives."""

import json
from pathlib import Path
from typing import Any

import enlarger
from enlarger.core import storage
from enlarger.core.results.records import Record

VERSION = 1


def path_of(output: Path) -> Path:
    return output.with_name(storage.fitted_name(output.name, ".enlarger.json"))


def text_for(record: Record) -> str:
    return json.dumps(_facts(record), indent=2)


def result_checksum(output: Path) -> str:
    """The SHA-256 of the result that the sidecar of `output` describes. Empty if there is none, or it is unreadable."""
    result = _read(output).get("result")
    return str(result.get("sha256", "")) if isinstance(result, dict) else ""


def is_untouched(output: Path, record: Record) -> bool:
    """Whether the sidecar of `output` says what was written for `record`, and nothing more."""
    found, expected = _read(output), json.loads(text_for(record))
    # Records up to version 3 do not hold these.
    unknown = {"enlarger"} if record.summary else {"enlarger", "source", "model", "settings"}
    return found.keys() == expected.keys() and all(found[key] == expected[key] for key in expected.keys() - unknown)


def _facts(record: Record) -> dict[str, Any]:
    summary = record.summary
    return {
        "version": VERSION,
        "source": {"name": record.source.name, "sha256": record.source_checksum},
        "result": {"name": record.output.name, "sha256": record.checksum},
        "model": summary and {"id": summary.model, "checksums": summary.checkpoints},
        "settings": summary and summary.settings,
        "enlarger": enlarger.__version__,
    }


def _read(output: Path) -> dict[str, Any]:
    path = path_of(output)
    try:
        facts = json.loads(path.read_bytes()) if path.is_file() else None
    except (OSError, ValueError):
        return {}
    return facts if isinstance(facts, dict) else {}
