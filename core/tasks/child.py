"""Calling functions in a child process, for work that may crash or hang, or that only a kill can interrupt.

Not `multiprocessing`, which would run the main script of whoever uses the API a second time.
"""

import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent import futures
from contextlib import closing, suppress
from typing import TypeVar

from enlarger.core.errors import EnlargerError
from enlarger.core.messages import Message
from enlarger.core.tasks import pipes
from enlarger.core.tasks.stop import Stop
from enlarger.core.tasks.thread import Task, TaskThread

T = TypeVar("T")

_SECONDS_BETWEEN_LOOKS = 0.1


class Crashed(EnlargerError):
    pass


class Hung(EnlargerError):
    pass


class Child:
    """It takes one call at a time, from any thread, and keeps its modules' state between them. It ends when we do."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            # Away from the terminal, so that Ctrl-C reaches it only by way of us.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._messenger = TaskThread("child")
        self._sending = threading.Lock()
        self._closed = False
        self._hang: Message | None = None

    @property
    def alive(self) -> bool:
        return not self._closed and self._process.poll() is None

    def send(self, function: Callable[[], T], timeout: float | None = None) -> futures.Future[T]:
        """`function` and what it returns or raises must survive pickling. Past `timeout`, the child is killed."""
        task = Task(lambda _: self._exchange(function, timeout))
        with self._sending:
            if self._closed:
                task.outcome.set_exception(self._failure())
            else:
                self._messenger.submit(task)
        return task.outcome

    def ask(
        self, function: Callable[[], T], timeout: float | None = None, meanwhile: Callable[[], object] = lambda: None
    ) -> T:
        """Send, and wait. `meanwhile` is called now and then; it may raise, or make calls of its own."""
        outcome = self.send(function, timeout)
        while not futures.wait([outcome], _SECONDS_BETWEEN_LOOKS).done:
            if self._closed:  # a process that outlasts its kill keeps its pipes open
                raise self._failure()
            meanwhile()
        return outcome.result()

    def close(self) -> None:
        self._process.kill()
        # A process that is stuck in a driver can outlast its kill.
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(5)
        with self._sending:
            self._closed = True
            self._messenger.submit(Task(lambda _: self._close_pipes()))
            self._messenger.close()

    def _exchange(self, function: Callable[[], T], timeout: float | None) -> T:
        assert self._process.stdin
        assert self._process.stdout

        def give_up() -> None:
            self._hang = Message("A helper process gave no answer in {seconds:g} s.", seconds=timeout)
            self.close()

        watchdog = threading.Timer(timeout or 0, give_up)
        watchdog.daemon = True
        if timeout:
            watchdog.start()
        try:
            pipes.send(function, self._process.stdin)
            value, error = pipes.receive(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            raise self._failure() from None
        finally:
            watchdog.cancel()
        if error:
            raise error
        return value

    def _failure(self) -> Crashed | Hung:
        if self._hang:
            return Hung(self._hang)
        status = self._process.returncode
        return Crashed(Message("A helper process ended unexpectedly (status {status}).", status=status))

    def _close_pipes(self) -> None:
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()


def call(function: Callable[[], T], stop: Stop, timeout: float | None = None) -> T:
    """One call, in a child of its own."""
    with closing(Child()) as child, stop.interrupting(child.close):
        return child.ask(function, timeout)


def _serve() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a library prints must not spoil a reply. On Windows, loading one would wait for the read on standard input.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    calls: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                calls.put(pipes.receive(requests))
        finally:
            os._exit(1)  # the parent is gone

    def outcome(function: Callable[[], object]) -> tuple[object, Exception | None]:
        try:
            return function(), None
        except Exception as error:
            return None, error

    threading.Thread(target=listen, daemon=True).start()
    try:
        while True:
            pipes.send(outcome(calls.get()), replies)
    finally:
        os._exit(1)


if __name__ == "__main__":
    _serve()
