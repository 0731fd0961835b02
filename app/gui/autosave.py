"""Saves the preferences soon after each change, so that the queue is restored even after a crash."""

import copy
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from enlarger.app.gui import preferences
from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.preferences import Preferences
from enlarger.app.gui.queue import stored
from enlarger.app.gui.queue.runner import QueueRunner

_DELAY_MILLISECONDS, _BATCH_DELAY_MILLISECONDS = 1500, 15_000
_TIMER_SLACK = 1.1
"""Qt's timers are coarse, so the remaining time may be slightly longer than the interval that was set."""


class Autosave(QObject):
    failed = Signal(object)

    def __init__(self, bridge: Bridge, runner: QueueRunner, current_preferences: Callable[[], Preferences]) -> None:
        super().__init__()
        self._bridge, self._runner, self._current_preferences = bridge, runner, current_preferences
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._save_in_background)
        runner.items.rowsInserted.connect(self.save_soon)
        runner.changed.connect(self.save_soon)

    def save_soon(self) -> None:
        """Schedule a save, unless one is already scheduled for an earlier time."""
        delay = _BATCH_DELAY_MILLISECONDS if self._runner.remaining else _DELAY_MILLISECONDS
        if not self._timer.isActive() or self._timer.remainingTime() > _TIMER_SLACK * delay:
            self._timer.start(delay)

    def save_now(self) -> None:
        self._timer.stop()
        _save(self._current_preferences(), stored.snapshots(self._runner.items.all))

    def _save_in_background(self) -> None:
        """Copy the state here, which is quick, and write it on another thread, which is slow for a long queue."""
        copied, rows = copy.copy(self._current_preferences()), stored.snapshots(self._runner.items.all)
        self._bridge.files.submit("save", lambda _: _save(copied, rows), lambda _: None, self.failed.emit)


def _save(current: Preferences, rows: list[stored.Snapshot]) -> None:
    preferences.save(stored.with_queue(current, rows))
