"""Saving the preferences soon after each change, so that the queue also returns after a crash."""

import copy
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from enlarger.app.gui import preferences
from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.preferences import Preferences
from enlarger.app.gui.queue import stored
from enlarger.app.gui.queue.batch import Batch

_MILLISECONDS, _MILLISECONDS_IN_A_BATCH = 1500, 15_000
_TIMER_SLACK = 1.1
"""Qt may set a timer a little later than it was asked to."""


class Autosave(QObject):
    failed = Signal(object)

    def __init__(self, bridge: Bridge, batch: Batch, current_preferences: Callable[[], Preferences]) -> None:
        super().__init__()
        self._bridge, self._batch, self._current_preferences = bridge, batch, current_preferences
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._save_in_background)
        batch.items.rowsInserted.connect(self.save_soon)
        batch.changed.connect(self.save_soon)

    def save_soon(self) -> None:
        """A save that is due sooner is not put off."""
        delay = _MILLISECONDS_IN_A_BATCH if self._batch.remaining else _MILLISECONDS
        if not self._timer.isActive() or self._timer.remainingTime() > _TIMER_SLACK * delay:
            self._timer.start(delay)

    def save_now(self) -> None:
        self._timer.stop()
        _save(self._current_preferences(), stored.snapshots(self._batch.items.all))

    def _save_in_background(self) -> None:
        """Copying is quick, but saving a long queue is not."""
        copied, rows = copy.copy(self._current_preferences()), stored.snapshots(self._batch.items.all)
        self._bridge.files.submit("save", lambda _: _save(copied, rows), lambda _: None, self.failed.emit)


def _save(current: Preferences, rows: list[stored.Snapshot]) -> None:
    preferences.save(stored.with_queue(current, rows))
