"""Keeping each pane filled with what is in view."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, QTimer, Signal

from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.models import Models
from enlarger.app.gui.text import tr, worded
from enlarger.app.gui.viewer.canvas import Canvas, Pane, Patch, Scene
from enlarger.app.gui.widgets import rgba_image
from enlarger.core.geometry import Size
from enlarger.core.messages import Message
from enlarger.core.progress import Progress
from enlarger.core.request import sizing
from enlarger.core.request.options import Options
from enlarger.core.tasks.lane import Lane

if TYPE_CHECKING:
    from enlarger.core.analysis.preview import Previewer
    from enlarger.core.images.display import Cutout, Viewed

ORIGINAL, CURRENT, REFERENCE = "<original>", "<current>", "<reference>"
"""What a pane may show, beside any model by its id. `CURRENT` is the model of the settings."""
MOST_PANES = 4
_SETTLE_MILLISECONDS = 40
_OVERVIEW_SIDE = 1024


@dataclass(frozen=True)
class _Shown:
    patch: Patch | None
    note: str = ""
    model: str | None = None


class Comparison(QObject):
    opened = Signal()
    failed = Signal(object)

    def __init__(self, canvas: Canvas, bridge: Bridge, models: Models) -> None:
        super().__init__(canvas)
        self._canvas, self._bridge, self._models = canvas, bridge, models
        self.options = Options()
        """Those of the picture in view."""
        self.subjects = [ORIGINAL, CURRENT]
        self.differences = False
        self.viewed: Viewed | None = None
        self.reference: Viewed | None = None
        self._previewer: Previewer | None = None
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settled.timeout.connect(self._fill)
        canvas.moved.connect(self._settled.start)

    def clear(self) -> None:
        self._drop_previews()
        self._bridge.viewing.drop("open")
        self.viewed = self.reference = self._previewer = None
        self._canvas.scene = Scene()
        self.opened.emit()
        self._canvas.update()

    def use(self, options: Options) -> None:
        self.options = options
        self.refresh()

    def open(self, path: Path, options: Options) -> None:
        self.clear()
        self.options = options

        def work(_: Progress) -> tuple["Viewed", "Cutout"]:
            viewed = _viewed(path)
            return viewed, viewed.cutout(viewed.size.box, viewed.size, _OVERVIEW_SIDE / max(viewed.size))

        def done(loaded: tuple["Viewed", "Cutout"]) -> None:
            self.viewed, self._overview = loaded
            self.refresh(keep_view=False)
            self.opened.emit()

        def failed(message: Message) -> None:
            self._canvas.scene.problem = worded(message)
            self._canvas.update()

        self._bridge.viewing.submit("open", work, done, failed)

    def load_reference(self, path: Path) -> None:
        picture = self.viewed

        def done(reference: "Viewed") -> None:
            if picture and picture is self.viewed:
                if not reference.has_shape_of(picture):
                    self.failed.emit(
                        Message(
                            "{name} is {size}, which is not this picture's shape.", name=path.name, size=reference.size
                        )
                    )
                    return
                self.reference = reference
                self.opened.emit()
                self.refresh()

        self._bridge.viewing.submit("reference", lambda _: _viewed(path), done, self.failed.emit)

    def refresh(self, *, keep_view: bool = True) -> None:
        """After anything changes that makes the panes' pixels wrong, and not merely misplaced."""
        if self.viewed:
            self._drop_previews()
            world = sizing.target(self.options.rule, self.viewed.size)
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
        return self.options.model if subject == CURRENT else subject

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

        self._bridge.viewing.submit(
            "original", lambda _: _patch(viewed.cutout(box, world, zoom), world), keep_original, self.failed.emit
        )

        def preview(model: str, progress: Progress) -> _Shown:
            from enlarger.core.analysis.preview import Previewer

            if self._previewer is None or self._previewer.viewed is not viewed:
                self._previewer = Previewer(viewed)
            shown = self._previewer.preview(replace(options, model=model), box, zoom, progress, reference, differences)
            note = tr("{:.2f} dB · SSIM {:.4f}").format(*shown.scores) if shown.scores else ""
            if shown.cutout is None:
                note = tr("zoom in to preview")
            return _Shown(_patch(shown.cutout, world) if shown.cutout else None, note, shown.model)

        options, differences = self.options, self.differences
        for index, (subject, pane) in enumerate(zip(self.subjects, scene.panes, strict=True)):
            if subject == REFERENCE and reference:
                self._ask(
                    self._bridge.viewing,
                    index,
                    pane,
                    lambda _: _Shown(_patch(reference.cutout(box, world, zoom), world)),
                )
            elif subject not in (ORIGINAL, REFERENCE):
                self._ask(self._bridge.previews, index, pane, partial(preview, self.model_of(subject)))

    def _ask(self, lane: Lane, index: int, pane: Pane, work: Callable[[Progress], _Shown]) -> None:
        def advance(fraction: float | None) -> None:
            pane.progress = fraction
            self._canvas.update()

        def done(shown: _Shown) -> None:
            pane.patch, pane.note = shown.patch, shown.note
            if shown.model:
                pane.title = self._models.name(shown.model)
            advance(None)

        advance(0)
        lane.submit(index, work, done, lambda message: done(_Shown(None, worded(message))), advance)


def _viewed(path: Path) -> "Viewed":
    from enlarger.core.images.display import Viewed

    return Viewed(path)


def _patch(cutout: "Cutout", world: Size) -> Patch:
    across, down = world.width / cutout.whole.width, world.height / cutout.whole.height
    left, top, width, height = cutout.box
    return Patch(
        QRectF(left * across, top * down, width * across, height * down), rgba_image(cutout.rgba, *cutout.size)
    )
