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


def summary(values, format):
    return f"{median(values):{format}} ({min(values):{format}} to {max(values):{format}})"
