"""Limiting how many threads torch uses. Nothing else in `core` sets that count.

torch's threads spin between operations, and each operation waits for all of them. On a busy computer one of them is
often not running, and small work then takes many times as long as it would on one thread.

Each Python thread has its own count. At its first call into torch, a thread adopts the count last set by any thread.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import torch

from enlarger.core.tasks.thread import Task, TaskThread


@contextmanager
def at_most(count: int) -> Iterator[None]:
    """Limit torch to `count` threads on the calling thread, for the duration of the block."""
    if count >= torch.get_num_threads():
        yield
        return
    with _restoring_count():
        torch.set_num_threads(count)
        yield


def start_single_threaded(name: str) -> TaskThread:
    """Start a task thread on which torch always uses one thread. Threads that start later get the caller's count."""

    def use_one_thread(_: object) -> None:
        torch.get_num_threads()  # the first call into torch would overwrite a count that was set before it
        torch.set_num_threads(1)

    thread = TaskThread(name)
    with _restoring_count():
        thread.run(Task(use_one_thread))
    return thread


@contextmanager
def _restoring_count() -> Iterator[None]:
    count = torch.get_num_threads()
    try:
        yield
    finally:
        torch.set_num_threads(count)
