"""Training without a terminal."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QCheckBox, QDialog, QFileDialog, QLabel, QLineEdit, QWidget

from enlarger.app.gui import theme, widgets
from enlarger.app.gui.models import Models
from enlarger.app.gui.text import tr, worded
from enlarger.app.gui.training import Training
from enlarger.app.gui.widgets import Choices, captioned
from enlarger.core.batch.estimate import duration
from enlarger.core.models import library
from enlarger.trainer import curves
from enlarger.trainer.run_folder import Report

_TRAINABLE = ("eimn", "steered-eimn", "attention-unet", "srcnn", "compact")
_WIDTH = 648


class TrainDialog(QDialog):
    def __init__(self, parent: QWidget, training: Training, models: Models) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Train a Model"))
        self._training, self._models = training, models
        self._shown: Report | None = None
        self._problem = ""
        self.folder = QLineEdit(placeholderText=tr("A folder of sharp, full-size pictures of the kind you upscale"))
        self.model = Choices()
        self.budget = Choices((worded(duration(60 * minutes)), minutes) for minutes in (5, 15, 60, 240, 480))
        self.budget.choose(15)
        self.compressed = QCheckBox(tr("What I upscale is compressed (JPEG, WebP)"))
        self._form = widgets.holding(
            widgets.column(
                captioned(tr("Learn from"), self.folder, widgets.button(tr("Choose…"), self._choose_folder)),
                widgets.row(captioned(tr("Start from"), self.model), captioned(tr("Train for"), self.budget)),
                self.compressed,
                spacing=10,
            )
        )
        self.curves, self.sample = QSvgWidget(), widgets.named(QLabel(), tr("A sample crop"))
        self.curves.setFixedSize(_WIDTH, 172)
        self.curves.setAccessibleName(tr("Loss and PSNR curves"))
        captions = [widgets.label(text, "quiet") for text in (tr("Input"), tr("The model so far"), tr("Original"))]
        self._progress = widgets.holding(
            widgets.column(self.curves, self.sample, widgets.row(*captions, spacing=0), spacing=4)
        )
        self.status, self._meter = widgets.label(role="quiet", wrap=True), widgets.Meter(tr("Training progress"))
        self.start = widgets.button(tr("Start Training"), self._start, "main")
        self.resume, self.stop = (
            widgets.button(tr("Resume"), training.resume),
            widgets.button(tr("Stop"), training.stop),
        )
        footer = widgets.row(self.status, self.resume, self.stop, self.start)
        footer.setStretch(0, 1)
        self._form.setFixedWidth(_WIDTH)
        layout = widgets.column(self._form, self._progress, self._meter, footer, spacing=12, margin=18)
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.folder.textChanged.connect(self._refresh)
        training.changed.connect(self._refresh)
        training.failed.connect(self._failed)
        models.changed.connect(self._offer_models)
        self._offer_models()
        self.model.choose("eimn-mini")
        self._refresh()

    def _offer_models(self) -> None:
        cards = (card for card in self._models.cards if card.architecture in _TRAINABLE)
        self.model.offer((card.name, card.id) for card in cards if library.is_present(card.at(card.scales[-1])))

    def _choose_folder(self) -> None:
        self.folder.setText(QFileDialog.getExistingDirectory(self, tr("Pictures to Learn From")) or self.folder.text())

    def _start(self) -> None:
        card = library.find(self.model.currentData())
        data = Path(self.folder.text().strip().strip('"')).expanduser().absolute()
        self._training.start(
            data, card.id, card.scales[-1], self.budget.currentData(), compressed=self.compressed.isChecked()
        )

    def _failed(self, message: str) -> None:
        self._problem = message

    def _refresh(self) -> None:
        training, reports = self._training, self._training.reports()
        running, last = training.running, reports[-1] if reports else None
        self._problem = "" if running else self._problem
        self._form.setEnabled(not running)
        self.start.setVisible(not running)
        self.start.setEnabled(bool(self.folder.text().strip()))
        self.stop.setVisible(running)
        self.stop.setEnabled(not training.stopping)
        self.resume.setVisible(bool(not running and last and last.fraction < 1))
        self._meter.display((last.fraction if last else 0) if running else None)
        self._progress.setVisible(bool(last))
        self.status.setText(self._problem or self._status(last))
        if last and last != self._shown and training.run:
            self._shown = last
            self.curves.load(curves.draw(reports, theme.colours().quiet, theme.colours().accent).encode())
            self.curves.renderer().setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
            self.sample.setPixmap(QPixmap(str(training.run.sample(last.step))).scaledToWidth(_WIDTH))

    def _status(self, last: Report | None) -> str:
        if self._training.running:
            if self._training.stopping:
                return tr("Saving…")
            if last is None:
                return tr("Reading the pictures…")
            return tr("About {} left. This window may be closed.").format(
                worded(duration(last.seconds / last.fraction - last.seconds))
            )
        if last is None:
            return tr("The result will appear among your models.")
        return (
            tr("Finished. It is among your models.")
            if last.fraction >= 1
            else tr("Stopped at {:.0%}.").format(last.fraction)
        )
