"""The batch worker. It reads the next picture while each device computes one and the previous one is written."""

import queue
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial

from enlarger.core.batch.device_pool import DevicePool
from enlarger.core.batch.events import Event, Progressed, Request, Result
from enlarger.core.batch.job import Job
from enlarger.core.errors import Cancelled, log_failure
from enlarger.core.results import scratch
from enlarger.core.tasks.stop import Stop
from enlarger.core.tasks.thread import LONGEST_WAIT


class Worker:
    """Runs requests in the background. Every request ends in exactly one `Result`.

    `on_event` is called on other threads, and must return quickly.
    """

    def __init__(self, on_event: Callable[[Event], None]) -> None:
        self._on_event = on_event
        self._changed = threading.Condition()
        self._waiting: deque[Request] = deque()
        self._running: dict[Request, Stop] = {}
        self._closing = False
        self._thread = threading.Thread(target=self._work, name="worker")
        self._thread.start()

    def submit(self, requests: Iterable[Request]) -> None:
        with self._changed:
            self._waiting.extend(requests)
            self._changed.notify()

    def cancel(self, requests: Iterable[Request] | None = None) -> None:
        """Cancel the given requests, or all of them if `requests` is None."""
        with self._changed:
            chosen = {*self._waiting, *self._running} if requests is None else set(requests)
            dropped = [request for request in self._waiting if request in chosen]
            self._waiting = deque(request for request in self._waiting if request not in chosen)
            stops = [stop for request, stop in self._running.items() if request in chosen]
        for stop in stops:
            stop.request()
        for request in dropped:
            self._on_event(Result(request, "cancelled"))

    def close(self) -> None:
        self.cancel()
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()

    def _work(self) -> None:
        scratch.sweep()
        with closing(DevicePool()) as pool:
            while job := self._take():
                if self._step(job, job.read):
                    compute = partial(self._step, job, job.compute)
                    write = partial(self._step, job, job.write)
                    pool.hand_over(job.speeds, self._waiting_count, compute, write)

    def _waiting_count(self) -> int:
        return len(self._waiting)

    def _take(self) -> Job | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closing)
            if not self._waiting:
                return None
            request = self._waiting.popleft()
            stop = self._running[request] = Stop()
        return Job(request, stop, lambda fraction: self._on_event(Progressed(request, fraction)))

    def _step(self, job: Job, step: Callable[[], Result | None]) -> bool:
        """Run one step of a job, and return whether its next step should follow."""
        try:
            job.stop.check()
            result = step()
        except Cancelled:
            result = job.ended("cancelled")
        except Exception as error:  # no single file may stop the batch
            log_failure(job.request.source, error)
            result = job.failed(error)
        if result is None:
            return True
        job.close()
        with self._changed:
            del self._running[job.request]
        self._on_event(result)
        return False


@contextmanager
def running(requests: list[Request]) -> Iterator[Iterator[Event]]:
    """Run a batch, and yield an iterator over its events. Leaving the block early cancels the remaining requests."""
    events: queue.SimpleQueue[Event] = queue.SimpleQueue()

    def until_all_ended() -> Iterator[Event]:
        remaining = len(requests)
        while remaining:
            try:
                event = events.get(timeout=LONGEST_WAIT)
            except queue.Empty:
                continue
            if isinstance(event, Result):
                remaining -= 1
            yield event

    worker = Worker(events.put)
    try:
        worker.submit(requests)
        yield until_all_ended()
    finally:
        worker.close()
