"""The sidecar: a JSON file beside a result that says how it was made, for archives."""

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
    return json.dumps(_content(record), indent=2)


def result_checksum(output: Path) -> str:
    """The SHA-256 of the result that the sidecar of `output` describes. Empty if there is none, or it is unreadable."""
    result = _read(output).get("result")
    return str(result.get("sha256", "")) if isinstance(result, dict) else ""


def is_untouched(output: Path, record: Record) -> bool:
    """Whether the sidecar of `output` holds exactly what Enlarger wrote for `record`."""
    found, expected = _read(output), json.loads(text_for(record))
    # No record holds Enlarger's version, and those up to format version 3 lack the other fields too.
    unknown = {"enlarger"} if record.summary else {"enlarger", "source", "model", "settings"}
    return found.keys() == expected.keys() and all(found[key] == expected[key] for key in expected.keys() - unknown)


def _content(record: Record) -> dict[str, Any]:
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
        content = json.loads(path.read_bytes()) if path.is_file() else None
    except (OSError, ValueError):
        return {}
    return content if isinstance(content, dict) else {}
