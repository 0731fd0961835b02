"""The one thread that computes. It alone touches the device and the engines."""

import os
import threading
from collections.abc import Callable
from typing import TypeVar

from enlarger.core.errors import EnlargerError
from enlarger.core.progress import Progress, unwatched
from enlarger.core.tasks.stop import Stop
from enlarger.core.tasks.thread import Priority, Task, TaskThread

T = TypeVar("T")

_starting = threading.Lock()
_by_process: dict[int, TaskThread] = {}


def thread() -> TaskThread:
    """It starts at first use, and lives as long as the process."""
    process = os.getpid()
    if _by_process and process not in _by_process:
        # A fork copies no threads, and libvips would wait for ever on those that it believes it has.
        raise EnlargerError(
            "Enlarger cannot work in a process that was forked after its first use. "
            "Start workers with multiprocessing's 'spawn' method, or fork them before the first call."
        )
    with _starting:
        if not _by_process:
            _by_process[process] = TaskThread("compute")
    return _by_process[process]


def run(
    work: Callable[[Progress], T],
    priority: Priority = Priority.BATCH,
    on_progress: Progress = unwatched,
    stop: Stop | None = None,
) -> T:
    """Wait while the compute thread does `work`. It may be asked from that thread too."""
    if thread().is_current:
        return work(on_progress)
    return thread().run(Task(work, priority, on_progress, stop or Stop()))
