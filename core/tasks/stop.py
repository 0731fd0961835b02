"""Asking work to stop, from any thread."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from enlarger.core.errors import Cancelled

T = TypeVar("T")


class Stop:
    """Work heeds it in one of three ways: it checks now and then, it is interrupted, or it is left behind."""

    def __init__(self) -> None:
        self.requested = False
        self._interrupts: list[Callable[[], object]] = []

    def request(self) -> None:
        self.requested = True
        for interrupt in self._interrupts.copy():
            interrupt()

    def check(self) -> None:
        if self.requested:
            raise Cancelled

    @contextmanager
    def interrupting(self, interrupt: Callable[[], object]) -> Iterator[None]:
        """A request calls `interrupt`, and whatever the block then raises counts as `Cancelled`."""
        self._interrupts.append(interrupt)
        try:
            self.check()
            yield
        except Exception:
            self.check()
            raise
        finally:
            self._interrupts.remove(interrupt)

    def run_detached(self, work: Callable[[], T]) -> T:
        """For work that changes nothing and cannot be interrupted, such as decoding: a request ends the wait for it."""
        values: list[T] = []
        errors: list[Exception] = []
        over = threading.Event()

        def run() -> None:
            try:
                values.append(work())
            except Exception as error:
                errors.append(error)
            over.set()

        with self.interrupting(over.set):
            threading.Thread(target=run, name="abandonable", daemon=True).start()
            over.wait()
        self.check()
        if errors:
            raise errors.pop()  # left there it would make a cycle, and keep open whatever file the work had open
        return values.pop()
