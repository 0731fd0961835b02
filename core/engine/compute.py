"""The threads that compute. They alone touch the devices and the engines.

Seat 0 has the best device, and takes all work but that of a batch on several GPUs, which has a seat for each.
"""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from enlarger.core.errors import EnlargerError
from enlarger.core.progress import Progress, unwatched
from enlarger.core.tasks.stop import Stop
from enlarger.core.tasks.thread import Priority, Task, TaskThread

T = TypeVar("T")

_starting = threading.Lock()
_by_process: dict[int, list[TaskThread]] = {}
_asked_seat = ContextVar("asked_seat", default=0)


def thread(seat: int = 0) -> TaskThread:
    """It starts at first use, and lives as long as the process. Pausing the first pauses them all."""
    process = os.getpid()
    if _by_process and process not in _by_process:
        # A fork copies no threads, and libvips would wait for ever on those that it believes it has.
        raise EnlargerError(
            "Enlarger cannot work in a process that was forked after its first use. "
            "Start workers with multiprocessing's 'spawn' method, or fork them before the first call."
        )
    with _starting:
        if not _by_process:
            _by_process[process] = [TaskThread("compute")]
        threads = _by_process[process]
        while len(threads) <= seat:
            threads.append(threads[0].follower(f"compute {len(threads)}"))
    return threads[seat]


def current_seat() -> int | None:
    """None on any thread but ours."""
    return next((seat for seat, each in enumerate(_by_process.get(os.getpid(), ())) if each.is_current), None)


@contextmanager
def sending_to(seat: int) -> Iterator[None]:
    """Where this thread's calls of `run` go."""
    token = _asked_seat.set(seat)
    try:
        yield
    finally:
        _asked_seat.reset(token)


def run(
    work: Callable[[Progress], T],
    priority: Priority = Priority.BATCH,
    on_progress: Progress = unwatched,
    stop: Stop | None = None,
) -> T:
    """Wait while a compute thread does `work`. It may be asked from such a thread too."""
    if current_seat() is not None:
        return work(on_progress)
    return thread(_asked_seat.get()).run(Task(work, priority, on_progress, stop or Stop()))
