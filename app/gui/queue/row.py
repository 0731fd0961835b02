"""Paints one row of the queue's list."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from enlarger.app.gui import theme, widgets
from enlarger.app.gui.models import Models
from enlarger.app.gui.queue import row_text
from enlarger.app.gui.queue.items import Index, Items
from enlarger.app.gui.text import tr

_PICTURE, _PADDING, _LEADING = 48, 7, 2


class RowDelegate(QStyledItemDelegate):
    def __init__(self, items: Items, models: Models, parent: QWidget) -> None:
        super().__init__(parent)
        self._items, self._models = items, models

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, max(_PICTURE, 3 * (option.fontMetrics.height() + _LEADING)) + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, colours, area = self._items.all[index.row()], theme.colours(), option.rect.adjusted(0, 1, 0, -1)
        metrics = option.fontMetrics

        def write(text: str, line: QRect, colour: str, elide: Qt.TextElideMode = Qt.TextElideMode.ElideRight) -> None:
            painter.setPen(QColor(colour))
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, metrics.elidedText(text, elide, line.width()))

        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillPath(_rounded(area, 8), QColor(colours.selected))
        frame = QRect(area.left() + _PADDING, area.center().y() - _PICTURE // 2 + 1, _PICTURE, _PICTURE)
        height = metrics.height() + _LEADING
        top = area.center().y() - 3 * height // 2 + 1
        first, second, third = (
            QRect(frame.right() + 10, top + line * height, area.right() - frame.right() - 16, height)
            for line in range(3)
        )
        if item.is_custom:
            first.setRight(_paint_badge(painter, tr("Custom"), first, metrics, colours).left() - 6)
        write(item.found.source.name, first, colours.text, Qt.TextElideMode.ElideMiddle)
        if item.state == "working":
            _paint_progress(painter, item.fraction, second, colours)
        else:
            text, tone = row_text.status(item)
            write(text, second, getattr(colours, tone))
        if not item.unreadable:
            write(row_text.model(item, self._models), third, colours.quiet)
        painter.setClipPath(_rounded(frame, 5))
        picture = self._items.thumbnail(item)
        if picture is None or picture.isNull():
            painter.fillRect(frame, QColor(colours.line))
        else:
            painter.fillRect(frame, widgets.checkerboard())
            painter.drawImage(frame, picture)
        painter.restore()


def _paint_badge(painter: QPainter, text: str, line: QRect, metrics: QFontMetrics, colours: theme.Colours) -> QRect:
    badge = QRect(0, line.top() + 1, round(0.85 * metrics.horizontalAdvance(text)) + 12, line.height() - 2)
    badge.moveRight(line.right())
    painter.save()
    painter.fillPath(_rounded(badge, badge.height() // 2), QColor(colours.accent))
    font = painter.font()
    font.setPointSizeF(0.85 * font.pointSizeF())
    painter.setFont(font)
    painter.setPen(QColor("white"))
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()
    return badge


def _paint_progress(painter: QPainter, fraction: float, line: QRect, colours: theme.Colours) -> None:
    bar = QRect(line.left(), line.center().y() - 1, line.width(), 5)
    painter.fillPath(_rounded(bar, 2), QColor(colours.line))
    bar.setWidth(round(bar.width() * fraction))
    painter.fillPath(_rounded(bar, 2), QColor(colours.accent))


def _rounded(area: QRect, radius: int) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(area, radius, radius)
    return path
