"""Pieces of work side by side, for NumPy, OpenCV and others that let go of the GIL."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Piece = TypeVar("Piece")
T = TypeVar("T")

_THREADS = min(os.cpu_count() or 1, 8)
"""More would only wait for the GIL."""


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
    """`between` is called on the caller's thread after each piece, and may raise to stop."""
    for _ in each(work, pieces):
        between()
