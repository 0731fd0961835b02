"""Estimates a batch's progress and its remaining time."""

import time
from collections.abc import Callable, Iterable

from enlarger.core.batch.events import Event, Progressed, Request
from enlarger.core.messages import Message


class Estimate:
    """Weights each file by its size in bytes, which is cruder than its pixel count but needs no decoding."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._in_progress: dict[Request, float] = {}
        self._total = self._finished = 0
        self._started: float | None = None

    def add(self, requests: Iterable[Request]) -> None:
        self._total += sum(request.bytes for request in requests)

    def note(self, event: Event) -> None:
        if isinstance(event, Progressed):
            if self._started is None:
                self._started = self._clock()
            self._in_progress[event.request] = event.fraction * event.request.bytes
            return
        self._in_progress.pop(event.request, None)
        if event.status == "done":
            self._finished += event.request.bytes
        else:  # a file that was not done says nothing about the speed
            self._total -= event.request.bytes

    def discount(self, seconds: float) -> None:
        """Exclude a pause of this length from the elapsed time."""
        if self._started is not None:
            self._started += seconds

    @property
    def fraction(self) -> float:
        return (self._finished + sum(self._in_progress.values())) / self._total if self._total else 0

    @property
    def seconds_left(self) -> float | None:
        spent = 0 if self._started is None else self._clock() - self._started
        return spent * (1 - self.fraction) / self.fraction if spent > 1 and self.fraction else None


def duration(seconds: float) -> Message:
    if seconds < 90:
        return Message("{seconds} s", seconds=max(1, round(seconds)))
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours and minutes:
        return Message("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return Message("{hours} h", hours=hours) if hours else Message("{minutes} min", minutes=minutes)
