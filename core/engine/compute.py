"""The compute threads, which are the only threads that use the cached engines and their devices.

Each thread has a slot number. Slot 0 has the fastest device and normally takes all work. A batch that runs on several
GPUs uses one slot for each.
"""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from enlarger.core.errors import EnlargerError
from enlarger.core.progress import Progress, ignore_progress
from enlarger.core.tasks.stop import Stop
from enlarger.core.tasks.thread import Priority, Task, TaskThread

T = TypeVar("T")

_lock = threading.Lock()
_by_process: dict[int, list[TaskThread]] = {}
_target_slot = ContextVar("asked_slot", default=0)


def thread(slot: int = 0) -> TaskThread:
    """Return a slot's thread, which starts at first use and is never closed. Pausing slot 0 pauses all slots."""
    process = os.getpid()
    if _by_process and process not in _by_process:
        # A fork does not copy threads, and libvips would wait for ever on those that it believes it still has.
        raise EnlargerError(
            "Enlarger cannot work in a process that was forked after its first use. "
            "Start workers with multiprocessing's 'spawn' method, or fork them before the first call."
        )
    with _lock:
        if not _by_process:
            _by_process[process] = [TaskThread("compute")]
        threads = _by_process[process]
        while len(threads) <= slot:
            threads.append(threads[0].follower(f"compute {len(threads)}"))
    return threads[slot]


def current_slot() -> int | None:
    """Return the calling thread's slot, or None if it is not a compute thread."""
    return next((slot for slot, each in enumerate(_by_process.get(os.getpid(), ())) if each.is_current), None)


@contextmanager
def sending_to(slot: int) -> Iterator[None]:
    """Send the calling thread's `run` calls to `slot` for the duration of the block."""
    token = _target_slot.set(slot)
    try:
        yield
    finally:
        _target_slot.reset(token)


def run(
    work: Callable[[Progress], T],
    priority: Priority = Priority.BATCH,
    on_progress: Progress = ignore_progress,
    stop: Stop | None = None,
) -> T:
    """Run `work` on a compute thread and wait for the result. If called from a compute thread, run it directly."""
    if current_slot() is not None:
        return work(on_progress)
    return thread(_target_slot.get()).run(Task(work, priority, on_progress, stop or Stop()))
