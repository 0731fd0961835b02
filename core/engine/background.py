"""Running a tile on a GPU from another thread, so that the GPU works while the compute thread stores the last tile."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent import futures

from enlarger.core.backends.runner import Pixels
from enlarger.core.progress import Progress
from enlarger.core.tasks.stop import Stop
from enlarger.core.tasks.thread import Task, TaskThread

_POLL_SECONDS = 0.02
_idle_threads: deque[TaskThread] = deque()
"""Threads are reused, because cuDNN keeps its choice of algorithms for each thread."""


class BackgroundPass:
    def __init__(self, run: Callable[[Progress], Pixels], after: "BackgroundPass | None") -> None:
        """Call `run` as soon as the pass `after` has left the device, so that only one of them holds its memory."""
        self._fraction = 0.0
        self._stop, self._left_device = Stop(), threading.Event()
        turn = after._left_device if after else None

        def work(_: Progress) -> Pixels:
            if turn:
                turn.wait()
            self._stop.check()
            return run(self._report)

        try:
            thread = _idle_threads.pop()
        except IndexError:
            thread = TaskThread("background pass")
        task = Task(work)
        self._outcome = task.outcome
        self._outcome.add_done_callback(lambda _: _idle_threads.append(thread))
        thread.submit(task)

    def result(self, progress: Progress) -> Pixels:
        """Wait for the pass. Its progress is reported on the calling thread, where more urgent work may run."""
        while not futures.wait([self._outcome], _POLL_SECONDS).done:
            progress(self._fraction)
        pixels = self._outcome.result()
        self._left_device.set()
        return pixels

    def cancel(self) -> None:
        """Stop the pass at its next report. The pass after it then gets its turn, so cancel that one first."""
        self._stop.request()
        self._left_device.set()

    def _report(self, fraction: float) -> None:
        self._stop.check()
        self._fraction = fraction
        if fraction >= 1:
            self._left_device.set()
