"""The SQLite database, in the user's data folder, that records each result's source, settings and checksum."""

import json
import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from filelock import FileLock, Timeout

from enlarger.core import folders, storage
from enlarger.core.errors import EnlargerError
from enlarger.core.results.summary import ResultSummary
from enlarger.core.tasks.stop import Stop

T = TypeVar("T")

_MIGRATIONS = (
    """
    CREATE TABLE IF NOT EXISTS results (
        source BLOB, wanted BLOB, output BLOB, job TEXT, content TEXT, UNIQUE (output, job, content) ON CONFLICT REPLACE
    );
    CREATE INDEX IF NOT EXISTS by_source ON results (source);
    CREATE INDEX IF NOT EXISTS by_content ON results (content);
    """,
    """
    ALTER TABLE results ADD COLUMN source_content TEXT;
    ALTER TABLE results ADD COLUMN taken TEXT;
    """,
    "ALTER TABLE results ADD COLUMN kept TEXT;",
    # Version 4 leaves `taken` and `kept` empty. Dropping a column needs a newer SQLite than some systems have.
    "ALTER TABLE results ADD COLUMN summary TEXT;",
)
VERSION = len(_MIGRATIONS)
_COLUMNS = "source, wanted, output, job, content, source_content, summary"
_SECONDS_BETWEEN_CHECKS = 0.2


class Record(NamedTuple):
    source: Path
    wanted: Path
    """The path that the result would have had if that name had been free."""
    output: Path
    fingerprint: str
    """`Options.fingerprint`. Up to version 3, it also covered the source's content and the weights."""
    checksum: str
    """The result's SHA-256."""
    source_checksum: str | None
    """The source's SHA-256, which version 1 did not keep."""
    summary: ResultSummary | None
    """How the result was made. Records up to version 3 have no summary."""


class Records:
    def __init__(self, path: Path, stop: Stop) -> None:
        self._path, self._stop = path, stop
        self._connection = self._connect()

    def of_source(self, source: Path) -> list[Record]:
        """The records of this source path. Every query returns the newest record first."""
        return self._where("source", os.fsencode(source))

    def of_output(self, output: Path) -> list[Record]:
        return self._where("output", os.fsencode(output))

    def of_checksum(self, checksum: str) -> list[Record]:
        return self._where("content", checksum)

    def add(self, record: Record) -> None:
        """Add a record, and delete those that other sources have for the same output path.

        Earlier records of the same source stay, because the caller replaces their file only after this record is saved,
        and may be killed in between.
        """
        source, wanted, output = map(os.fsencode, (record.source, record.wanted, record.output))
        summary = json.dumps(asdict(record.summary)) if record.summary else None
        row = source, wanted, output, record.fingerprint, record.checksum, record.source_checksum, summary

        def insert(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM results WHERE output = ? AND source != ?", (output, source))
            connection.execute(f"INSERT INTO results ({_COLUMNS}) VALUES (?,?,?,?,?,?,?)", row)

        self._transact(insert)

    def remove(self, record: Record) -> None:
        """Delete the record of a result that could not be saved after all."""
        query = "DELETE FROM results WHERE output = ? AND job = ? AND content = ?"
        key = os.fsencode(record.output), record.fingerprint, record.checksum
        self._transact(lambda connection: connection.execute(query, key))

    def close(self) -> None:
        self._connection.close()

    def _where(self, column: str, value: bytes | str) -> list[Record]:
        query = f"SELECT {_COLUMNS} FROM results WHERE {column} = ? ORDER BY rowid DESC"
        rows = self._transact(lambda connection: connection.execute(query, (value,)).fetchall())
        return [_record(row) for row in rows]

    def _transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` in a transaction. Wait while the database is locked, and start a new one if it is damaged."""
        while True:
            try:
                with self._connection:
                    self._migrate()
                    return work(self._connection)
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    self._stop.check()
                elif error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                    self._move_aside()
                else:
                    raise

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self._path, timeout=_SECONDS_BETWEEN_CHECKS)

    def _migrate(self) -> None:
        (version,) = self._connection.execute("PRAGMA user_version").fetchone()
        storage.require_version(version, VERSION, self._path)
        if steps := "".join(_MIGRATIONS[version:]):
            self._connection.executescript(f"BEGIN; {steps} PRAGMA user_version = {VERSION}; COMMIT;")

    def _move_aside(self) -> None:
        self._connection.close()
        aside = self._path.rename(storage.unused(self._path.with_stem("results-damaged")))
        logging.getLogger(__name__).warning(
            "The record of results was damaged, and was moved to %s. Earlier results now count as your own files.",
            aside,
        )
        self._connection = self._connect()


def _record(row: tuple[Any, ...]) -> Record:
    source, wanted, output, fingerprint, checksum, source_checksum, stored = row
    summary = ResultSummary(**json.loads(stored)) if stored else None
    return Record(_path(source), _path(wanted), _path(output), fingerprint, checksum, source_checksum, summary)


def _path(stored: bytes) -> Path:
    return Path(os.fsdecode(stored))


@contextmanager
def opened(stop: Stop | None = None) -> Iterator[Records]:
    """Open the records under a file lock, so that no other thread or process uses them or places a result."""
    path, stop = folders.data() / "results.sqlite", stop or Stop()
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path.with_suffix(".lock"), poll_interval=0.005)
    while not lock.is_locked:
        try:
            lock.acquire(_SECONDS_BETWEEN_CHECKS)
        except Timeout:
            stop.check()
    try:
        with closing(Records(path, stop)) as records:
            yield records
    except sqlite3.Error as error:
        raise EnlargerError(
            "The record of results, {path}, cannot be used: {cause}.", path=path, cause=str(error)
        ) from error
    finally:
        lock.release()
