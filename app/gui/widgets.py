"""Small builders, so that layouts read as what they show."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from enlarger.app.gui.text import tr, worded
from enlarger.core.messages import Message

W = TypeVar("W", bound=QWidget)

STRETCH = None
Part = QWidget | QLayout | int | None
"""A number is that much space."""


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Always plain text, since so much of what is shown is users' own."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    return made


def button(text: str, on_click: Callable[[], object], role: str = "", tip: str = "") -> QPushButton:
    made = QPushButton(text, autoDefault=False)
    made.setProperty("role", role)
    made.setToolTip(tip)
    made.clicked.connect(lambda: on_click())
    return made


def named(widget: W, name: str) -> W:
    """For screen readers."""
    widget.setAccessibleName(name)
    return widget


def _filled(layout: QBoxLayout, parts: Iterable[Part], spacing: int, margin: int) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        elif part is STRETCH:
            layout.addStretch(1)
        else:
            layout.addSpacing(part)
    return layout


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def captioned(caption: str, field: QWidget, *beside: Part, tip: str = "") -> QBoxLayout:
    heading = label(caption, "heading")
    heading.setBuddy(field)
    field.setAccessibleName(caption)
    field.setToolTip(tip)
    return column(heading, row(field, *beside), spacing=4)


class Choices(QComboBox):
    def __init__(self, choices: Iterable[tuple[str, Any]] = ()) -> None:
        super().__init__()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(20)
        self.offer(choices)

    def offer(self, choices: Iterable[tuple[str, Any]]) -> None:
        current = self.currentData()
        self.clear()
        for text, value in choices:
            self.addItem(text, value)
        self.choose(current)

    def choose(self, value: Any) -> None:
        self.setCurrentIndex(next((index for index in range(self.count()) if self.itemData(index) == value), 0))


class Meter(QProgressBar):
    """Hidden while there is nothing to measure."""

    def __init__(self, name: str) -> None:
        super().__init__(maximum=1000, textVisible=False)
        self.setAccessibleName(name)
        self.hide()

    def display(self, fraction: float | None) -> None:
        self.setVisible(fraction is not None)
        self.setValue(round(1000 * (fraction or 0)))


def rgba_image(data: bytes, width: int, height: int) -> QImage:
    image = QImage(bytes(data), width, height, 4 * width, QImage.Format.Format_RGBA8888)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _message(parent: QWidget, text: str, detail: str) -> QMessageBox:
    box = QMessageBox(parent, text=text, informativeText=detail, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle("Enlarger")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def complain(parent: QWidget, problem: Message) -> None:
    box = _message(parent, worded(problem), tr("Help › Copy Log has the details for a bug report."))
    box.setIcon(QMessageBox.Icon.Warning)
    box.open()


def confirm(parent: QWidget, question: str, detail: str, yes: str, then: Callable[[], object]) -> None:
    box = _message(parent, question, detail)
    box.addButton(yes, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: then())
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.open()
