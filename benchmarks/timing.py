"""Timing in interleaved rounds, since a shared host changes speed from one second to the next."""

import time
from statistics import median

REST = 0.2
"""Seconds for the last contender's threads to stop spinning."""


def seconds(work):
    time.sleep(REST)
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def rounds_within(budget, most):
    """At least one round, and no other that would end after `budget` seconds."""
    start = time.perf_counter()
    for done in range(1, most + 1):
        yield
        if (time.perf_counter() - start) / done * (done + 1) > budget:
            return


def summary(values, format):
    spread = f"{min(values):{format}} to {max(values):{format}} in {len(values)} rounds"
    return f"{median(values):{format}} ({spread if len(values) > 1 else 'one round'})"
