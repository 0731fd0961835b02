"""Asking work to stop, from any thread."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from enlarger.core.errors import Cancelled

T = TypeVar("T")


class Stop:
    """A request to stop. Work honours it by calling `check`, or through `interrupting` or `run_detached`."""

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
        """Call `interrupt` if a stop is requested during the block, and then turn any exception into `Cancelled`."""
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
        """Run `work` on a new thread and wait for it. A stop request ends the wait, and leaves the thread to finish.

        This suits work that has no side effects and cannot be interrupted, such as decoding.
        """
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
            threading.Thread(target=run, name="detached", daemon=True).start()
            over.wait()
        self.check()
        if errors:
            raise errors.pop()  # left in the list it would form a reference cycle, keeping the work's files open
        return values.pop()
