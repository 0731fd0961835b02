"""Using the window as a person does."""

import numpy as np
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QMessageBox

PATIENCE = 120_000


def array_of(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3]


class Driver:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot
        self.canvas = window.viewer.canvas

    @property
    def states(self):
        return {item.found.source.name: item.state for item in self.window.batch.items.all}

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def settle(self):
        bridge = self.window.bridge
        lanes = bridge.files, bridge.viewing, bridge.previews, bridge.thumbnails
        for _ in range(3):
            self.until(lambda: not any(lane.busy for lane in lanes))
            self.qtbot.wait(60)

    def drop(self, *paths, on=None):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        facts = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        enter = QDragEnterEvent(QPointF(50, 50), *facts)
        QApplication.sendEvent(on or self.window, enter)
        assert enter.isAccepted()
        QApplication.sendEvent(on or self.window, QDropEvent(QPointF(50, 50), *facts))
        self.settle()

    def click(self, widget):
        assert widget.isVisible()
        assert widget.isEnabled()
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)

    def pick(self, choices, text):
        index = choices.findText(text)
        assert index >= 0
        choices.setCurrentIndex(index)
        choices.activated.emit(index)

    def menu(self, text):
        next(action for action in self.window.findChildren(QAction) if action.text().replace("&", "") == text).trigger()

    def answer(self, button):
        """Wait for a message, press one of its buttons, and return what it said."""
        self.until(lambda: any(box.isVisible() for box in self.window.findChildren(QMessageBox)))
        box = next(box for box in self.window.findChildren(QMessageBox) if box.isVisible())
        said = f"{box.text()} {box.informativeText()}"
        next(each for each in box.buttons() if each.text().replace("&", "") == button).click()
        return said

    def upscale(self):
        self.click(self.window.controls.start)
        self.until(lambda: not self.window.batch.remaining)
