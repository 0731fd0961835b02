"""Choosing a result's size, in any of the ways that the command line has."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from enlarger.app.gui import widgets
from enlarger.app.gui.text import tr
from enlarger.core.request import sizing
from enlarger.core.request.options import DEFAULT_SCALE, Options

_COMMON_SCALES = ("2", "3", "4")
_EXAMPLES = {"scale": "1.5", "width": "3000", "height": "2000", "fit": "2000", "print": "60x40cm"}


class SizeField(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        others = {
            "scale": tr("Another factor"),
            "width": tr("Width in pixels"),
            "height": tr("Height in pixels"),
            "fit": tr("Fit within pixels"),
            "print": tr("Print size"),
        }
        common = [(tr("{}× larger").format(scale), scale) for scale in _COMMON_SCALES]
        self.way = widgets.Choices([*common, *((text, key) for key, text in others.items())])
        self.value = widgets.named(QLineEdit(), tr("Size value"))
        self.value.setMaximumWidth(88)
        self.setLayout(widgets.captioned(tr("Size"), self.way, self.value, tip=tr("A picture is never stretched")))
        self.way.activated.connect(self._way_chosen)
        self.value.editingFinished.connect(self.edited)

    def display(self, options: Options) -> None:
        values = {key: getattr(options, key) for key in _EXAMPLES} | {"scale": f"{options.scale or DEFAULT_SCALE:g}"}
        key = next(key for key in reversed(values) if values[key])
        common = key == "scale" and values[key] in _COMMON_SCALES
        self.way.choose(values[key] if common else key)
        self.value.setText(str(values[key]))
        self.value.setVisible(not common)

    def read(self) -> dict[str, Any]:
        key, text = self.way.currentData(), self.value.text()
        if key in _COMMON_SCALES:
            return {"scale": float(key)}
        if key in ("fit", "print"):
            return {key: text.strip() or _EXAMPLES[key]}
        return {key: sizing.number(text) if key == "scale" else round(sizing.number(text))}

    def finish_typing(self) -> None:
        """So that a size that is still being typed counts."""
        if not self.value.isHidden():
            self.edited.emit()

    def _way_chosen(self) -> None:
        self.value.setText(_EXAMPLES.get(self.way.currentData(), ""))
        self.value.setVisible(bool(self.value.text()))
        self.edited.emit()
