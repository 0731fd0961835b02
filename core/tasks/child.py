"""Calling functions in a child process, for work that may crash or hang, or that only a kill can interrupt.

This avoids `multiprocessing`, which would run the main script of a program that uses our API a second time.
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

_POLL_SECONDS = 0.1


class Crashed(EnlargerError):
    """The child process ended unexpectedly."""


class Hung(EnlargerError):
    """The child process did not answer within the timeout."""


class Child:
    """A child process that runs one call at a time, sent from any thread.

    Its modules keep their state between calls. It exits when the parent does.
    """

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            # Detach from the terminal, so that Ctrl-C reaches only the parent, which then stops the child.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._io_thread = TaskThread("child")
        self._sending = threading.Lock()
        self._closed = False
        self._timeout_message: Message | None = None

    @property
    def alive(self) -> bool:
        return not self._closed and self._process.poll() is None

    def submit(self, function: Callable[[], T], timeout: float | None = None) -> futures.Future[T]:
        """Queue a call, and kill the child if it exceeds `timeout`. `function` and its outcome must be picklable."""
        task = Task(lambda _: self._exchange(function, timeout))
        with self._sending:
            if self._closed:
                task.outcome.set_exception(self._failure())
            else:
                self._io_thread.submit(task)
        return task.outcome

    def call(
        self,
        function: Callable[[], T],
        timeout: float | None = None,
        while_waiting: Callable[[], object] = lambda: None,
    ) -> T:
        """Submit a call and wait for it. `while_waiting` is called regularly, and may raise or make its own calls."""
        outcome = self.submit(function, timeout)
        while not futures.wait([outcome], _POLL_SECONDS).done:
            if self._closed:  # a process that survives being killed keeps its pipes open, so stop waiting
                raise self._failure()
            while_waiting()
        return outcome.result()

    def close(self) -> None:
        self._process.kill()
        # A process that is stuck in a driver can survive being killed.
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(5)
        with self._sending:
            self._closed = True
            self._io_thread.submit(Task(lambda _: self._close_pipes()))
            self._io_thread.close()

    def _exchange(self, function: Callable[[], T], timeout: float | None) -> T:
        assert self._process.stdin
        assert self._process.stdout

        def give_up() -> None:
            self._timeout_message = Message("A helper process gave no answer in {seconds:g} s.", seconds=timeout)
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
        if self._timeout_message:
            return Hung(self._timeout_message)
        status = self._process.returncode
        return Crashed(Message("A helper process ended unexpectedly (status {status}).", status=status))

    def _close_pipes(self) -> None:
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()


def call(function: Callable[[], T], stop: Stop, timeout: float | None = None) -> T:
    """Run one function in a new child process, and return its result."""
    with closing(Child()) as child, stop.interrupting(child.close):
        return child.call(function, timeout)


def _serve() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Redirect the standard streams. What a library prints would corrupt a reply, and on Windows, loading a library
    # blocks while another thread is reading standard input.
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
