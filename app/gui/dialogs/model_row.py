"""Paints one row of the model browser's list."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from enlarger.app.gui import theme
from enlarger.app.gui.queue.items import Index

SECOND_LINE = Qt.ItemDataRole.AccessibleDescriptionRole


class ModelRowDelegate(QStyledItemDelegate):
    """Paints a model's purpose, with the model's name below it."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 10)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, metrics = theme.colours(), option.fontMetrics
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.selected))
            painter.drawRoundedRect(option.rect, 6, 6)
        line = option.rect.adjusted(8, 5, -8, 0)
        if icon := index.data(Qt.ItemDataRole.DecorationRole):
            icon.paint(painter, QRect(line.right() - 16, option.rect.center().y() - 8, 16, 16))
            line.setRight(line.right() - 20)
        for text, colour in ((index.data(), colours.text), (index.data(SECOND_LINE), colours.quiet)):
            painter.setPen(QColor(colour))
            painter.drawText(line, 0, metrics.elidedText(text, Qt.TextElideMode.ElideRight, line.width()))
            line.translate(0, metrics.height())
        painter.restore()
