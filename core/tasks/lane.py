"""Running background work for a user interface, where a newer request replaces an older one."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from enlarger.core.errors import explain, log_failure
from enlarger.core.messages import Message
from enlarger.core.progress import Progress, ignore_progress
from enlarger.core.tasks.stop import Stop
from enlarger.core.tasks.thread import Priority, Task, TaskThread

T = TypeVar("T")

Deliver = Callable[[Callable[[], None]], None]
Completion = Callable[[], object]
"""A call to `on_done` or `on_failed`, with its argument already bound."""


class Lane:
    """Runs work by key. New work cancels any with the same key, even if running, whose callbacks then never fire."""

    def __init__(self, thread: TaskThread, deliver: Deliver, priority: Priority = Priority.PREVIEW) -> None:
        """`deliver` must schedule a callback on the thread that owns this lane. Only that thread may use the lane."""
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
        on_progress: Progress = ignore_progress,
    ) -> None:
        # These closures keep neither the task nor a traceback: a reference cycle would keep the picture in memory.
        stop = Stop()

        def deliver(callback: Callable[[], None]) -> None:
            def unless_dropped() -> None:
                if not stop.requested:
                    callback()

            if not stop.requested:
                self._deliver(unless_dropped)

        def attempt(progress: Progress) -> Completion:
            try:
                return partial(on_done, work(progress))
            except Exception as error:
                if not stop.requested:
                    log_failure(getattr(work, "__qualname__", key), error)
                return partial(on_failed, explain(error))

        def ended(outcome: Future[Completion]) -> None:
            del self._latest[key]
            completion = outcome.result()
            completion()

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
        """Cancel all work, and return the futures of the work that has not stopped yet."""
        for key in list(self._latest):
            self.drop(key)
        return self._unfinished.copy()
