"""Noticing new and changed pictures in folders."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from enlarger.core.batch.discovery import discover
from enlarger.core.batch.events import Found

INTERVAL = 2.0


class Watch:
    """It looks instead of subscribing, because network drives send no notifications."""

    def __init__(self, paths: list[Path], output: Path | None) -> None:
        self._paths, self._output = paths, output
        self._seen: dict[Path, tuple[int, int]] = {}
        self._handed_on: dict[Path, tuple[int, int]] = {}

    def look(self) -> list[Found]:
        """The pictures that are new or changed, and the same as at the last look: their copying is over."""
        seen, ready = {}, []
        for found in discover(self._paths, self._output):
            with suppress(OSError):
                status = found.source.stat()
                state = seen[found.source] = status.st_size, status.st_mtime_ns
                settled = status.st_size > 0 and state == self._seen.get(found.source)
                changed = state != self._handed_on.get(found.source)
                if settled and changed:
                    self._handed_on[found.source] = state
                    ready.append(found)
        self._seen = seen
        return ready

    def batches(self) -> Iterator[list[Found]]:
        while True:
            if ready := self.look():
                yield ready
            time.sleep(INTERVAL)
