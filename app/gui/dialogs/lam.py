"""Which pixels each model used for one spot."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialog, QGridLayout, QLabel, QWidget

from enlarger.app.gui import files, widgets
from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.text import tr, worded
from enlarger.core.messages import Message
from enlarger.core.models import choice
from enlarger.core.progress import Progress, divide
from enlarger.core.request.options import Options

if TYPE_CHECKING:
    from PIL.Image import Image

    from enlarger.core.analysis.lam import Attribution

_SIDE = 208


class LamDialog(QDialog):
    def __init__(
        self, parent: QWidget, bridge: Bridge, path: Path, point: tuple[int, int], models: list[str], options: Options
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Which Pixels Were Used"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.results: list[tuple[str, Attribution]] = []
        self._path = path
        self._grid, self._meter = QGridLayout(), widgets.Meter(tr("Analysis progress"))
        self._grid.setSpacing(10)
        self.words = widgets.label(tr("Following the spot back through each model…"), "quiet", wrap=True)
        self.words.setMinimumWidth(2 * _SIDE)
        self.export = widgets.button(tr("Export Figure…"), self._export)
        self.export.setEnabled(False)
        self._close = widgets.button(tr("Cancel"), self.reject)
        buttons = widgets.row(widgets.STRETCH, self.export, self._close)
        layout = widgets.column(self._grid, self.words, self._meter, buttons, spacing=14, margin=18)
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)

        def work(progress: Progress) -> list[tuple[str, "Attribution"]]:
            from enlarger.core.analysis.lam import Spot

            spot, scale = Spot.read(path, point), int(options.scale) if options.scale in (2, 3, 4) else None
            cards = [choice.card_named(model) for model in models]
            chosen = [spot.choose(card, scale if not card or scale in card.scales else None) for card in cards]
            unique = list({each.card.id: each for each in chosen}.values())
            steps = zip(unique, divide(progress, [1] * len(unique)), strict=True)
            return [(each.card.name, spot.explain(each, options.device, step)) for each, step in steps]

        self._meter.display(0)
        bridge.analysis.submit(self, work, self._show, self._ended, self._meter.display)
        self.finished.connect(lambda: bridge.analysis.drop(self))

    def _ended(self, message: Message) -> None:
        self._meter.display(None)
        self.words.setText(worded(message))
        self._close.setText(tr("Close"))

    def _show(self, results: list[tuple[str, "Attribution"]]) -> None:
        from enlarger.core.analysis import lam, lam_figure

        self.results = results
        for y, cells in enumerate(lam_figure.cells(results, tr)):
            for x, cell in enumerate(cells):
                if cell:
                    self._grid.addLayout(widgets.column(self._picture(*cell), widgets.label(cell[1]), spacing=4), y, x)
        self.export.setEnabled(True)
        self._ended(lam.HOW_TO_READ)

    def _picture(self, picture: "Image", caption: str) -> QLabel:
        pixmap = QPixmap(widgets.rgba_image(picture.convert("RGBA").tobytes(), *picture.size))
        shown = widgets.named(QLabel(pixmap=pixmap, scaledContents=True), caption)
        shown.setFrameShape(QLabel.Shape.StyledPanel)
        shown.setFixedSize(pixmap.size().scaled(_SIDE, _SIDE, Qt.AspectRatioMode.KeepAspectRatio))
        return shown

    def _export(self) -> None:
        from enlarger.core.analysis import lam_figure

        files.export_figure(self, f"{self._path.stem} LAM.png", lambda: lam_figure.figure(self.results))
