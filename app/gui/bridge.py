"""Runs work on background threads, and delivers the results on Qt's thread."""

from collections.abc import Callable
from concurrent import futures
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from enlarger.core.engine import compute
from enlarger.core.tasks.lane import Lane
from enlarger.core.tasks.thread import Priority, TaskThread

if TYPE_CHECKING:
    from enlarger.core.batch.worker import Worker

_SECONDS_TO_STOP = 1


class Bridge(QObject):
    """Owns the window's background threads, and a `Lane` for each kind of work."""

    batch_event = Signal(object)
    _call = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._call.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self.paused = self._closed = False
        self._worker: Worker | None = None
        self._lanes: list[Lane] = []
        names = "files", "thumbnails", "viewing", "reviewing", "downloads", "devices"
        self._threads = {name: TaskThread(name) for name in names}
        self.files = self._lane(self._threads["files"])  # finds pictures, prepares batches and saves the queue
        self.checks = self._lane(self._threads["files"], Priority.BATCH)  # has a lower priority than `files`
        self.thumbnails = self._lane(self._threads["thumbnails"])
        self.viewing = self._lane(self._threads["viewing"])  # crops originals, which must never wait
        self.reviewing = self._lane(self._threads["reviewing"])  # decodes saved results, which may be large
        self.downloads = self._lane(self._threads["downloads"])
        self.devices = self._lane(self._threads["devices"])
        self.previews = self._lane(compute.thread())
        self.analysis = self._lane(compute.thread(), Priority.ANALYSIS)

    @property
    def busy(self) -> bool:
        return any(lane.busy for lane in self._lanes)

    @property
    def worker(self) -> "Worker":
        from enlarger.core.batch.worker import Worker  # imports torch, so a background task imports it first

        if self._worker is None:
            self._worker = Worker(lambda event: self._call.emit(lambda: self.batch_event.emit(event)))
        return self._worker

    def pause(self, paused: bool) -> None:
        self.paused = paused
        compute.thread().pause_batches(paused)

    def close(self) -> None:
        """Stop all background work.

        Work that cannot be interrupted, such as a stalled download, is abandoned and keeps the bridge `busy`.
        """
        self._closed = True
        ending = [outcome for lane in self._lanes for outcome in lane.drop_all()]
        if self._worker:
            self._worker.close()
        self.pause(False)
        for thread in self._threads.values():
            thread.close()
        futures.wait(ending, _SECONDS_TO_STOP)

    def _lane(self, thread: TaskThread, priority: Priority = Priority.PREVIEW) -> Lane:
        lane = Lane(thread, self._call.emit, priority)
        self._lanes.append(lane)
        return lane

    def _run(self, call: Callable[[], None]) -> None:
        if not self._closed:
            call()
