"""The status bar, which shows brief messages, the progress of training and downloads, and the device in use."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from enlarger.app.gui import device_facts, widgets
from enlarger.app.gui.text import as_tooltip, percent, tr
from enlarger.app.gui.training import Training
from enlarger.core.backends.devices import Device

_MESSAGE_MILLISECONDS, _NAME_WIDTH = 8000, 160


class StatusBar(QStatusBar):
    def __init__(self, training: Training, show_training: Callable[[], object]) -> None:
        super().__init__()
        self._training = training
        self.training = widgets.button("", show_training, "link", tr("Show the training run"))
        self.training.hide()
        self.download, self.device = widgets.ProgressBar(tr("Download progress")), widgets.ElidedLabel("quiet")
        self.device.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.download.setFixedWidth(120)
        for part in (self.training, self.download, self.device):
            self.addPermanentWidget(part)
        training.changed.connect(self._show_training)

    def show_briefly(self, message: str) -> None:
        self.showMessage(message, _MESSAGE_MILLISECONDS if message else 0)

    def show_devices(self, speeds: dict[Device, float | None]) -> None:
        self.device.setToolTip(as_tooltip("\n".join(device_facts.describe(*each) for each in speeds.items())))

    def _show_training(self) -> None:
        training, reports = self._training, self._training.reports()
        name = self.fontMetrics().elidedText(training.name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
        name = name.replace("&", "&&")  # in a button's text, a single & marks a mnemonic
        done = percent(reports[-1].fraction if reports else 0)
        if training.problem:
            self.training.setText(tr("Training {name} failed", name=name))
        else:
            self.training.setText(tr("Training {name}: {percent}", name=name, percent=done))
        self.training.setVisible(training.running or bool(training.problem))
