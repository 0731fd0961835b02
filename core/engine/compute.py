"""The threads that compute. They alone touch the devices and the engines.

Slot 0 has the best device, and takes all work but that of a batch on several GPUs, which has a slot for each.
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
_asked_slot = ContextVar("asked_slot", default=0)


def thread(slot: int = 0) -> TaskThread:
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
        while len(threads) <= slot:
            threads.append(threads[0].follower(f"compute {len(threads)}"))
    return threads[slot]


def current_slot() -> int | None:
    """None on any thread but ours."""
    return next((slot for slot, each in enumerate(_by_process.get(os.getpid(), ())) if each.is_current), None)


@contextmanager
def sending_to(slot: int) -> Iterator[None]:
    """Where this thread's calls of `run` go."""
    token = _asked_slot.set(slot)
    try:
        yield
    finally:
        _asked_slot.reset(token)


def run(
    work: Callable[[Progress], T],
    priority: Priority = Priority.BATCH,
    on_progress: Progress = unwatched,
    stop: Stop | None = None,
) -> T:
    """Wait while a compute thread does `work`. It may be asked from such a thread too."""
    if current_slot() is not None:
        return work(on_progress)
    return thread(_asked_slot.get()).run(Task(work, priority, on_progress, stop or Stop()))
