"""Shows part of the user's picture before and after one model, in the model browser."""

from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from enlarger.app.gui import files, widgets
from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.models import Models, name_of
from enlarger.app.gui.text import tr, tr_messages
from enlarger.app.gui.viewer.sources import LazyFile
from enlarger.core.geometry import Box
from enlarger.core.messages import Message
from enlarger.core.models import library
from enlarger.core.models.cards import Card
from enlarger.core.progress import Progress
from enlarger.core.request.options import DEFAULT_SCALE, Options

_SIZE = QSize(280, 200)


class SampleSpot(NamedTuple):
    """The picture and position that the model browser previews."""

    file: LazyFile
    middle: tuple[int, int] | None = None
    """The centre of the preview in source pixels. None means the centre of the picture."""


class ModelSample(QWidget):
    def __init__(self, bridge: Bridge, models: Models) -> None:
        super().__init__()
        self._bridge, self._models = bridge, models
        self._own_spot = SampleSpot(LazyFile(files.SAMPLE))
        self.before = widgets.named(widgets.label(role="stage"), tr("Original"))
        self.after = widgets.named(widgets.label(role="stage", wrap=True), tr("Result"))
        self.captions = widgets.ElidedLabel("quiet"), widgets.ElidedLabel("quiet")
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        grid.setColumnStretch(2, 1)
        for column, picture in enumerate((self.before, self.after)):
            picture.setFixedSize(_SIZE)
            picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.captions[column].setMaximumWidth(_SIZE.width())
            grid.addWidget(picture, 0, column)
            grid.addWidget(self.captions[column], 1, column)
        self.setLayout(grid)

    def display(self, card: Card, spot: SampleSpot | None, device: str) -> None:
        """Preview the model at `spot`, or on the sample picture if `spot` is None."""
        self.captions[0].setText(spot.file.path.name if spot else tr("The sample picture"))
        file, middle = spot or self._own_spot
        present = [weights.scale for weights in card.weights if library.is_present(weights)]
        scale = min(present, key=lambda each: abs(each - DEFAULT_SCALE), default=DEFAULT_SCALE)
        self.captions[1].setText(tr("{model}, {factor}× larger", model=name_of(card), factor=scale))
        width, height = (_SIZE * self.devicePixelRatioF()).toTuple()

        def box() -> Box:
            size = file.viewed.size
            world, (x, y) = size.times(scale), middle or (size.width // 2, size.height // 2)
            left = max(0, min(x * scale - width // 2, world.width - width))
            top = max(0, min(y * scale - height // 2, world.height - height))
            return Box(left, top, width, height).within(world.box)

        def original(_: Progress) -> QImage:
            cutout = file.viewed.cutout(box(), file.viewed.size.times(scale), 1)
            return widgets.rgba_image(cutout.rgba, *cutout.size)

        def enlarged(progress: Progress) -> tuple[QImage, str]:
            options = Options(card.id, scale=scale, device=device)
            preview = file.previewer.preview(options, box(), 1, progress)
            assert preview.cutout
            return widgets.rgba_image(preview.cutout.rgba, *preview.cutout.size), preview.model

        def show_result(image: QImage, used: str) -> None:
            self._show_image(self.after, image)
            if used != card.id:
                self.captions[1].setText(self._models.title(used, card.id))

        def show_original(image: QImage) -> None:
            self._show_image(self.before, image)
            if present:
                self._bridge.previews.submit(self, enlarged, lambda made: show_result(*made), failed)

        def failed(problem: Message) -> None:
            self.after.setText(tr_messages(problem))

        self.stop()
        self.after.setText(tr("Computing…") if present else tr("Download it to see it on this picture."))
        self._bridge.viewing.submit(self, original, show_original, failed)

    def stop(self) -> None:
        self._bridge.viewing.drop(self)
        self._bridge.previews.drop(self)

    def _show_image(self, label: QLabel, image: QImage) -> None:
        image.setDevicePixelRatio(self.devicePixelRatioF())
        label.setPixmap(QPixmap(image))
