"""Temporary files for one job. They are removed when it ends, or at the next start if its process was killed."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from enlarger.core import folders

_POINTER = "elsewhere"
"""The name of a scratch file that holds the output folder's path, so that `sweep` can find the unfinished result."""


class Scratch:
    """One picture's scratch folder. A file lock marks the folder as in use until it is closed or its process ends."""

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
        """A hidden path for the unfinished result. It lies in the output `folder`, so that the last move is atomic."""
        (self.folder / _POINTER).write_bytes(os.fsencode(folder))
        return _partial(self.folder, folder)

    def close(self) -> None:
        _remove(self.folder, self._lock)


def sweep() -> None:
    """Remove scratch folders that killed runs left, or that Windows could not remove while files were open."""
    for folder in folders.scratch().glob("*/"):
        with suppress(OSError):  # including filelock's Timeout, if the folder is in use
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
