"""Paints rings around faces, on a transparent layer over the canvas."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from enlarger.app.gui.viewer import pill
from enlarger.app.gui.viewer.canvas import ViewerCanvas

_LINE, _SHADOW = QColor(255, 255, 255, 220), QColor(0, 0, 0, 80)
_BADGE_RADIUS, _DASH, _MARGIN = 10, 8, 10


class Mark(NamedTuple):
    ring: QRectF
    """In pixels of the result."""
    is_excluded: bool
    hint: str = ""


class FaceMarks(QWidget):
    def __init__(self, canvas: ViewerCanvas) -> None:
        super().__init__(canvas)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.lower()  # under the navigator
        self._canvas = canvas
        self.marks: list[Mark] = []
        self._hinted_pane = 0

    def display(self, marks: list[Mark], hinted_pane: int) -> None:
        """Every pane shows the rings, and one of them shows the hint."""
        self.marks, self._hinted_pane = marks, hinted_pane
        self.resize(self._canvas.size())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        cells = self._canvas.cells()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cell in (cell for index, cell in enumerate(cells) if cell not in cells[:index]):
                painter.setClipRect(cell)
                for mark in self.marks:
                    ring = self._canvas.camera.to_viewport(mark.ring).translated(cell.topLeft())
                    _paint_ring(painter, ring, is_excluded=mark.is_excluded)
                    if mark.hint and cell == cells[self._hinted_pane % len(cells)]:
                        self._paint_hint(painter, mark.hint, ring, cell)

    def _paint_hint(self, painter: QPainter, text: str, ring: QRectF, cell: QRectF) -> None:
        """The hint goes under the ring, or above it if there is no room, and always stays in the pane."""
        size, room = pill.size_of(painter, text, cell.width()), cell.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        left = max(room.left(), min(ring.center().x() - size.width() / 2, room.right() - size.width()))
        area, navigator = QRectF(QPointF(left, ring.bottom() + _MARGIN), size), self._canvas.navigator
        if area.bottom() > room.bottom() or (navigator.isVisible() and area.intersects(navigator.geometry())):
            area.moveTop(max(room.top(), ring.top() - _MARGIN - size.height()))
        pill.paint(painter, QRectF(area.toRect()), text)


def _paint_ring(painter: QPainter, ring: QRectF, *, is_excluded: bool) -> None:
    """A light line on a dark one shows on any picture."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((_SHADOW, 3.5), (_LINE, 1.5)):
        pen = QPen(colour, width, c=Qt.PenCapStyle.RoundCap)
        if is_excluded:
            pen.setDashPattern([_DASH / width] * 2)
        painter.setPen(pen)
        painter.drawEllipse(ring)
    if is_excluded:
        _paint_badge(painter, ring.center() + QPointF(ring.width(), -ring.height()) / 8**0.5)


def _paint_badge(painter: QPainter, centre: QPointF) -> None:
    """A circle with a slash."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(pill.DARK)
    painter.drawEllipse(centre, _BADGE_RADIUS, _BADGE_RADIUS)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor("white"), 1.5))
    painter.drawEllipse(centre, 5.5, 5.5)
    painter.drawLine(centre - QPointF(3.5, 3.5), centre + QPointF(3.5, 3.5))
