"""Running pieces of work on a thread pool, for NumPy, OpenCV and other libraries that release the GIL."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

Piece = TypeVar("Piece")
T = TypeVar("T")

_THREADS = min(os.cpu_count() or 1, 8)
"""Capped, because each thread holds a piece in memory and needs the GIL between its library calls."""


def each(work: Callable[[Piece], T], pieces: Iterable[Piece]) -> Iterator[T]:
    """Yield the results in order, working only a few pieces ahead, which bounds memory and allows a quick stop."""
    with ThreadPoolExecutor(_THREADS, "piece") as threads:
        started: deque[Future[T]] = deque()
        for piece in pieces:
            started.append(threads.submit(work, piece))
            if len(started) > _THREADS:
                yield started.popleft().result()
        while started:
            yield started.popleft().result()


def run(work: Callable[[Piece], None], pieces: Iterable[Piece], between: Callable[[], None] = lambda: None) -> None:
    """Process the pieces in any order. The calling thread works too, and calls `between` after each of its pieces.

    An exception from `work` or `between` stops all threads and is raised.
    """
    waiting = deque(pieces)

    def work_through(after_each: Callable[[], None]) -> None:
        try:
            for piece in _taken_from(waiting):
                work(piece)
                after_each()
        finally:
            waiting.clear()  # after a failure, the others stop too

    with ThreadPoolExecutor(_THREADS, "piece") as threads:
        helpers = [threads.submit(work_through, lambda: None) for _ in range(min(_THREADS, len(waiting)) - 1)]
        work_through(between)
    for helper in helpers:
        helper.result()


def _taken_from(waiting: deque[Piece]) -> Iterator[Piece]:
    with suppress(IndexError):  # checking first whether one is left would race with the other threads
        while True:
            yield waiting.popleft()
