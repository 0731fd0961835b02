"""A thread that takes work by priority."""

import contextvars
import os
import threading
from collections.abc import Callable
from concurrent import futures
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Generic, TypeVar

from enlarger.core.errors import Cancelled
from enlarger.core.progress import Progress, unwatched
from enlarger.core.tasks.stop import Stop

T = TypeVar("T")

LONGEST_WAIT = 0.25 if os.name == "nt" else None
"""On Windows, Ctrl-C cannot break an endless wait."""
_SECONDS_BETWEEN_TURNS = 0.02


class Priority(IntEnum):
    BATCH = 1
    ANALYSIS = 2
    TIMING = 3
    """Of the devices, for which batches and analysis wait."""
    PREVIEW = 4


@dataclass(eq=False)
class Task(Generic[T]):
    work: Callable[[Progress], T]
    priority: Priority = Priority.BATCH
    on_progress: Progress = unwatched
    stop: Stop = field(default_factory=Stop)
    outcome: futures.Future[T] = field(default_factory=futures.Future)


class TaskThread:
    """More urgent work runs inside the progress callback of the work under way, so it never waits for a tile to end."""

    def __init__(self, name: str) -> None:
        self._changed = threading.Condition()
        self._waiting: list[Task[Any]] = []
        self._running: Task[Any] | None = None
        self._paused = self._closing = False
        self._followers: list[TaskThread] = []
        self._thread = threading.Thread(target=self._serve, name=name, daemon=True)
        self._thread.start()

    @property
    def is_current(self) -> bool:
        return threading.current_thread() is self._thread

    @property
    def priority(self) -> Priority | None:
        """Of the task under way."""
        return self._running.priority if self._running else None

    def follower(self, name: str) -> "TaskThread":
        """Another thread, whose batches pause when this one's do."""
        with self._changed:
            follower = TaskThread(name)
            follower.pause_batches(self._paused)
            self._followers.append(follower)
            return follower

    def wait_for(self, outcome: futures.Future[Any]) -> None:
        """For the task under way, which can be overtaken or stopped meanwhile."""
        task = self._running
        assert task
        while not futures.wait([outcome], _SECONDS_BETWEEN_TURNS).done:
            self._give_way(task)

    def submit(self, task: Task[T]) -> None:
        with self._changed:
            self._waiting.append(task)
            self._changed.notify()

    def run(self, task: Task[T]) -> T:
        """Submit a task and wait for it. Ctrl-C stops it."""
        with task.stop.interrupting(lambda: self._release(task)):
            self.submit(task)
            try:
                while not futures.wait([task.outcome], LONGEST_WAIT).done:
                    pass
            except KeyboardInterrupt:
                task.stop.request()
                futures.wait([task.outcome])
                raise
        return task.outcome.result()

    def cancel(self, task: Task[T]) -> None:
        task.stop.request()
        self._release(task)

    def pause_batches(self, paused: bool) -> None:
        with self._changed:
            self._paused = paused
            self._changed.notify()
            for follower in self._followers:
                follower.pause_batches(paused)

    def close(self) -> None:
        """The thread ends once it has nothing left to do."""
        with self._changed:
            self._closing = True
            self._changed.notify()

    def _release(self, task: Task[T]) -> None:
        """A stopped task that is waiting, or has been overtaken, will do no more: nobody need wait for its turn."""
        with self._changed:
            if task is not self._running and not task.outcome.done():
                task.outcome.set_exception(Cancelled())
            self._changed.notify()

    def _serve(self) -> None:
        while task := self._next(overtaking=None):
            self._perform(task)
            del task  # or an idle thread would keep its last picture alive

    def _next(self, overtaking: Task[Any] | None) -> Task[Any] | None:
        """The task to run now. None means to go on with `overtaking` or, if there is none, to end."""
        with self._changed:
            while True:
                self._running = overtaking
                self._waiting = [task for task in self._waiting if not task.outcome.done()]
                if overtaking and overtaking.stop.requested:
                    return None
                floor = max(overtaking.priority if overtaking else 0, Priority.BATCH if self._paused else 0)
                urgent = max(self._waiting, key=lambda task: task.priority, default=None)
                if urgent and urgent.priority > floor:
                    self._waiting.remove(urgent)
                    self._running = urgent
                    return urgent
                if overtaking is None:
                    if self._closing:
                        return None
                elif overtaking.priority > Priority.BATCH or not self._paused:
                    return None
                self._changed.wait()

    def _give_way(self, task: Task[Any]) -> None:
        while urgent := self._next(overtaking=task):
            self._perform(urgent)
        task.stop.check()

    def _perform(self, task: Task[Any]) -> None:
        def progress(fraction: float) -> None:
            self._give_way(task)
            task.on_progress(fraction)

        value, failure = None, None
        try:
            # In a context of its own, or it would see the pinned means of the task that it overtakes.
            value = contextvars.Context().run(task.work, progress)
        except Exception as error:
            failure = error
        with self._changed:
            if task.outcome.done():
                return
            if failure:
                task.outcome.set_exception(failure)
            else:
                task.outcome.set_result(value)
