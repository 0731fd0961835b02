"""The main button, and what takes its place while a batch runs."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from enlarger.app.gui import widgets
from enlarger.app.gui.queue.batch import Batch
from enlarger.app.gui.queue.item import Item
from enlarger.app.gui.text import side_by_side, tr
from enlarger.core.batch.estimate import duration


class RunControls(QWidget):
    start_asked = Signal()

    def __init__(self, batch: Batch) -> None:
        super().__init__()
        self._batch = batch
        self._problem = ""
        self.status = widgets.label(role="quiet", wrap=True)
        self._meter = widgets.Meter(tr("Batch progress"))
        self.start = widgets.button(
            "", self.start_asked.emit, "main", tr("Save a larger copy of every picture that is not yet done")
        )
        self.pause = widgets.button("", lambda: batch.pause(not batch.paused))
        self.cancel = widgets.button(tr("Cancel"), lambda: batch.cancel(batch.items.all))
        layout = widgets.column(self.status, self._meter, self.start, widgets.row(self.pause, self.cancel))
        layout.setContentsMargins(14, 10, 14, 14)
        self.setLayout(layout)
        batch.changed.connect(self._refresh)
        batch.items.rowsInserted.connect(self._refresh)
        batch.items.measured.connect(self._measured)
        self._refresh()

    def block(self, problem: str) -> None:
        """Until it is called with none."""
        if problem != self._problem:
            self._problem = problem
            self._refresh()

    def _measured(self, item: Item) -> None:
        if item.unreadable or item.impossible:
            self._refresh()

    def _refresh(self) -> None:
        batch, running = self._batch, bool(self._batch.remaining)
        self.start.setVisible(not running)
        self.pause.setText(tr("Resume") if batch.paused else tr("Pause"))
        self.pause.setVisible(running)
        self.cancel.setVisible(running)
        self._meter.display(batch.estimate.fraction if running else None)
        if not running:
            self._offer_start()
        blocked = self._problem and not running
        widgets.show_text(
            self.status, tr("Correct the setting that is marked in red.") if blocked else self._progress()
        )

    def _offer_start(self) -> None:
        items, due = self._batch.items.all, len(self._batch.due())
        if due and len(items) > 1:
            self.start.setText(tr("Upscale %Ln Picture(s)", "", due))
        elif items and all(item.is_finished for item in items):
            self.start.setText(tr("All Done"))
        else:
            self.start.setText(tr("Upscale"))
        self.start.setEnabled(bool(due) and not self._problem)

    def _progress(self) -> str:
        batch, counts = self._batch, self._batch.counts
        if batch.remaining:
            place = tr("{number:,} of {total:,}", number=counts.total() + 1, total=counts.total() + batch.remaining)
            left = batch.estimate.seconds_left
            if batch.paused:
                return side_by_side(place, tr("Paused"))
            return side_by_side(place, tr("About {time} left", time=duration(left)) if left else "")
        if not batch.items.all:
            return ""
        endings = {
            "done": tr("%Ln done", "", counts["done"]),
            "skipped": tr("%Ln already done", "", counts["skipped"]),
            "failed": tr("%Ln failed", "", counts["failed"]),
            "cancelled": tr("%Ln cancelled", "", counts["cancelled"]),
        }
        return side_by_side(*(text for status, text in endings.items() if counts[status]))
