"""Keeps an estimate of how long the main button's run would take, while it includes Best quality."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.models import Models
from enlarger.app.gui.queue.runner import QueueRunner
from enlarger.app.gui.text import tr
from enlarger.core.batch.estimate import duration
from enlarger.core.progress import Progress

if TYPE_CHECKING:
    from enlarger.core.analysis.forecast import Job, Workload

_SETTLE_MILLISECONDS = 100


class Forecast(QObject):
    changed = Signal()

    def __init__(self, bridge: Bridge, runner: QueueRunner, models: Models) -> None:
        super().__init__(runner)
        self._lane, self._runner, self._models = bridge.analysis, runner, models
        self.text = ""
        self._jobs: list[Job] = []
        self._speeds: dict[Workload, float] = {}
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settled.timeout.connect(self._estimate)
        for signal in (runner.changed, runner.items.rowsInserted, models.changed):
            signal.connect(self.refresh)

    def refresh(self) -> None:
        if self._runner.remaining:  # timing a model would hold up the run
            self._estimate()
        else:
            self._settled.start()

    def _estimate(self) -> None:
        due = [] if self._runner.remaining else self._runner.due()
        is_slow = any(map(self._models.runs_two_networks, {item.settings.options.model for item in due}))
        jobs = [(item.found.source, item.settings.options, item.inspection) for item in due] if is_slow else []
        if jobs == self._jobs:
            return
        self._jobs = jobs

        def work(progress: Progress) -> float:
            from enlarger.core.analysis import forecast

            return forecast.seconds(jobs, self._speeds, progress)

        def done(seconds: float) -> None:
            self._show(tr("Estimated time: {time}", time=duration(seconds)))

        if jobs:
            self._show(self.text or tr("Estimating the time…"))
            self._lane.submit(self, work, done, lambda _: self._show(""))
        else:
            self._lane.drop(self)
            self._show("")

    def _show(self, text: str) -> None:
        self.text = text
        self.changed.emit()
