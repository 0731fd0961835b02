"""Work that a user is waiting on, where only the latest wish counts."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from enlarger.core.errors import explain, log_failure
from enlarger.core.messages import Message
from enlarger.core.progress import Progress, unwatched
from enlarger.core.tasks.stop import Stop
from enlarger.core.tasks.thread import Priority, Task, TaskThread

T = TypeVar("T")

Deliver = Callable[[Callable[[], None]], None]
Ending = Callable[[], object]
"""The call that passes on what became of some work."""


class Lane:
    """Work supersedes any other of its key, even under way. Dropped work is never heard from again."""

    def __init__(self, thread: TaskThread, deliver: Deliver, priority: Priority = Priority.PREVIEW) -> None:
        """`deliver` takes callbacks to the one thread that uses this lane."""
        self._thread, self._deliver, self._priority = thread, deliver, priority
        self._latest: dict[Hashable, Task[Any]] = {}
        self._unfinished: set[Future[Any]] = set()

    @property
    def busy(self) -> bool:
        return bool(self._latest or self._unfinished)

    def submit(
        self,
        key: Hashable,
        work: Callable[[Progress], T],
        on_done: Callable[[T], object],
        on_failed: Callable[[Message], object],
        on_progress: Progress = unwatched,
    ) -> None:
        # Nothing here refers to the task, and no traceback is kept: either would make a cycle that holds the picture.
        stop = Stop()

        def deliver(callback: Callable[[], None]) -> None:
            def unless_dropped() -> None:
                if not stop.requested:
                    callback()

            if not stop.requested:
                self._deliver(unless_dropped)

        def attempt(progress: Progress) -> Ending:
            try:
                return partial(on_done, work(progress))
            except Exception as error:
                if not stop.requested:
                    log_failure(getattr(work, "__qualname__", key), error)
                return partial(on_failed, explain(error))

        def ended(outcome: Future[Ending]) -> None:
            del self._latest[key]
            ending = outcome.result()
            ending()

        self.drop(key)
        task = Task(attempt, self._priority, lambda fraction: deliver(partial(on_progress, fraction)), stop)
        self._latest[key] = task
        self._unfinished.add(task.outcome)
        task.outcome.add_done_callback(self._unfinished.discard)
        task.outcome.add_done_callback(lambda outcome: deliver(partial(ended, outcome)))
        self._thread.submit(task)

    def drop(self, key: Hashable) -> None:
        if task := self._latest.pop(key, None):
            self._thread.cancel(task)

    def drop_all(self) -> set[Future[Any]]:
        """Returns the outcomes of work that has yet to notice."""
        for key in list(self._latest):
            self.drop(key)
        return self._unfinished.copy()
