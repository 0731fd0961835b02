"""Keeps the window and its dialogs within the screen."""

from PySide6.QtCore import QMargins, QRect, QSize, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

_FRAME = QMargins(4, 32, 4, 4)
"""An estimate of the window manager's frame, whose real size is unknown until the window is shown."""


def available_area(widget: QWidget) -> QRect:
    """Return the area of the screen that a window's contents can use."""
    return widget.screen().availableGeometry().marginsRemoved(_FRAME)


def keep_on_screen(window: QWidget) -> None:
    if window.isMaximized() or window.isFullScreen():
        return
    area, place = available_area(window), window.geometry()
    place.setSize(place.size().boundedTo(area.size()).expandedTo(window.minimumSize()))
    place.moveLeft(max(area.left(), min(place.left(), area.right() + 1 - place.width())))
    place.moveTop(max(area.top(), min(place.top(), area.bottom() + 1 - place.height())))
    if place != window.geometry():
        window.setGeometry(place)


class Dialog(QDialog):
    """A dialog that stays within the screen."""

    def __init__(self, parent: QWidget, title: str, size: QSize | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        if size:
            self.resize(size.boundedTo(available_area(self).size()))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        keep_on_screen(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not event.spontaneous():  # its contents have grown
            QTimer.singleShot(0, self, lambda: keep_on_screen(self))

    def present(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()

    def refit(self) -> None:
        """Resize the dialog to fit its changed contents, keeping its centre in place."""
        if layout := self.layout():
            layout.activate()
        place = QRect(self.geometry().topLeft(), self.sizeHint())
        place.moveCenter(self.geometry().center())
        if self.isVisible():
            self.setGeometry(place)
            keep_on_screen(self)
        else:
            self.resize(place.size().boundedTo(available_area(self).size()))
