"""Watches the folders that were added to the queue, and upscales pictures as they arrive."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.queue.intake import Intake
from enlarger.app.gui.queue.queue_settings import QueueSettings
from enlarger.app.gui.queue.runner import QueueRunner
from enlarger.core.batch.events import Found, Result
from enlarger.core.progress import Progress

if TYPE_CHECKING:
    from enlarger.core.batch.watch import Watch

_POLL_MILLISECONDS = 2000


class FolderWatch(QObject):
    failed = Signal(object)

    def __init__(self, bridge: Bridge, intake: Intake, runner: QueueRunner, settings: QueueSettings) -> None:
        super().__init__()
        self._bridge, self._intake, self._runner, self._settings = bridge, intake, runner, settings
        self._folders: set[Path] = set()
        self._watch: Watch | None = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)
        runner.picture_ended.connect(self._picture_ended)
        runner.items.modelReset.connect(self._rows_removed)

    def add(self, paths: list[Path]) -> None:
        new = {path for path in paths if path.is_dir()} - self._folders
        if new or not self._folders:
            self._folders |= new
            self._start_over()

    def set_enabled(self, enabled: bool) -> None:
        self._start_over()
        if enabled:
            self._timer.start()
        else:
            self._timer.stop()

    def _start_over(self) -> None:
        self._bridge.files.drop(self)  # otherwise a running poll would restore the old watch
        self._watch = None

    def _rows_removed(self) -> None:
        """Forget the folders when the list is emptied. The current watch continues until something else is added."""
        if not self._runner.items.all:
            self._folders.clear()

    def _poll(self) -> None:
        earlier, folders, output = self._watch, sorted(self._folders), self._settings.common.folder

        def work(_: Progress) -> tuple["Watch", list[Found]]:
            from enlarger.core.batch.watch import Watch

            watch = earlier or Watch(folders, output)
            return watch, watch.poll()

        def done(looked: tuple["Watch", list[Found]]) -> None:
            self._watch, found = looked
            if items := self._intake.add_found(found):
                self._runner.start(items, may_ask=False)  # a question would block an unattended watch

        if not self._bridge.files.busy and not self._runner.remaining:
            self._bridge.files.submit(self, work, done, self.failed.emit)

    def _picture_ended(self, result: Result) -> None:
        if self._watch:
            self._watch.note(result)
