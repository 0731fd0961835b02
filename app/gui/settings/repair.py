"""The Repair section: the damage that the inspector found, and sliders that start at the measured amounts."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from enlarger.app.gui import widgets
from enlarger.app.gui.fields import Slider
from enlarger.app.gui.settings.values import Changes
from enlarger.app.gui.text import join_with_dots, number, tr, tr_messages
from enlarger.core.models.cards import Card
from enlarger.core.request.options import Options

if TYPE_CHECKING:
    from enlarger.core.analysis.preview import Findings

_UNSET: Changes = {"deblur": None, "denoise": None, "deblock": None, "detail": None, "faces": None, "grain": 0.0}
_DRAGGING_MILLISECONDS = 150


class RepairSection(QWidget):
    edited = Signal(dict)

    def __init__(self) -> None:
        super().__init__()
        self._moved: Changes = {}
        self.found = widgets.label(wrap=True)
        self.note = widgets.label(role="quiet", wrap=True)
        self.reset = widgets.button(tr("As Measured"), self._reset, "link", tr("Go back to the measured amounts"))
        self.sliders: dict[str, Slider] = {}
        self._figures = {name: widgets.label(role="quiet") for name in _UNSET}
        grid = QGridLayout()
        grid.setVerticalSpacing(6)
        grid.setHorizontalSpacing(10)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(2, self.fontMetrics().horizontalAdvance("0.000"))
        for row, (name, (caption, tip)) in enumerate(_captions().items()):
            slider = widgets.named(Slider(), caption)
            self.sliders[name] = slider
            slider.setToolTip(tip)
            slider.valueChanged.connect(lambda value, name=name: self._slid(name, value))
            for column, part in enumerate((widgets.label(caption), slider, self._figures[name])):
                grid.addWidget(part, row, column)
        heading = widgets.row(widgets.label(tr("Repair"), "heading"), widgets.STRETCH, self.reset)
        heading.addStrut(self.reset.sizeHint().height())
        self.setLayout(widgets.column(heading, self.found, grid, self.note, spacing=4))
        self._dragging = QTimer(self, singleShot=True, interval=_DRAGGING_MILLISECONDS)
        self._dragging.timeout.connect(self.finish_dragging)

    def display(self, options: Options, card: Card | None, findings: "Findings | None") -> None:
        """Update the findings and the sliders. A `card` of None means that the model is automatic."""
        labels = map(tr_messages, findings.labels) if findings else [tr("Measuring…")]
        # Capitalise each label, because those that are also used inside sentences are translated in lower case.
        capitalised = (label[0].upper() + label[1:] for label in labels)
        self.found.setText(join_with_dots(*capitalised, _face_count(options, findings) if findings else ""))
        usable, starting = _usable_amounts(card, findings), _starting_amounts(card, findings)
        given = {name: getattr(options, name) for name in _UNSET if getattr(options, name) != _UNSET[name]}
        for name, slider in self.sliders.items():
            slider.setEnabled(name in usable)
            if name not in self._moved and not slider.isSliderDown():
                amount = given.get(name, starting.get(name, 0)) if name in usable else 0
                with QSignalBlocker(slider):
                    slider.setValue(round(100 * amount))
                self._show_figure(name, is_given=name in given)
        self.reset.setVisible(bool(given))
        some_are_grey = len(usable) < len(_UNSET)
        widgets.show_text(self.note, tr("This model does not use the grey sliders.") if some_are_grey else "")

    def finish_dragging(self) -> None:
        self._dragging.stop()
        moved, self._moved = self._moved, {}
        if moved:
            self.edited.emit(moved)

    def _slid(self, name: str, value: int) -> None:
        self._moved[name] = value / 100
        self._show_figure(name, is_given=True)
        self._dragging.start()

    def _reset(self) -> None:
        self._moved = dict(_UNSET)
        self.finish_dragging()

    def _show_figure(self, name: str, *, is_given: bool) -> None:
        slider, figure = self.sliders[name], self._figures[name]
        figure.setText(number(slider.value() / 100, ".2f") if slider.isEnabled() else "")
        widgets.set_role(figure, "heading" if is_given else "quiet")


def _face_count(options: Options, findings: "Findings") -> str:
    found = len(findings.faces)
    if excluded := sum(any(map(face.contains, options.skipped_points)) for face in findings.faces):
        return tr("%Ln face(s), {excluded} excluded", "", found, excluded=excluded)
    return tr("%Ln face(s)", "", found) if found else ""


def _usable_amounts(card: Card | None, findings: "Findings | None") -> set[str]:
    if findings and (card is None or card.controls):  # pixel art, for example, runs no network and has no controls
        return {"grain", *findings.controls}
    with_any_model = {"grain", "faces"} if findings is None or "faces" in findings.controls else {"grain"}
    return {*with_any_model, *card.controls} if card else set(_UNSET)


def _starting_amounts(card: Card | None, findings: "Findings | None") -> dict[str, float]:
    """Return the sliders' default positions.

    A model with a low-denoise variant defaults to full denoising. Grain is never measured, and defaults to 0.
    """
    if card and card.low_denoise_model:
        return {"denoise": 1.0}
    return findings.amounts | {"grain": 0.0} if findings else {}


def _captions() -> dict[str, tuple[str, str]]:
    return {
        "deblur": (tr("Deblur"), tr("Too little leaves edges soft, and too much gives them halos")),
        "denoise": (tr("Denoise"), tr("Too little enlarges the noise, and too much smooths skin and grass")),
        "deblock": (tr("Deblock"), tr("Too little leaves JPEG's squares, and too much fades fine patterns")),
        "detail": (tr("Detail"), tr("How much texture is put back. At 0, none is invented")),
        "faces": (tr("Faces"), tr("How strongly small or damaged faces are restored. Click a face to exclude it")),
        "grain": (tr("Grain"), tr("Fine grain hides the smoothness of a repaired picture")),
    }
