"""Timing a network on a device. Ranking GPUs, limiting a GPU's tile size and a model's speed estimate all use this."""

import time
from collections.abc import Callable, Sequence

from enlarger.core.backends.probe import probe
from enlarger.core.backends.runner import Pixels
from enlarger.core.progress import Progress

SIDES = (64, 128, 256, 512)


def seconds_per_pixel(measure: Callable[[Pixels], float], min_seconds: float, sides: Sequence[int] = SIDES) -> float:
    """Time ever larger square pictures until one takes over `min_seconds`, and return that one's time per pixel.

    `measure` runs one picture and returns the seconds that it took. Starting small spares a slow device a long
    pass, and growing keeps fixed overhead from dominating the result on a fast device.
    """
    for side in sides:
        seconds = measure(probe(side))
        if seconds > min_seconds:
            break
    return seconds / side**2


def time_pass(enlarge: Callable[[Pixels, Progress], object], pixels: Pixels, progress: Progress) -> float:
    """Return the seconds that `enlarge` takes, not counting time in `progress`, where more urgent work may run."""
    pauses = []

    def timed_progress(fraction: float) -> None:
        paused = time.perf_counter()
        progress(fraction)
        pauses.append(time.perf_counter() - paused)

    start = time.perf_counter()
    enlarge(pixels, timed_progress)
    return time.perf_counter() - start - sum(pauses)
