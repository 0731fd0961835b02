"""The navigator, a thumbnail of the whole picture with a frame around the part in view."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from enlarger.app.gui.text import tr
from enlarger.app.gui.viewer.camera import Camera
from enlarger.app.gui.viewer.scene import Patch
from enlarger.app.gui.widgets import checkerboard

_LARGEST, _SMALLEST, _MARGIN = QSize(128, 96), QSize(12, 12), 10


class Navigator(QWidget):
    pointed = Signal(QPointF)
    """Emits the clicked point, in pixels of the result."""

    def __init__(self, canvas: QWidget, camera: Camera) -> None:
        super().__init__(canvas, accessibleName=tr("Navigator"))
        self.setToolTip(tr("Click or drag to look at another part"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._canvas, self._camera = canvas, camera
        self._overview: Patch | None = None
        self._small = QImage()
        self.hide()

    def display(self, overview: Patch | None) -> None:
        """Update the navigator. It is visible only while part of the picture is out of view."""
        camera = self._camera
        self.setVisible(overview is not None and camera.visible() != camera.world.box)
        if overview and overview is not self._overview:
            self.resize(QSize(*camera.world).scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(_SMALLEST))
            self._small = overview.image.scaled(
                self.size() * self.devicePixelRatioF(), mode=Qt.TransformationMode.SmoothTransformation
            )
        self._overview = overview
        self.move(self._canvas.width() - self.width() - _MARGIN, self._canvas.height() - self.height() - _MARGIN)

    def frame(self) -> QRectF:
        world, (left, top, width, height) = self._camera.world, self._camera.visible()
        across, down = self.width() / world.width, self.height() / world.height
        return QRectF(left * across, top * down, max(3, width * across), max(3, height * down))

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, outside = QRectF(self.rect()), QPainterPath()
        outside.addRect(whole)
        outside.addRect(self.frame())
        with QPainter(self) as painter:
            painter.fillRect(whole, checkerboard())
            painter.drawImage(whole, self._small)
            painter.fillPath(outside, QColor(0, 0, 0, 110))
            painter.setPen(QColor(0, 0, 0, 200))
            painter.drawRect(whole.adjusted(0.5, 0.5, -0.5, -0.5))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor("white"), 1.5))
            painter.drawRect(self.frame().intersected(whole.adjusted(1, 1, -1, -1)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        world, point = self._camera.world, event.position()
        self.pointed.emit(QPointF(point.x() / self.width() * world.width, point.y() / self.height() * world.height))
