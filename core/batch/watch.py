"""Watches folders for new and changed files."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from enlarger.core.batch.discovery import Listing
from enlarger.core.batch.events import Found, Result

POLL_SECONDS = 2.0
RETRY_SECONDS = 5.0


class _FileState(NamedTuple):
    """A file's status. A new copy can have the old file's size and date, so the inode and ctime count too."""

    size: int
    modified: int = 0
    changed: int = 0
    inode: int = 0


_SKIPPED_FOLDER = _FileState(size=1)
"""The fixed state of a folder that is left out, so that it is reported once, whatever changes inside it."""


class Watch:
    """Polls the folders, because network drives send no change notifications."""

    def __init__(self, paths: list[Path], output: Path | None, clock: Callable[[], float] = time.monotonic) -> None:
        self._paths, self._output, self._clock = paths, output, clock
        self._seen: dict[Path, _FileState] = {}
        self._submitted: dict[Path, _FileState] = {}
        self._retry_at: dict[Path, float] = {}

    def poll(self) -> list[Found]:
        """Return the files that are new, changed or due for a retry.

        A file is returned only once it is the same as at the previous poll, which shows that it is no longer being
        copied.
        """
        listing = Listing(self._paths, self._output)
        seen, ready = {}, []
        for path, found in listing.found.items():
            with suppress(OSError):
                state = seen[path] = _SKIPPED_FOLDER if found.left_out else _state(path)
                is_stable = state.size > 0 and state == self._seen.get(path)
                changed = state != self._submitted.get(path)
                due = path in self._retry_at and self._clock() >= self._retry_at[path]
                if is_stable and (changed or due):
                    ready.append(found)
        examined = listing.examine(ready) if ready else []
        self._seen = seen
        self._submitted = {path: state for path, state in self._submitted.items() if path in seen}
        for found in ready:
            self._submitted[found.source] = seen[found.source]
            self._retry_at.pop(found.source, None)
        return [found for found in examined if not found.is_result]

    def note(self, result: Result) -> None:
        if result.worth_retrying:
            self._retry_at[result.source] = self._clock() + RETRY_SECONDS

    def batches(self) -> Iterator[list[Found]]:
        while True:
            if ready := self.poll():
                yield ready
            time.sleep(POLL_SECONDS)


def _state(path: Path) -> _FileState:
    status = path.stat()
    return _FileState(status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
