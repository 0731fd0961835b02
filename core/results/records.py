"""The memory of every result: what made it, and what its content was. It lives with the user's data."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from enlarger.core import folders, storage
from enlarger.core.errors import EnlargerError

VERSION = 1
_SCHEMA = f"""
    CREATE TABLE IF NOT EXISTS results (
        source BLOB, wanted BLOB, output BLOB, job TEXT, content TEXT, UNIQUE (output, job, content) ON CONFLICT REPLACE
    );
    CREATE INDEX IF NOT EXISTS by_source ON results (source);
    CREATE INDEX IF NOT EXISTS by_content ON results (content);
    PRAGMA user_version = {VERSION};
"""


class Record(NamedTuple):
    source: Path
    wanted: Path
    """The name that the result would have had, were it free."""
    output: Path
    fingerprint: str
    """A digest of the source's content, the model and the settings."""
    content: str
    """The result's SHA-256."""


class Records:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def of_source(self, source: Path) -> list[Record]:
        """Newest first."""
        return self._where("source", os.fsencode(source))

    def of_output(self, output: Path) -> list[Record]:
        return self._where("output", os.fsencode(output))

    def of_content(self, content: str) -> list[Record]:
        return self._where("content", content)

    def add(self, record: Record) -> None:
        """Earlier records of the same source stay, since their file is only replaced after this is safe on disk."""
        source, wanted, output = map(os.fsencode, record[:3])
        with self._connection:
            self._connection.execute("DELETE FROM results WHERE output = ? AND source != ?", (output, source))
            self._connection.execute(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?)", (source, wanted, output, *record[3:])
            )

    def _where(self, column: str, value: bytes | str) -> list[Record]:
        rows = self._connection.execute(f"SELECT * FROM results WHERE {column} = ? ORDER BY rowid DESC", (value,))
        return [
            Record(_path(source), _path(wanted), _path(output), fingerprint, content)
            for source, wanted, output, fingerprint, content in rows
        ]


def _path(stored: bytes) -> Path:
    return Path(os.fsdecode(stored))


@contextmanager
def opened() -> Iterator[Records]:
    """No other thread or process reads records or places a result meanwhile."""
    path = folders.data() / "results.sqlite"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(path.with_suffix(".lock"), poll_interval=0.005), closing(sqlite3.connect(path)) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            storage.require_version(version, VERSION, path)
            if not version:
                connection.executescript(_SCHEMA)
            yield Records(connection)
    except sqlite3.Error as error:
        raise EnlargerError(
            "The record of results, {path}, cannot be used: {cause}.", path=path, cause=str(error)
        ) from error
