"""The welcome page, which the window shows while its queue is empty."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy

from enlarger.app.gui import widgets
from enlarger.app.gui.text import tr


class Welcome(QFrame):
    def __init__(self, open_pictures: Callable[[], None], open_sample: Callable[[], None]) -> None:
        super().__init__()
        self.setObjectName("welcome")
        # It also takes the hidden list's space.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        lines = (
            QLabel(pixmap=widgets.icon("enlarger").pixmap(88)),
            widgets.label(tr("Drop pictures or a folder here"), "title", wrap=True),
            widgets.label(
                tr("They get larger and sharper. Colours, metadata and your originals stay as they are."),
                "quiet",
                wrap=True,
            ),
        )
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.sample = widgets.button(tr("Try the Sample"), open_sample)
        self.sample.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)  # as tall as its neighbour
        choose = widgets.button(tr("Choose Pictures…"), open_pictures, "main")
        buttons = widgets.row(widgets.STRETCH, choose, self.sample, widgets.STRETCH)
        self.setLayout(widgets.column(widgets.STRETCH, *lines, 12, buttons, widgets.STRETCH, spacing=12, margin=32))
