"""Keeping each pane filled with what is in view."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.models import Models
from enlarger.app.gui.queue.item import Saved
from enlarger.app.gui.text import percent, side_by_side, tr, worded
from enlarger.app.gui.viewer.canvas import Canvas
from enlarger.app.gui.viewer.scene import Pane, Patch, Scene
from enlarger.app.gui.viewer.sources import File, Framed
from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Box, Size
from enlarger.core.messages import Message
from enlarger.core.models import library
from enlarger.core.progress import Progress, unwatched
from enlarger.core.request.options import Options
from enlarger.core.tasks.lane import Lane

if TYPE_CHECKING:
    from enlarger.core.analysis.preview import Preview
    from enlarger.core.images.display import Viewed

T = TypeVar("T")

ORIGINAL, CURRENT, REFERENCE = "<original>", "<current>", "<reference>"
ALTERNATIVES = "<alternative>", "<second alternative>"
"""What a pane may show, beside any model by its id. `CURRENT` is the saved file, or else the settings' preview."""
MOST_PANES = 4
_SETTLE_MILLISECONDS = 40


@dataclass(frozen=True)
class _View:
    """What is in view, as other threads are told of it."""

    box: Box
    world: Size
    zoom: float
    options: Options
    reference: "Viewed | None"
    differences: bool

    def patch_of(self, viewed: "Viewed") -> Patch:
        return Patch.of(viewed.cutout(self.box, self.world, self.zoom), self.world)


@dataclass(frozen=True)
class _Shown:
    patch: Patch | None
    model: str | None = None
    scores: tuple[float, float] | None = None

    @classmethod
    def of(cls, preview: "Preview", world: Size) -> "_Shown":
        return cls(Patch.of(preview.cutout, world) if preview.cutout else None, preview.model, preview.scores)


