"""Helpers for timing in interleaved rounds, since a shared host changes speed from one second to the next."""

import time
from statistics import median

REST = 0.2
"""The pause in seconds before each timing, which lets the previous contender's threads stop spinning."""


def seconds(work):
    time.sleep(REST)
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def rounds_within(budget, max_rounds):
    """Yield once for each round: at least once, and then while the next round should end within `budget` seconds."""
    start = time.perf_counter()
    for done in range(1, max_rounds + 1):
        yield
        if (time.perf_counter() - start) / done * (done + 1) > budget:
            return


def summary(values, format):
    spread = f"{min(values):{format}} to {max(values):{format}} in {len(values)} rounds"
    return f"{median(values):{format}} ({spread if len(values) > 1 else 'one round'})"
