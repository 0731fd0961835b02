"""The main button, and what takes its place while a batch runs."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from enlarger.app.gui import widgets
from enlarger.app.gui.queue.batch import Batch
from enlarger.app.gui.text import tr, worded
from enlarger.core.batch.estimate import duration


class RunControls(QWidget):
    start_asked = Signal()

    def __init__(self, batch: Batch) -> None:
        super().__init__()
        self._batch = batch
        self.status = widgets.label(role="quiet", wrap=True)
        self._meter = widgets.Meter(tr("Batch progress"))
        self.start = widgets.button(
            "", self.start_asked.emit, "main", tr("Save a larger copy of every picture in the list")
        )
        self.pause = widgets.button("", lambda: batch.pause(not batch.paused))
        self.cancel = widgets.button(tr("Cancel"), lambda: batch.cancel(batch.items.all))
        self.setLayout(
            widgets.column(self.status, self._meter, self.start, widgets.row(self.pause, self.cancel), margin=14)
        )
        batch.changed.connect(self._refresh)
        batch.items.rowsInserted.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        batch, count = self._batch, len(self._batch.items.all)
        running, ended = bool(batch.remaining), batch.counts.total()
        self.start.setText(tr("Upscale {:,} Pictures").format(count) if count > 1 else tr("Upscale"))
        self.start.setEnabled(bool(count))
        self.start.setVisible(not running)
        self.pause.setText(tr("Resume") if batch.paused else tr("Pause"))
        self.pause.setVisible(running)
        self.cancel.setVisible(running)
        self._meter.display(batch.estimate.fraction if running else None)
        if running:
            left = batch.estimate.seconds_left
            parts = [tr("{:,} of {:,}").format(ended + 1, ended + batch.remaining)]
            if batch.paused:
                parts.append(tr("paused"))
            elif left:
                parts.append(tr("about {} left").format(worded(duration(left))))
        else:
            words = {
                "done": tr("{:,} done"),
                "skipped": tr("{:,} already done"),
                "failed": tr("{:,} failed"),
                "cancelled": tr("{:,} cancelled"),
            }
            parts = [
                text.format(batch.counts[status]) for status, text in words.items() if batch.counts[status] and count
            ]
        self.status.setText(" · ".join(parts))
        self.status.setVisible(bool(parts))