class Comparison(QObject):
    opened = Signal()
    inspected = Signal(object)
    """The picture's `Findings`, or None while there are none."""
    unreadable = Signal(object)
    filled = Signal()
    """No pane waits for anything."""
    failed = Signal(object)

    def __init__(self, canvas: Canvas, bridge: Bridge, models: Models) -> None:
        super().__init__(canvas)
        self._canvas, self._bridge, self._models = canvas, bridge, models
        self.options = Options()
        """Those of the picture in view."""
        self.subjects = [ORIGINAL, CURRENT]
        self.differences = False
        self.source: File | None = None
        self.framed: Framed | None = None
        self.reference: Viewed | None = None
        self.saved: Saved | None = None
        self._saved_file: File | None = None
        self._pending: dict[Hashable, Lane] = {}
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settled.timeout.connect(self._fill)
        canvas.moved.connect(self._settled.start)

    @property
    def is_filled(self) -> bool:
        return not (self._pending or self._settled.isActive())

    def clear(self) -> None:
        self._drop_pending()
        self._bridge.previews.drop("findings")
        self.source = self.framed = self.reference = self.saved = self._saved_file = None
        self._canvas.show_scene(Scene())
        self.opened.emit()
        self.inspected.emit(None)

    def show(self, path: Path, options: Options, saved: Saved | None) -> None:
        """Only what has changed is done again."""
        is_new = self.source is None or self.source.path != path
        if is_new:
            self.clear()
            self.source = File(path)
        if is_new or options != self.options or saved is not self.saved:
            if saved is not self.saved:
                self.saved, self._saved_file = saved, File(saved.output) if saved else None
            self.options = options
            self.refresh()

    def load_reference(self, path: Path) -> None:
        source, framed = self.source, self.framed

        def done(reference: "Viewed") -> None:
            if not framed or source is not self.source:
                return
            if reference.has_shape_of(framed.whole):
                self.reference = reference
                self.opened.emit()
                self.refresh()
            else:
                self.failed.emit(
                    Message("{name} is {size}, which is not this picture's shape.", name=path.name, size=reference.size)
                )

        self._bridge.viewing.submit("reference", lambda _: File(path).viewed, done, self.failed.emit)

    def refresh(self, *, keep_view: bool = True) -> None:
        """After anything changes that makes the panes' pixels wrong, and not merely misplaced."""
        source, framed, options = self.source, self.framed, self.options
        if source is None:
            return
        self._drop_pending()
        try:
            framing = options.framing(framed.whole.size) if framed else None
        except EnlargerError as error:
            self._show_problem(error.message)
            return
        if not (framed and framing and framing.kept == framed.kept):
            self._canvas.show_scene(Scene())
            self._submit(
                self._bridge.viewing, "open", lambda _: Framed.of(source, options), self._open, self._cannot_open
            )
            return
        # A finished picture may name a model that has been removed since.
        usable = options if self._models.card(options.model) else replace(options, model=library.AUTO)
        self._bridge.previews.submit(
            "findings", lambda _: source.previewer.findings(usable), self.inspected.emit, lambda _: None
        )
        self._canvas.show_scene(self._scene(framed, framing.size), framing.size, keep_view=keep_view)
        self._fill()

    def models_shown(self) -> list[str]:
        return list(dict.fromkeys(pane.model for pane in self._canvas.scene.panes if pane.model))

    def _open(self, framed: Framed) -> None:
        self.framed = framed
        self.refresh(keep_view=False)
        self.opened.emit()

    def _cannot_open(self, problem: Message) -> None:
        self._show_problem(problem)
        cause = problem.values.get("cause")
        self.unreadable.emit(cause if isinstance(cause, Message) else problem)

    def _show_problem(self, problem: Message) -> None:
        self._canvas.show_scene(Scene(problem=worded(problem)))

    def _scene(self, framed: Framed, world: Size) -> Scene:
        """While only the settings change, what was there stands in, so that a slider's effect can be followed."""
        old, panes = self._canvas.scene, [self._pane(subject) for subject in self.subjects]
        if not old.overview or world != self._canvas.camera.world:
            return Scene(panes, Patch.of(framed.overview, world))
        earlier = {pane.subject: pane.patch or pane.earlier for pane in old.panes}
        return Scene([replace(pane, earlier=earlier.get(pane.subject)) for pane in panes], old.overview, old.original)

    def _pane(self, subject: str) -> Pane:
        if subject == ORIGINAL:
            return Pane(subject, tr("Original"), is_original=True)
        if subject == REFERENCE:
            return Pane(subject, tr("Reference"))
        if subject in ALTERNATIVES:
            return Pane(subject, tr("Another model"))
        if subject == CURRENT and self.saved:
            title = side_by_side(
                tr("Saved file"), self._models.title(self.saved.model, self.saved.settings.options.model)
            )
            return Pane(subject, title, model=self.saved.model)
        model = self.options.model if subject == CURRENT else subject
        return Pane(subject, self._models.title(model), model=model)

    def _fill(self) -> None:
        self._settled.stop()
        source, framed, scene, camera = self.source, self.framed, self._canvas.scene, self._canvas.camera
        if not (source and framed and scene.overview and camera.visible().size.area):
            if self.is_filled:
                self.filled.emit()
            return
        reference = framed.same_part_of(self.reference) if self.reference else None
        view = _View(camera.visible(), camera.world, camera.zoom, self.options, reference, self.differences)

        def keep_original(patch: Patch) -> None:
            scene.original = patch
            self._canvas.update()

        bridge = self._bridge
        self._submit(bridge.viewing, "original", lambda _: view.patch_of(framed.part), keep_original, self.failed.emit)
        for index, pane in enumerate(scene.panes):
            if pane.subject == REFERENCE and reference:
                self._ask(bridge.viewing, index, pane, lambda _: _Shown(view.patch_of(reference)))
            elif pane.subject == CURRENT and self._saved_file:
                self._ask(bridge.reviewing, index, pane, partial(_from_saved, self._saved_file, view))
            elif pane.subject not in (ORIGINAL, REFERENCE):
                self._ask(bridge.previews, index, pane, partial(_previewed, source, pane.subject, view))

    def _ask(self, lane: Lane, index: int, pane: Pane, work: Callable[[Progress], _Shown]) -> None:
        def tell(notice: str, progress: float | None = None) -> None:
            pane.notice, pane.progress = notice, progress
            self._canvas.update()

        def advance(fraction: float) -> None:
            if lane is not self._bridge.previews:
                tell("" if pane.patch else tr("Opening the file…"), fraction)
            else:
                tell(tr("Computing… {percent}", percent=percent(fraction)) if fraction else tr("Computing…"), fraction)

        def done(shown: _Shown) -> None:
            pane.patch, pane.earlier = shown.patch, None
            pane.note = (
                tr("{psnr:.2f} dB · SSIM {ssim:.4f}", psnr=shown.scores[0], ssim=shown.scores[1])
                if shown.scores
                else ""
            )
            if shown.model:
                asked = self.options.model if pane.subject == CURRENT else pane.subject
                pane.model, pane.title = shown.model, self._models.title(shown.model, asked)
            tell("" if shown.patch else tr("Zoom in to see the result. This is the original."))

        def failed(problem: Message) -> None:
            pane.patch, pane.earlier, pane.note = None, None, ""
            tell(worded(problem))

        advance(0)
        self._submit(lane, index, work, done, failed, advance)

    def _submit(
        self,
        lane: Lane,
        key: Hashable,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        failed: Callable[[Message], None],
        advance: Progress = unwatched,
    ) -> None:
        def ended(outcome: Callable[[], None]) -> None:
            del self._pending[key]
            outcome()
            if self.is_filled:
                self.filled.emit()

        self._pending[key] = lane
        lane.submit(
            key, work, lambda made: ended(partial(done, made)), lambda why: ended(partial(failed, why)), advance
        )

    def _drop_pending(self) -> None:
        for key, lane in self._pending.items():
            lane.drop(key)
        self._pending.clear()


def _previewed(source: File, subject: str, view: _View, progress: Progress) -> _Shown:
    options = view.options
    if subject in ALTERNATIVES:
        options = replace(options, model=source.previewer.alternatives(options)[ALTERNATIVES.index(subject)])
    elif subject != CURRENT:
        options = replace(options, model=subject)
    preview = source.previewer.preview(options, view.box, view.zoom, progress, view.reference, view.differences)
    return _Shown.of(preview, view.world)


def _from_saved(file: File, view: _View, _: Progress) -> _Shown:
    if view.reference is None or file.viewed.size != view.world:
        return _Shown(view.patch_of(file.viewed))
    from enlarger.core.analysis.preview import compared

    preview = compared("", file.viewed.frame, view.box, view.zoom, view.reference, view.differences)
    return _Shown.of(preview, view.world)
