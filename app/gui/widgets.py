"""Small builders, so that layouts read as what they show."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QBrush, QIcon, QImage, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QVBoxLayout,
    QWidget,
)

from enlarger import resources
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


def icon(name: str) -> QIcon:
    return QIcon(str(resources.FOLDER / "icons" / f"{name}.svg"))


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)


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


class Elided(QLabel):
    """One line, which gives way when there is no room for it."""

    def __init__(self, role: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(self.rect(), self.alignment(), text)


class Scroller(QScrollArea):
    """Scrolls down, and is as wide as its contents need, however long their translation is."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._contents = holding(layout)
        self.setWidget(self._contents)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._contents.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width(), 20)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)


def _heeds_the_wheel(field: QWidget, event: QWheelEvent) -> bool:
    """Without the focus, the wheel is meant for the panel around it."""
    event.setAccepted(field.hasFocus())
    return field.hasFocus()


class Slider(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setMaximum(100)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if _heeds_the_wheel(self, event):
            super().wheelEvent(event)


class Number(QSpinBox):
    def __init__(self, least: int, most: int) -> None:
        super().__init__(minimum=least, maximum=most)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if _heeds_the_wheel(self, event):
            super().wheelEvent(event)


class Choices(QComboBox):
    def __init__(self, choices: Iterable[tuple[str, Any]] = ()) -> None:
        super().__init__()
        self._offered: list[tuple[str, Any]] = []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(20)
        self.offer(choices)

    def offer(self, choices: Iterable[tuple[str, Any]]) -> None:
        choices, current = list(choices), self.currentData()
        if choices != self._offered:
            self._offered = choices
            self.clear()
            for text, value in choices:
                self.addItem(text, value)
            self.choose(current)

    def choose(self, value: Any) -> None:
        self.setCurrentIndex(next((index for index in range(self.count()) if self.itemData(index) == value), 0))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 32)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if _heeds_the_wheel(self, event):
            super().wheelEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt cuts a long choice off in the middle of a letter."""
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


@cache
def checkerboard() -> QBrush:
    squares = QImage(bytes([255, 215, 0, 0, 215, 255, 0, 0]), 2, 2, 4, QImage.Format.Format_Grayscale8)
    return QBrush(squares.scaled(16, 16).convertToFormat(QImage.Format.Format_RGB32))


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
