"""The one place where other threads meet Qt's."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from enlarger.core.batch.lane import Lane

if TYPE_CHECKING:
    from enlarger.core.batch.worker import Worker
    from enlarger.core.models.engines import Engines


class Bridge(QObject):
    batch_event = Signal(object)
    _call = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.paused = False
        self._call.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._closed = False
        self.files = Lane("files", self._call.emit)
        """Finding pictures, and preparing batches."""
        self.thumbnails = Lane("thumbnails", self._call.emit)
        self.viewing = Lane("viewing", self._call.emit)
        """Crops of originals, which must never wait for a network."""
        self.previews = Lane("previews", self._call.emit)
        self.analysis = Lane("analysis", self._call.emit)
        self.downloads = Lane("downloads", self._call.emit)

    def _run(self, call: Callable[[], None]) -> None:
        if not self._closed:
            call()

    @cached_property
    def engines(self) -> "Engines":
        """For the preview lane alone."""
        from enlarger.core.models.engines import Engines

        return Engines()

    @cached_property
    def worker(self) -> "Worker":
        """First asked for on a lane, since it brings torch."""
        from enlarger.core.batch.worker import Worker

        return Worker(
            lambda event: self._call.emit(lambda: self.batch_event.emit(event)),
            must_wait=lambda: self.paused or self.previews.busy or self.analysis.busy,
        )

    def close(self) -> None:
        self._closed = self.paused = True
        for lane in (self.files, self.thumbnails, self.viewing, self.previews, self.analysis, self.downloads):
            lane.close()
        if "worker" in vars(self):
            self.worker.close()
