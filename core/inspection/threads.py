"""The inspector's threads, on which it reads one picture while the compute thread enlarges another.

Each keeps torch to itself alone, since torch's own threads would go on spinning on the cores that the network needs.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

import torch

from enlarger.core.engine import compute
from enlarger.core.tasks.thread import Priority, Task, TaskThread

T = TypeVar("T")

COUNT = 2
_threads: list[TaskThread] = []


def side_by_side(works: Sequence[Callable[[], T]]) -> list[T]:
    if not _threads:
        compute.run(lambda _: _start(), Priority.ANALYSIS)
    tasks = [_task(work) for work in works]
    for index, task in enumerate(tasks):
        _threads[index % COUNT].submit(task)
    return [task.outcome.result() for task in tasks]


def _task(work: Callable[[], T]) -> Task[T]:
    return Task(lambda _: work())


def _start() -> None:
    """On the compute thread, so that it cannot meet torch for the first time while the count is lowered."""
    if _threads:
        return
    usual = torch.get_num_threads()
    threads = [TaskThread("inspector") for _ in range(COUNT)]
    for thread in threads:
        thread.run(_task(torch.get_num_threads))  # torch sets a thread up at its first call, over any earlier count
        thread.run(_task(lambda: torch.set_num_threads(1)))
    torch.set_num_threads(usual)  # threads that start later take the last count that was set
    _threads.extend(threads)
