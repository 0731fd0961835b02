"""Every model's card, in plain words."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QFormLayout, QListWidget, QWidget

from enlarger.app.gui import files, widgets
from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.models import SUFFIXES, Models, is_here, missing_recommended
from enlarger.app.gui.preferences import Preferences
from enlarger.app.gui.text import megabytes, tr, worded
from enlarger.core.batch.estimate import duration
from enlarger.core.models import choice, library
from enlarger.core.models.cards import Card
from enlarger.core.progress import Progress


class ModelsDialog(QDialog):
    def __init__(self, parent: QWidget, bridge: Bridge, preferences: Preferences, models: Models) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Models"))
        self.setAcceptDrops(True)
        self.resize(780, 540)
        self._bridge, self._speeds, self._models = bridge, preferences.speeds, models
        self.list = widgets.named(QListWidget(), tr("Models"))
        self.list.setMaximumWidth(230)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._name, self._purpose = widgets.label(role="title", wrap=True), widgets.label(wrap=True)
        captions = {
            "speed": tr("Speed here"),
            "scales": tr("Enlarges"),
            "score": tr("Score"),
            "size": tr("Size"),
            "licence": tr("Licence"),
            "credit": tr("Made by"),
            "data": tr("Trained on"),
        }
        self.facts = {key: widgets.label(wrap=True) for key in captions}
        self._form = QFormLayout(horizontalSpacing=18, verticalSpacing=10)
        for key, caption in captions.items():
            self._form.addRow(widgets.label(caption, "quiet"), self.facts[key])
        self.download = widgets.button("", self._download, "main")
        self.remove = widgets.button(tr("Remove"), self._remove)
        meter = widgets.Meter(tr("Download progress"))
        actions = widgets.row(self.download, self.remove, widgets.STRETCH)
        card = widgets.column(self._name, self._purpose, 6, self._form, 6, actions, meter, widgets.STRETCH, spacing=10)
        add = widgets.button(tr("Add from File…"), self._add)
        hint = widgets.label(tr("or drop one here"), "quiet")
        self.recommended = widgets.button("", lambda: models.fetch_recommended(self))
        self.recommended.setToolTip(", ".join(card.name for card in library.recommended()))
        footer = widgets.row(add, hint, widgets.STRETCH, self.recommended, widgets.button(tr("Close"), self.accept))
        self.setLayout(widgets.column(widgets.row(self.list, card, spacing=22), footer, spacing=14, margin=18))
        self.list.currentRowChanged.connect(self._describe)
        models.changed.connect(self._list)
        models.added.connect(self.select)
        models.downloading.connect(meter.display)
        self._list()

    @property
    def _card(self) -> Card:
        return self._models.cards[max(0, self.list.currentRow())]

    def select(self, id: str) -> None:
        self.list.setCurrentRow([card.id for card in self._models.cards].index(id))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(files.local_paths(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        for path in files.local_paths(event.mimeData()):
            self._models.add(self, path)

    def _list(self) -> None:
        row = min(max(0, self.list.currentRow()), len(self._models.cards) - 1)
        self.list.blockSignals(True)
        self.list.clear()
        self.list.blockSignals(False)
        for card in self._models.cards:
            self.list.addItem(card.name if is_here(card) else f"{card.name}  ↓")
        self.list.setCurrentRow(row)
        size = sum(weights.bytes for weights in missing_recommended())
        self.recommended.setText(tr("Get Recommended Models ({})").format(megabytes(size)))
        self.recommended.setVisible(size > 0)

    def _describe(self) -> None:
        card, needed = self._card, choice.missing(self._card, None)
        self._name.setText(card.name)
        self._purpose.setText(card.purpose or tr("A {} network that you added.").format(card.architecture))
        largest, size = card.at(card.scales[-1]), sum(weights.bytes for weights in card.weights)
        score = tr("{:.2f} dB on Set5 at {}×, measured by {}")
        facts = {
            "speed": self._speed(card),
            "scales": ", ".join(f"{scale}×" for scale in card.scales),
            "score": score.format(largest.scores["Set5"][0], largest.scale, largest.scored_by)
            if largest.scores
            else "",
            "size": megabytes(size) if size else "",
            "licence": card.licence,
            "credit": card.credit,
            "data": card.data,
        }
        for key, text in facts.items():
            self.facts[key].setText(text)
            self._form.setRowVisible(self.facts[key], bool(text))
        self.download.setText(tr("Download {}").format(megabytes(sum(weights.bytes for weights in needed))))
        self.download.setVisible(bool(needed))
        self.remove.setVisible(bool(library.removable(card)))

    def _speed(self, card: Card) -> str:
        if not is_here(card):
            return ""
        if card.id in self._speeds:
            return tr("About {} for a 12-megapixel photo").format(worded(duration(12 * self._speeds[card.id])))

        def work(progress: Progress) -> float:
            from enlarger.core.analysis.speed import seconds_a_megapixel

            return seconds_a_megapixel(card, progress)

        def done(seconds: float) -> None:
            self._speeds[card.id] = seconds
            self._describe()

        self._bridge.analysis.submit("speed", work, done, lambda problem: self.facts["speed"].setText(worded(problem)))
        return tr("Measuring…")

    def _download(self) -> None:
        self._models.fetch(self, self._card, choice.missing(self._card, None))

    def _remove(self) -> None:
        card = self._card
        detail = tr("Enlarger's own copy will be deleted.")
        widgets.confirm(
            self, tr("Remove {}?").format(card.name), detail, tr("Remove"), lambda: self._models.remove(card)
        )

    def _add(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        if name := QFileDialog.getOpenFileName(self, tr("Add a Model"), filter=f"{tr('Models')} ({patterns})")[0]:
            self._models.add(self, Path(name))
