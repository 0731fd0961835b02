"""The bottom of the window: news, and signs of what goes on out of sight."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from enlarger.app.gui import device_facts, widgets
from enlarger.app.gui.text import as_tooltip, percent, tr
from enlarger.app.gui.training import Training
from enlarger.core.backends.devices import Device

_NEWS_MILLISECONDS, _NAME_WIDTH = 8000, 160


class StatusBar(QStatusBar):
    def __init__(self, training: Training, show_training: Callable[[], object]) -> None:
        super().__init__()
        self._training = training
        self.training = widgets.button("", show_training, "link", tr("Show the training run"))
        self.training.hide()
        self.download, self.device = widgets.Meter(tr("Download progress")), widgets.Elided("quiet")
        self.device.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.download.setFixedWidth(120)
        for part in (self.training, self.download, self.device):
            self.addPermanentWidget(part)
        training.changed.connect(self._show_training)

    def tell(self, news: str) -> None:
        self.showMessage(news, _NEWS_MILLISECONDS if news else 0)

    def show_devices(self, speeds: dict[Device, float | None]) -> None:
        self.device.setToolTip(as_tooltip("\n".join(device_facts.line(*each) for each in speeds.items())))

    def _show_training(self) -> None:
        training, reports = self._training, self._training.reports()
        name = self.fontMetrics().elidedText(training.name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
        name = name.replace("&", "&&")  # a button takes a single one for the mark of a mnemonic
        done = percent(reports[-1].fraction if reports else 0)
        if training.problem:
            self.training.setText(tr("Training {name} failed", name=name))
        else:
            self.training.setText(tr("Training {name}: {percent}", name=name, percent=done))
        self.training.setVisible(training.running or bool(training.problem))
