"""Temporary files that go away after success, failure or cancelling, and after a kill at the next start."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from enlarger.core import folders

_POINTER = "elsewhere"
"""The scratch file that names the folder of the unfinished result, so that a later run can remove that too."""


class Scratch:
    """One picture's. A lock marks it as in use for as long as its process lives."""

    def __init__(self) -> None:
        self.folder = folders.scratch() / secrets.token_hex(8)
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        self._lock = _lock_of(self.folder)
        self._lock.acquire()
        try:
            self.folder.mkdir(0o700)
        except OSError:
            self.close()
            raise

    def file(self) -> Path:
        return self.folder / secrets.token_hex(8)

    def partial_in(self, folder: Path) -> Path:
        """A hidden name in the result's own folder, from where a rename is atomic."""
        (self.folder / _POINTER).write_bytes(os.fsencode(folder))
        return _partial(self.folder, folder)

    def close(self) -> None:
        _remove(self.folder, self._lock)


def sweep() -> None:
    """Remove what killed runs left, and what Windows would not remove while it was open."""
    for folder in folders.scratch().glob("*/"):
        with suppress(OSError):  # which includes the timeout on a lock that is held
            lock = _lock_of(folder)
            lock.acquire(blocking=False)
            _remove(folder, lock)


def _lock_of(folder: Path) -> FileLock:
    return FileLock(folder.with_suffix(".lock"), thread_local=False)


def _partial(scratch: Path, folder: Path) -> Path:
    return folder / f".enlarger-{scratch.name}.part"


def _remove(folder: Path, lock: FileLock) -> None:
    with suppress(OSError):
        results_folder = Path(os.fsdecode((folder / _POINTER).read_bytes()))
        _partial(folder, results_folder).unlink()
    shutil.rmtree(folder, ignore_errors=True)
    lock.release()
    with suppress(OSError):
        Path(lock.lock_file).unlink()
