"""Pieces of work side by side, for NumPy, OpenCV and others that let go of the GIL."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

Piece = TypeVar("Piece")
T = TypeVar("T")

_THREADS = min(os.cpu_count() or 1, 8)
"""Each has a piece in memory, and needs the GIL between its calls."""


def each(work: Callable[[Piece], T], pieces: Iterable[Piece]) -> Iterator[T]:
    """In order. It keeps only a few pieces ahead of the caller, so it holds little memory and is soon stopped."""
    with ThreadPoolExecutor(_THREADS, "piece") as threads:
        started: deque[Future[T]] = deque()
        for piece in pieces:
            started.append(threads.submit(work, piece))
            if len(started) > _THREADS:
                yield started.popleft().result()
        while started:
            yield started.popleft().result()


def run(work: Callable[[Piece], None], pieces: Iterable[Piece], between: Callable[[], None] = lambda: None) -> None:
    """In any order. The caller's thread takes its share, and after each piece calls `between`, which may raise."""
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
    with suppress(IndexError):  # asking first whether one is left would race with the other threads
        while True:
            yield waiting.popleft()
