"""Keeping each pane filled with what is in view."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QRectF, QTimer, Signal

from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.models import Models
from enlarger.app.gui.preferences import Preferences
from enlarger.app.gui.text import tr
from enlarger.app.gui.viewer.canvas import Canvas, Pane, Patch, Scene
from enlarger.app.gui.widgets import rgba_image
from enlarger.core.batch import sizing
from enlarger.core.batch.lane import Errand, Lane
from enlarger.core.geometry import Size
from enlarger.core.progress import Progress

if TYPE_CHECKING:
    from enlarger.core.batch.preview import Previewer
    from enlarger.core.images.display import Cutout, Viewed

ORIGINAL, CURRENT, REFERENCE = "<original>", "<current>", "<reference>"
"""What a pane may show, beside any model by its id. `CURRENT` is the model of the settings."""
MOST_PANES = 4
_SETTLE_MILLISECONDS = 40
_OVERVIEW_SIDE = 1024


class Comparison(QObject):
    opened = Signal()
    failed = Signal(str)

    def __init__(self, canvas: Canvas, bridge: Bridge, preferences: Preferences, models: Models) -> None:
        super().__init__(canvas)
        self._canvas, self._bridge, self._preferences, self._models = canvas, bridge, preferences, models
        self.subjects = [ORIGINAL, CURRENT]
        self.differences = False
        self.viewed: Viewed | None = None
        self.reference: Viewed | None = None
        self._previewer: Previewer | None = None
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settled.timeout.connect(self._fill)
        canvas.moved.connect(self._settled.start)

    def open(self, path: Path | None) -> None:
        self._drop_previews()
        self._bridge.viewing.drop("open")
        self.viewed = self.reference = self._previewer = None
        self._canvas.scene = Scene()
        self.opened.emit()
        self._canvas.update()

        def work(_: Progress) -> tuple["Viewed", "Cutout"]:
            assert path
            viewed = _viewed(path)
            return viewed, viewed.cutout(viewed.size.box, viewed.size, _OVERVIEW_SIDE / max(viewed.size))

        def done(loaded: tuple["Viewed", "Cutout"]) -> None:
            self.viewed, self._overview = loaded
            self.refresh(keep_view=False)
            self.opened.emit()

        def failed(message: str) -> None:
            self._canvas.scene.problem = message
            self._canvas.update()

        if path:
            self._bridge.viewing.submit("open", Errand(work, done, failed))

    def load_reference(self, path: Path) -> None:
        picture = self.viewed

        def done(reference: "Viewed") -> None:
            if picture and picture is self.viewed:
                if not reference.has_shape_of(picture):
                    self.failed.emit(
                        tr("{} is {}, which is not this picture's shape.").format(path.name, reference.size)
                    )
                    return
                self.reference = reference
                self.opened.emit()
                self.refresh()

        self._bridge.viewing.submit("reference", Errand(lambda _: _viewed(path), done, self.failed.emit))

    def refresh(self, *, keep_view: bool = True) -> None:
        """After anything changes that makes the panes' pixels wrong, and not merely misplaced."""
        if self.viewed:
            self._drop_previews()
            world = sizing.target(self._preferences.options.rule, self.viewed.size)
            self._canvas.scene = Scene(
                [Pane(self.title(subject)) for subject in self.subjects], _patch(self._overview, world)
            )
            self._canvas.camera.show(world, keep_view=keep_view)
            self._canvas.relayout()
            self._fill()

    def title(self, subject: str) -> str:
        titles = {ORIGINAL: tr("Original"), REFERENCE: tr("Reference")}
        return titles.get(subject) or self._models.name(self.model_of(subject))

    def model_of(self, subject: str) -> str:
        return self._preferences.options.model if subject == CURRENT else subject

    def _drop_previews(self) -> None:
        self._bridge.viewing.drop("original")
        for index in range(MOST_PANES):
            self._bridge.viewing.drop(index)
            self._bridge.previews.drop(index)

    def _fill(self) -> None:
        self._settled.stop()
        viewed, scene, camera = self.viewed, self._canvas.scene, self._canvas.camera
        box, world, zoom, reference = camera.visible(), camera.world, camera.zoom, self.reference
        if viewed is None or not box.size.area:
            return

        def keep_original(patch: Patch) -> None:
            scene.original = patch
            self._canvas.update()

        errand = Errand(lambda _: _patch(viewed.cutout(box, world, zoom), world), keep_original, self.failed.emit)
        self._bridge.viewing.submit("original", errand)

        def preview(model: str, progress: Progress) -> tuple[Any, ...]:
            from enlarger.core.batch.preview import Previewer

            if self._previewer is None or self._previewer.viewed is not viewed:
                self._previewer = Previewer(viewed, self._bridge.engines)
            shown = self._previewer.preview(replace(options, model=model), box, zoom, progress, reference, differences)
            note = tr("{:.2f} dB · SSIM {:.4f}").format(*shown.scores) if shown.scores else ""
            if shown.cutout is None:
                note = tr("zoom in to preview")
            return shown.cutout and _patch(shown.cutout, world), note, shown.model

        options, differences = self._preferences.options, self.differences
        for index, (subject, pane) in enumerate(zip(self.subjects, scene.panes, strict=True)):
            if subject == REFERENCE and reference:
                self._ask(
                    self._bridge.viewing,
                    index,
                    pane,
                    lambda _: (_patch(reference.cutout(box, world, zoom), world), "", None),
                )
            elif subject not in (ORIGINAL, REFERENCE):
                self._ask(self._bridge.previews, index, pane, partial(preview, self.model_of(subject)))

    def _ask(self, lane: Lane, index: int, pane: Pane, work: Callable[[Progress], tuple[Any, ...]]) -> None:
        def advance(fraction: float | None) -> None:
            pane.progress = fraction
            self._canvas.update()

        def done(shown: tuple[Any, ...]) -> None:
            pane.patch, pane.note, model = shown
            pane.title = self._models.name(model) if model else pane.title
            advance(None)

        advance(0)
        lane.submit(index, Errand(work, done, lambda message: done((None, message, None)), advance))


def _viewed(path: Path) -> "Viewed":
    from enlarger.core.images.display import Viewed

    return Viewed(path)


def _patch(cutout: "Cutout", world: Size) -> Patch:
    across, down = world.width / cutout.whole.width, world.height / cutout.whole.height
    left, top, width, height = cutout.box
    return Patch(
        QRectF(left * across, top * down, width * across, height * down), rgba_image(cutout.rgba, *cutout.size)
    )
