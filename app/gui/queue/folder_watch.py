"""Upscaling pictures as they arrive in the folders that were added."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.queue.batch import Batch
from enlarger.app.gui.queue.intake import Intake
from enlarger.app.gui.queue.queue_settings import QueueSettings
from enlarger.core.batch.events import Found, Result
from enlarger.core.progress import Progress

if TYPE_CHECKING:
    from enlarger.core.batch.watch import Watch

_MILLISECONDS_BETWEEN_LOOKS = 2000


class FolderWatch(QObject):
    failed = Signal(object)

    def __init__(self, bridge: Bridge, intake: Intake, batch: Batch, settings: QueueSettings) -> None:
        super().__init__()
        self._bridge, self._intake, self._batch, self._settings = bridge, intake, batch, settings
        self._folders: set[Path] = set()
        self._watch: Watch | None = None
        self._timer = QTimer(self, interval=_MILLISECONDS_BETWEEN_LOOKS)
        self._timer.timeout.connect(self._look)
        batch.picture_ended.connect(self._note)
        batch.items.modelReset.connect(self._rows_removed)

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
        self._bridge.files.drop(self)  # or a look that is under way would bring the old watch back
        self._watch = None

    def _rows_removed(self) -> None:
        """An emptied list forgets its folders, but the watch goes on until something else is added."""
        if not self._batch.items.all:
            self._folders.clear()

    def _look(self) -> None:
        earlier, folders, output = self._watch, sorted(self._folders), self._settings.common.folder

        def work(_: Progress) -> tuple["Watch", list[Found]]:
            from enlarger.core.batch.watch import Watch

            watch = earlier or Watch(folders, output)
            return watch, watch.look()

        def done(looked: tuple["Watch", list[Found]]) -> None:
            self._watch, found = looked
            if items := self._intake.add_found(found):
                self._batch.start(items, may_ask=False)  # a question would stop a watch that nobody attends

        if not self._bridge.files.busy and not self._batch.remaining:
            self._bridge.files.submit(self, work, done, self.failed.emit)

    def _note(self, result: Result) -> None:
        if self._watch:
            self._watch.note(result)
