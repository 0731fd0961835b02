"""Sliders, spin boxes and combo boxes that respond to the mouse wheel only while they have the focus."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QSlider, QSpinBox, QStyle, QStyleOptionComboBox, QWidget


def _accepts_wheel(field: QWidget, event: QWheelEvent) -> bool:
    """Accept the event only if the field has the focus. Otherwise the wheel scrolls the surrounding panel."""
    event.setAccepted(field.hasFocus())
    return field.hasFocus()


class Slider(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setMaximum(100)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if _accepts_wheel(self, event):
            super().wheelEvent(event)


class SpinBox(QSpinBox):
    def __init__(self, minimum: int, maximum: int) -> None:
        super().__init__(minimum=minimum, maximum=maximum)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if _accepts_wheel(self, event):
            super().wheelEvent(event)


class ComboBox(QComboBox):
    def __init__(self, choices: Iterable[tuple[str, Any]] = ()) -> None:
        super().__init__()
        self._offered: list[tuple[str, Any]] = []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(20)
        self.offer(choices)

    def offer(self, choices: Iterable[tuple[str, Any]]) -> None:
        """Replace the entries with these pairs of text and value, keeping the current value if possible."""
        choices, current = list(choices), self.currentData()
        if choices != self._offered:
            self._offered = choices
            self.clear()
            for text, value in choices:
                self.addItem(text, value)
            self.choose(current)

    def choose(self, value: Any) -> None:
        """Select the entry with this value, or the first entry if there is none."""
        self.setCurrentIndex(next((index for index in range(self.count()) if self.itemData(index) == value), 0))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 32)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if _accepts_wheel(self, event):
            super().wheelEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Elide a long entry, which Qt would cut off in the middle of a letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        room = self.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        text = self.currentText() or self.placeholderText()
        option.currentText = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width() - 2)
        with QPainter(self) as painter:
            self.style().drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option, painter, self)
            self.style().drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option, painter, self)
