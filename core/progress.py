"""Progress callbacks. A callback is also where work is cancelled, is paused, or yields to more urgent work."""

from collections.abc import Callable, Sequence
from itertools import accumulate

Progress = Callable[[float], None]
"""A callback that takes the fraction done, and may raise `Cancelled`."""


def ignore_progress(fraction: float) -> None:
    """A progress callback that does nothing."""


def divide(progress: Progress, costs: Sequence[float]) -> list[Progress]:
    """One callback for each step, filling a share of `progress` in proportion to the step's cost."""
    total = sum(costs) or 1

    def share(start: float, cost: float) -> Progress:
        return lambda fraction: progress((start + fraction * cost) / total)

    return [share(start, cost) for start, cost in zip(accumulate(costs, initial=0.0), costs, strict=False)]
