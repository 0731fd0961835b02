"""A worker thread that runs tasks by priority, and lets urgent tasks preempt the running one."""

import contextvars
import os
import threading
from collections.abc import Callable
from concurrent import futures
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Generic, TypeVar

from enlarger.core.errors import Cancelled
from enlarger.core.progress import Progress, ignore_progress
from enlarger.core.tasks.stop import Stop

T = TypeVar("T")

LONGEST_WAIT = 0.25 if os.name == "nt" else None
"""The timeout for blocking waits, because on Windows Ctrl-C cannot interrupt a wait that has none."""
_POLL_SECONDS = 0.02


class Priority(IntEnum):
    BATCH = 1
    ANALYSIS = 2
    TIMING = 3
    """Timing the devices outranks batches and analysis, because they wait for its result."""
    PREVIEW = 4


@dataclass(eq=False)
class Task(Generic[T]):
    work: Callable[[Progress], T]
    priority: Priority = Priority.BATCH
    on_progress: Progress = ignore_progress
    stop: Stop = field(default_factory=Stop)
    outcome: futures.Future[T] = field(default_factory=futures.Future)


class TaskThread:
    """Runs tasks by priority. An urgent task runs inside the current task's progress callback, even mid-tile."""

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
        """The priority of the running task, or None if the thread is idle."""
        return self._running.priority if self._running else None

    def follower(self, name: str) -> "TaskThread":
        """Start another thread, whose batch tasks pause whenever this thread's do."""
        with self._changed:
            follower = TaskThread(name)
            follower.pause_batches(self._paused)
            self._followers.append(follower)
            return follower

    def wait_for(self, outcome: futures.Future[Any]) -> None:
        """Wait for a future from inside the running task, which can still be preempted or stopped meanwhile."""
        task = self._running
        assert task
        while not futures.wait([outcome], _POLL_SECONDS).done:
            self._run_more_urgent(task)

    def submit(self, task: Task[T]) -> None:
        with self._changed:
            self._waiting.append(task)
            self._changed.notify()

    def run(self, task: Task[T]) -> T:
        """Submit a task and wait for it. Ctrl-C stops it."""
        with task.stop.interrupting(lambda: self._finish_stopped(task)):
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
        self._finish_stopped(task)

    def pause_batches(self, paused: bool) -> None:
        with self._changed:
            self._paused = paused
            self._changed.notify()
            for follower in self._followers:
                follower.pause_batches(paused)

    def close(self) -> None:
        """Let the thread end once it has no tasks left."""
        with self._changed:
            self._closing = True
            self._changed.notify()

    def _finish_stopped(self, task: Task[T]) -> None:
        """Report a stopped task as cancelled at once if it is queued or preempted, so nobody waits for its turn."""
        with self._changed:
            if task is not self._running and not task.outcome.done():
                task.outcome.set_exception(Cancelled())
            self._changed.notify()

    def _serve(self) -> None:
        while task := self._next_task(current=None):
            self._perform(task)
            del task  # or an idle thread would keep its last picture alive

    def _next_task(self, current: Task[Any] | None) -> Task[Any] | None:
        """Return the task to run now. None means resume `current` or, if there is no current task, end the thread."""
        with self._changed:
            while True:
                self._running = current
                self._waiting = [task for task in self._waiting if not task.outcome.done()]
                if current and current.stop.requested:
                    return None
                floor = max(current.priority if current else 0, Priority.BATCH if self._paused else 0)
                urgent = max(self._waiting, key=lambda task: task.priority, default=None)
                if urgent and urgent.priority > floor:
                    self._waiting.remove(urgent)
                    self._running = urgent
                    return urgent
                if current is None:
                    if self._closing:
                        return None
                elif current.priority > Priority.BATCH or not self._paused:
                    return None
                self._changed.wait()

    def _run_more_urgent(self, task: Task[Any]) -> None:
        while urgent := self._next_task(current=task):
            self._perform(urgent)
        task.stop.check()

    def _perform(self, task: Task[Any]) -> None:
        def progress(fraction: float) -> None:
            self._run_more_urgent(task)
            task.on_progress(fraction)

        value, failure = None, None
        try:
            # Use a fresh context, or the task would see the pinned means of the task that it preempts.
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
