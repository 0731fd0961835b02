"""Noticing new and changed files in folders."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from enlarger.core.batch.discovery import Listing
from enlarger.core.batch.events import Found, Result

SECONDS_BETWEEN_LOOKS = 2.0
SECONDS_BEFORE_A_RETRY = 5.0


class _State(NamedTuple):
    """A fresh copy may have the old one's size and date, but not its inode and time of change."""

    size: int
    modified: int = 0
    changed: int = 0
    inode: int = 0


_NOT_ENTERED = _State(size=1)
"""Such a folder is told of once, whatever happens inside it."""


class Watch:
    """It looks instead of subscribing, because network drives send no notifications."""

    def __init__(self, paths: list[Path], output: Path | None, clock: Callable[[], float] = time.monotonic) -> None:
        self._paths, self._output, self._clock = paths, output, clock
        self._seen: dict[Path, _State] = {}
        self._handed_on: dict[Path, _State] = {}
        self._retry_at: dict[Path, float] = {}

    def look(self) -> list[Found]:
        """What is new, changed or due for a retry, and the same as at the last look: its copying is over."""
        listing = Listing(self._paths, self._output)
        seen, ready = {}, []
        for path, found in listing.found.items():
            with suppress(OSError):
                state = seen[path] = _NOT_ENTERED if found.left_out else _state(path)
                settled = state.size > 0 and state == self._seen.get(path)
                changed = state != self._handed_on.get(path)
                due = path in self._retry_at and self._clock() >= self._retry_at[path]
                if settled and (changed or due):
                    ready.append(found)
        examined = listing.examined(ready) if ready else []
        self._seen = seen
        self._handed_on = {path: state for path, state in self._handed_on.items() if path in seen}
        for found in ready:
            self._handed_on[found.source] = seen[found.source]
            self._retry_at.pop(found.source, None)
        return [found for found in examined if not found.is_result]

    def note(self, result: Result) -> None:
        if result.worth_retrying:
            self._retry_at[result.source] = self._clock() + SECONDS_BEFORE_A_RETRY

    def batches(self) -> Iterator[list[Found]]:
        while True:
            if ready := self.look():
                yield ready
            time.sleep(SECONDS_BETWEEN_LOOKS)


def _state(path: Path) -> _State:
    status = path.stat()
    return _State(status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
