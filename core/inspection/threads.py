"""The threads on which the inspector examines one picture while the compute thread enlarges another.

torch is single-threaded on each of them, because its worker threads would keep spinning on the cores that the
upscaling network needs.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from enlarger.core.backends.threads import start_single_threaded
from enlarger.core.engine import compute
from enlarger.core.tasks.thread import Priority, Task, TaskThread

T = TypeVar("T")

COUNT = 2
_threads: list[TaskThread] = []


def side_by_side(works: Sequence[Callable[[], T]], check: Callable[[], object] = lambda: None) -> list[T]:
    """Run the functions in parallel on the inspector's threads, and return their results in order.

    `check` is called before and between them. If it raises, those that have not started are dropped.
    """
    if not _threads:
        # Starting them lowers torch's count for a moment. Doing that on the compute thread keeps that thread from
        # making its first call into torch meanwhile, and so adopting the lowered count.
        compute.run(lambda _: _start(), Priority.ANALYSIS)
    check()
    tasks = [_task(work) for work in works]
    for index, task in enumerate(tasks):
        _threads[index % COUNT].submit(task)
    results = []
    try:
        for task in tasks:
            results.append(task.outcome.result())
            check()
    finally:
        for index in range(len(results), len(tasks)):
            _threads[index % COUNT].cancel(tasks[index])
    return results


def _task(work: Callable[[], T]) -> Task[T]:
    return Task(lambda _: work())


def _start() -> None:
    if not _threads:
        _threads.extend([start_single_threaded("inspector") for _ in range(COUNT)])
