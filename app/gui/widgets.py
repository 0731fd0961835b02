"""Small widgets, and helpers that build layouts in few lines."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QBrush, QDropEvent, QIcon, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from enlarger import resources

W = TypeVar("W", bound=QWidget)

STRETCH = None
Part = QWidget | QLayout | int | None
"""An item in a layout. A number adds that much space, and `STRETCH` adds stretchable space."""


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Create a label that never interprets HTML, because labels often show users' own text. `role` selects a style."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    return made


def button(text: str, on_click: Callable[[], object], role: str = "", tip: str = "") -> QPushButton:
    made = QPushButton(text, autoDefault=False)
    made.setProperty("role", role)
    made.setToolTip(tip)
    made.clicked.connect(lambda: on_click())
    return made


def check_box(text: str, tip: str) -> QCheckBox:
    made = QCheckBox(text)
    made.setToolTip(tip)
    return made


def icon(name: str) -> QIcon:
    return QIcon(str(resources.FOLDER / "icons" / f"{name}.svg"))


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)
        QWidget.update(widget)  # in PySide 6.8, an item view's own `update` requires an index


def show_text(label: QLabel, text: str) -> None:
    """Set a label's text, and hide the label if the text is empty."""
    label.setText(text)
    label.setVisible(bool(text))


def named(widget: W, name: str) -> W:
    """Give a widget a name for screen readers, and return the widget."""
    widget.setAccessibleName(name)
    return widget


def accept_as_copy(event: QDropEvent) -> None:
    """Accept a drop as a copy. If it were accepted as a move, the file manager would delete the originals."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()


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


def as_widget(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def captioned(caption: str, field: QWidget, *beside: Part, tip: str = "") -> QBoxLayout:
    heading = label(caption, "heading")
    heading.setBuddy(field)
    field.setAccessibleName(caption)
    field.setToolTip(tip)
    return column(heading, row(field, *beside), spacing=4)


class ElidedLabel(QLabel):
    """A one-line label that is shortened with an ellipsis when there is not enough room."""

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


class ScrollArea(QScrollArea):
    """A vertical scroll area that is as wide as its contents need, however long their translation is."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._contents = as_widget(layout)
        self.setWidget(self._contents)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._contents.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width(), 20)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)


class ProgressBar(QProgressBar):
    """A progress bar that is hidden while its fraction is None."""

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
