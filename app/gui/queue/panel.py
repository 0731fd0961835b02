"""The queue on the left of the window."""

from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QUrl, Signal
from PySide6.QtGui import QColor, QDesktopServices, QKeySequence, QPainter, QPainterPath
from PySide6.QtWidgets import QListView, QMenu, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from enlarger.app.gui import theme, widgets
from enlarger.app.gui.queue.batch import Batch
from enlarger.app.gui.queue.items import Index, Item, Items
from enlarger.app.gui.text import as_tooltip, tr, worded
from enlarger.core.batch.events import Found
from enlarger.core.request import sizing

_ROW, _PICTURE = 60, 44
_REASONS_SHOWN = 30


class _Row(QStyledItemDelegate):
    def __init__(self, items: Items, parent: QWidget) -> None:
        super().__init__(parent)
        self._items = items

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, _ROW)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, colours, area = self._items.all[index.row()], theme.colours(), option.rect.adjusted(0, 1, 0, -1)
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillPath(_rounded(area, 8), QColor(colours.selected))
        frame = QRect(area.left() + 7, area.top() + 7, _PICTURE, _PICTURE)
        words = QRect(frame.right() + 10, frame.top() + 2, area.right() - frame.right() - 16, 20)
        metrics, middle = option.fontMetrics, Qt.AlignmentFlag.AlignVCenter
        painter.setPen(QColor(colours.text))
        painter.drawText(words, middle, metrics.elidedText(index.data(), Qt.TextElideMode.ElideMiddle, words.width()))
        words.translate(0, 20)
        if item.state == "working":
            bar = QRect(words.left(), words.center().y() - 2, words.width(), 5)
            painter.fillPath(_rounded(bar, 2), QColor(colours.line))
            painter.fillPath(
                _rounded(bar.adjusted(0, 0, -round(bar.width() * (1 - item.fraction)), 0), 2), QColor(colours.accent)
            )
        else:
            tones = {"failed": colours.bad, "done": colours.good, "skipped": colours.good}
            painter.setPen(QColor(tones.get(item.state, colours.quiet)))
            painter.drawText(
                words, middle, metrics.elidedText(self._status(item), Qt.TextElideMode.ElideRight, words.width())
            )
        painter.setClipPath(_rounded(frame, 5))
        painter.fillRect(frame, QColor(colours.line))
        if (picture := self._items.thumbnail(item)) is not None:
            painter.drawImage(frame, picture)
        painter.restore()

    def _status(self, item: Item) -> str:
        result = item.result
        if result and item.state in ("failed", "skipped"):
            return worded(*result.notes)
        options = result.request.options if result and item.state == "done" else item.options
        after = item.size and sizing.target(options.rule, item.size)
        words = {"done": tr("Done"), "waiting": tr("Waiting"), "cancelled": tr("Cancelled")}
        if item.state in words:
            return words[item.state] + (f" · {after}" if after else "")
        if item.unreadable:
            return worded(item.unreadable)
        return f"{item.size} → {after}" if after else ""


def _rounded(area: QRect, radius: int) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(area, radius, radius)
    return path


class QueuePanel(QWidget):
    current_changed = Signal(object)
    retry_asked = Signal(list)

    def __init__(self, batch: Batch, add_menu: QMenu) -> None:
        super().__init__()
        self._batch, self._items = batch, batch.items
        self._current: Item | None = None
        self.view = QListView(self, uniformItemSizes=True)
        self.view.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.view.setModel(self._items)
        self.view.setItemDelegate(_Row(self._items, self))
        self.view.setAccessibleName(tr("Pictures"))
        self.view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._show_menu)
        self.view.selectionModel().currentChanged.connect(self._refresh)
        self._heading, self.message = widgets.label(role="heading"), widgets.label(role="quiet", wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setMinimumWidth(1)
        add = widgets.button(tr("Add…"), lambda: None, "flat", tr("Add pictures or a folder"))
        add.setMenu(add_menu)
        clear = widgets.button(
            tr("Clear"), lambda: batch.remove(self._items.all), "flat", tr("Empty the list. No file is deleted.")
        )
        self.reveal = widgets.button(tr("Show in Folder"), self.show_in_folder)
        self.retry = widgets.button(tr("Try Again"), lambda: self.retry_asked.emit(self.selected()))
        self.menu = QMenu(tr("&Queue"), self)
        self.menu.addAction(tr("Upscale Selected"), lambda: self.retry_asked.emit(self.selected()))
        self.menu.addAction(tr("Cancel Selected"), lambda: batch.cancel(self.selected()))
        self.menu.addAction(tr("Show in Folder"), self.show_in_folder)
        self.menu.addAction(
            tr("Remove from List"), QKeySequence.StandardKey.Delete, lambda: batch.remove(self.selected())
        )
        header = widgets.row(6, self._heading, widgets.STRETCH, add, clear, spacing=0)
        self.left_out = widgets.label(role="quiet", wrap=True)
        self.left_out.hide()
        self._reasons: dict[Path, str] = {}
        batch.left_out.connect(self._tell_of)
        self._items.modelReset.connect(self._forget_left_out)
        self.setLayout(
            widgets.column(header, self.view, self.left_out, self.message, self.retry, self.reveal, margin=8)
        )
        batch.changed.connect(self._refresh)
        self._items.rowsInserted.connect(self._refresh)
        self._items.thumbnail_made.connect(self.view.viewport().update)

    def selected(self) -> list[Item]:
        spans = self.view.selectionModel().selection()
        return [
            item
            for index in range(spans.count())
            for item in self._items.all[spans.at(index).top() : spans.at(index).bottom() + 1]
        ]

    def select(self, item: Item) -> None:
        self.view.setCurrentIndex(self._items.index(item.row))

    def show_in_folder(self) -> None:
        if item := self._current:
            path = (item.result and item.result.output) or item.found.source
            QDesktopServices.openUrl(QUrl.fromLocalFile(path.parent))

    def _tell_of(self, left_out: list[Found]) -> None:
        self._reasons |= {found.source: worded(found.left_out) for found in left_out if found.left_out}
        count = len(self._reasons)
        self.left_out.setText(
            tr("1 file was left out.") if count == 1 else tr("{:,} files were left out.").format(count)
        )
        lines = [f"{path.name}: {reason}" for path, reason in self._reasons.items()]
        if count > _REASONS_SHOWN:
            lines[_REASONS_SHOWN:] = [tr("and {:,} more").format(count - _REASONS_SHOWN)]
        self.left_out.setToolTip(as_tooltip("\n".join(lines)))
        self.left_out.show()

    def _forget_left_out(self) -> None:
        if not self._items.all:
            self._reasons.clear()
            self.left_out.hide()

    def _show_menu(self, point: QPoint) -> None:
        self.menu.popup(self.view.mapToGlobal(point))

    def _refresh(self) -> None:
        items, index = self._items.all, self.view.currentIndex()
        if items and not index.isValid():
            self.select(items[min(self._current.row if self._current else 0, len(items) - 1)])
            return
        item = items[index.row()] if items else None
        self._heading.setText(tr("1 picture") if len(items) == 1 else tr("{:,} pictures").format(len(items)))
        result = item.result if item and not item.in_batch else None
        saved = tr("Saved as {}.").format(result.output.name) if result and result.output else ""
        self.message.setText(f"{saved} {worded(*result.notes)}".strip() if result else "")
        self.message.setVisible(bool(self.message.text()))
        self.reveal.setVisible(bool(saved))
        self.retry.setVisible(bool(result and result.status in ("failed", "cancelled")))
        self.view.viewport().update()
        if item is not self._current:
            self._current = item
            self.current_changed.emit(item)
