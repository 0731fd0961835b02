"""The batch worker. One thread computes while another reads the next picture and a third writes the last."""

import logging
import queue
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from enlarger.core.batch import scratch
from enlarger.core.batch.events import Event, Progressed, Request, Result
from enlarger.core.batch.job import Job
from enlarger.core.errors import Cancelled, EnlargerError, explain
from enlarger.core.models.engines import Engines

_PAUSE_POLL = 0.02


class Worker:
    """Every request ends in exactly one `Result`. Events arrive on the worker's threads, and must be taken quickly."""

    def __init__(self, on_event: Callable[[Event], None], must_wait: Callable[[], bool] = lambda: False) -> None:
        """While `must_wait` is true, because of a pause or of something more urgent, computing stands still."""
        self._on_event, self._must_wait = on_event, must_wait
        self._changed = threading.Condition()
        self._waiting: deque[Request] = deque()
        self._wanted: set[Request] = set()
        self._closing = False
        self._thread = threading.Thread(target=self._work, name="worker")
        self._thread.start()

    def submit(self, requests: Iterable[Request]) -> None:
        with self._changed:
            for request in requests:
                self._waiting.append(request)
                self._wanted.add(request)
            self._changed.notify()

    def cancel(self, requests: Iterable[Request] | None = None) -> None:
        """Some requests, or all."""
        with self._changed:
            self._wanted = set() if requests is None else self._wanted.difference(requests)
            dropped = [request for request in self._waiting if request not in self._wanted]
            self._waiting = deque(request for request in self._waiting if request in self._wanted)
            self._changed.notify()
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
        engines = Engines()
        with ThreadPoolExecutor(1, "reader") as reader, ThreadPoolExecutor(1, "writer") as writer:

            def start_reading(*, wait: bool) -> tuple[Job, Future[bool]] | None:
                request = self._take(wait=wait)
                if request is None:
                    return None
                job = Job(request)
                return job, reader.submit(self._stage, job, job.read)

            ahead, writing = None, None
            while current := ahead or start_reading(wait=True):
                job, read = current
                unfinished = read.result()
                ahead = start_reading(wait=False)
                if unfinished and self._stage(job, partial(job.compute, engines, partial(self._report, job.request))):
                    if writing:
                        writing.result()
                    writing = writer.submit(self._stage, job, partial(job.write, partial(self._check, job.request)))
                del job, current

    def _take(self, *, wait: bool) -> Request | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closing or not wait)
            return self._waiting.popleft() if self._waiting else None

    def _check(self, request: Request, fraction: float = 0) -> None:
        if request not in self._wanted:
            raise Cancelled

    def _report(self, request: Request, fraction: float) -> None:
        with self._changed:
            while request in self._wanted and self._must_wait():
                self._changed.wait(_PAUSE_POLL)
        self._check(request)
        self._on_event(Progressed(request, fraction))

    def _stage(self, job: Job, run: Callable[[], Result | None]) -> bool:
        """Whether the job goes on to its next stage."""
        try:
            self._check(job.request)
            result = run()
        except Cancelled:
            result = job.ended("cancelled")
        except Exception as error:  # whatever one file does, the batch goes on
            unforeseen = not isinstance(error, EnlargerError | OSError)
            logging.getLogger(__name__).info("%s failed: %s", job.request.source, explain(error), exc_info=unforeseen)
            result = job.ended("failed", explain(error))
        if result:
            job.close()
            with self._changed:
                self._wanted.discard(job.request)
            self._on_event(result)
        return result is None


@contextmanager
def running(requests: list[Request]) -> Iterator[Iterator[Event]]:
    """The events of a batch, for callers that would sooner loop than be called back. Leaving early cancels the rest."""
    events: queue.SimpleQueue[Event] = queue.SimpleQueue()

    def until_all_ended() -> Iterator[Event]:
        remaining = len(requests)
        while remaining:
            try:
                event = events.get(timeout=0.25)  # on Windows, Ctrl-C cannot break an endless wait
            except queue.Empty:
                continue
            remaining -= isinstance(event, Result)
            yield event

    worker = Worker(events.put)
    try:
        worker.submit(requests)
        yield until_all_ended()
    finally:
        worker.close()
