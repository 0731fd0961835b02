"""Requests the pixels that each pane needs for the part in view, and puts them in the scene as they arrive."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.models import Models
from enlarger.app.gui.queue.item import SavedResult
from enlarger.app.gui.text import join_with_dots, percent, tr, tr_messages
from enlarger.app.gui.viewer.camera_view import SETTLE_MILLISECONDS
from enlarger.app.gui.viewer.canvas import ViewerCanvas
from enlarger.app.gui.viewer.contents import Contents, View, from_saved, previewed
from enlarger.app.gui.viewer.pending import PendingWork
from enlarger.app.gui.viewer.placement import Placement
from enlarger.app.gui.viewer.scene import ALTERNATIVES, CURRENT, ORIGINAL, REFERENCE, Pane, Patch, Scene
from enlarger.app.gui.viewer.sources import CroppedSource, LazyFile
from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size
from enlarger.core.inspection.measurements import Depth
from enlarger.core.messages import Message
from enlarger.core.models import library
from enlarger.core.progress import Progress
from enlarger.core.request.options import Options
from enlarger.core.tasks.lane import Lane

if TYPE_CHECKING:
    from enlarger.core.analysis.preview import Findings
    from enlarger.core.images.display import ViewedImage

Work = Callable[[Progress], Contents]
_LARGE_PICTURE = 1_500_000


class Comparison(QObject):
    opened = Signal()
    inspected = Signal(object)
    """Emits the picture's `Findings`, or None while there are none."""
    unreadable = Signal(object)
    filled = Signal()
    """Emitted when no pane is waiting for pixels any more."""
    failed = Signal(object)

    def __init__(self, canvas: ViewerCanvas, bridge: Bridge, models: Models) -> None:
        super().__init__(canvas)
        self._canvas, self._bridge, self._models = canvas, bridge, models
        self.options = Options()
        """The options of the picture in view."""
        self.subjects = [ORIGINAL, CURRENT]
        self.differences = False
        self.source: LazyFile | None = None
        self.cropped: CroppedSource | None = None
        self.placement: Placement | None = None
        """Where the source lies in the scene."""
        self.reference: ViewedImage | None = None
        self.saved: SavedResult | None = None
        self._saved_file: LazyFile | None = None
        self._is_searched = self._is_inspection_due = False
        self._pending = PendingWork(self)
        self._pending.one_ended.connect(self._report_if_filled)
        self._settled = QTimer(self, singleShot=True, interval=SETTLE_MILLISECONDS)
        self._settled.timeout.connect(self._fill)
        canvas.moved.connect(self._settled.start)

    @property
    def is_filled(self) -> bool:
        return not (self._pending.busy or self._settled.isActive())

    def clear(self) -> None:
        self._pending.drop_all()
        self._bridge.previews.drop("findings")
        self._is_inspection_due = False
        self.source = self.cropped = self.placement = self.reference = self.saved = self._saved_file = None
        self._canvas.show_scene(Scene())
        self.opened.emit()
        self.inspected.emit(None)

    def show(self, path: Path, options: Options, saved: SavedResult | None) -> None:
        """Show a picture, recomputing only what has changed since the last call."""
        is_new = self.source is None or self.source.path != path
        if is_new:
            self.clear()
            self.source = LazyFile(path)
        if is_new or options != self.options or saved is not self.saved:
            if saved is not self.saved:
                self._saved_file = LazyFile(saved.output) if saved else None
            self.options, self.saved = options, saved
            self.refresh()

    def load_reference(self, path: Path) -> None:
        source, cropped = self.source, self.cropped

        def done(reference: "ViewedImage") -> None:
            if not cropped or source is not self.source:
                return
            if reference.has_shape_of(cropped.whole):
                self.reference = reference
                self.opened.emit()
                self.refresh()
            else:
                self.failed.emit(
                    Message("{name} is {size}, which is not this picture's shape.", name=path.name, size=reference.size)
                )

        self._bridge.viewing.submit("reference", lambda _: LazyFile(path).viewed, done, self.failed.emit)

    def refresh(self, *, keep_view: bool = True) -> None:
        """Rebuild the scene. Call this when the panes' contents are outdated; panning and zooming do not need it."""
        source, cropped, options = self.source, self.cropped, self.options
        if source is None:
            return
        self._pending.drop_all()
        try:
            placement = Placement.of(cropped.whole.picture, options) if cropped else None
        except EnlargerError as error:
            self._show_problem(error.message)
            return
        if not (cropped and placement and placement.looks_like(cropped.placement)):
            self._canvas.show_scene(Scene())
            self._pending.submit(
                self._bridge.viewing,
                "open",
                lambda _: CroppedSource.of(source, Placement.or_whole(source.viewed.picture, options)),
                self._open,
                self._cannot_open,
            )
            return
        self.placement, world = placement, placement.framing.size
        self._canvas.show_scene(self._scene(cropped, world), world, keep_view=keep_view)
        # Findings wait for a search for faces. A preview goes first if it needs none, or if the search takes seconds.
        self._is_inspection_due = True
        if self._is_searched or (self._needs_faces(options.model) and not self._awaits_long_search):
            self._inspect_if_due()
        self._fill()

    def models_shown(self) -> list[str]:
        return list(dict.fromkeys(pane.model for pane in self._canvas.scene.panes if pane.model))

    @property
    def _awaits_long_search(self) -> bool:
        return bool(self.placement and self.placement.framing.kept.size.area > _LARGE_PICTURE and not self._is_searched)

    def _inspect_if_due(self) -> None:
        source, options = self.source, self.options
        if not (source and self._is_inspection_due):
            return
        self._is_inspection_due = False
        # A finished picture may name a model that has been removed since.
        usable = options if self._models.card(options.model) else replace(options, model=library.AUTO)

        def done(findings: "Findings") -> None:
            self._is_searched = True
            self.inspected.emit(findings)

        self._bridge.previews.submit(
            "findings", lambda progress: source.previewer.findings(usable, progress), done, lambda _: None
        )

    def _open(self, cropped: CroppedSource) -> None:
        old, self.cropped, self._is_searched = self.cropped, cropped, False
        if old and old.placement.rotation != cropped.placement.rotation:
            self.inspected.emit(None)  # the faces have moved
        self.refresh(keep_view=old is not None and old.placement.unscaled == cropped.placement.unscaled)
        self.opened.emit()

    def _cannot_open(self, problem: Message) -> None:
        self._show_problem(problem)
        cause = problem.values.get("cause")  # omit the file name, which its row already shows
        self.unreadable.emit(cause if isinstance(cause, Message) else problem)

    def _show_problem(self, problem: Message) -> None:
        self._canvas.show_scene(Scene(problem=tr_messages(problem)))

    def _scene(self, cropped: CroppedSource, world: Size) -> Scene:
        """Build a new scene.

        If the size is unchanged, the old pixels stay as placeholders, so that the user can follow a slider's effect.
        """
        old, panes = self._canvas.scene, [self._pane(subject) for subject in self.subjects]
        if not old.overview or world != self._canvas.camera.world:
            return Scene(panes, Patch.of(cropped.overview, world))
        earlier = {pane.subject: pane.patch or pane.earlier for pane in old.panes}
        return Scene([replace(pane, earlier=earlier.get(pane.subject)) for pane in panes], old.overview, old.original)

    def _pane(self, subject: str) -> Pane:
        if subject == ORIGINAL:
            return Pane(subject, tr("Original"))
        if subject == REFERENCE:
            return Pane(subject, tr("Reference"))
        if subject in ALTERNATIVES:
            return Pane(subject, tr("Suggested model"))
        if subject == CURRENT and self.saved:
            title = join_with_dots(
                tr("Saved file"), self._models.title(self.saved.model, self.saved.settings.options.model)
            )
            return Pane(subject, title, model=self.saved.model)
        model = self._model_asked(subject)
        return Pane(subject, self._models.title(model), model=model)

    def _fill(self) -> None:
        self._settled.stop()
        source, cropped, scene, camera = self.source, self.cropped, self._canvas.scene, self._canvas.camera
        if not (source and cropped and scene.overview and camera.visible().size.area):
            self._report_if_filled()
            return
        reference = cropped.same_part_of(self.reference) if self.reference else None
        view = View(camera.visible(), camera.world, camera.zoom, self.options, reference, self.differences)

        def keep_original(patch: Patch) -> None:
            scene.original = patch
            self._canvas.update()

        bridge = self._bridge
        self._pending.submit(
            bridge.viewing, "original", lambda _: view.patch_of(cropped.part), keep_original, self.failed.emit
        )
        for index, pane in enumerate(scene.panes):
            if pane.subject == REFERENCE and reference:
                self._fill_pane(bridge.viewing, index, pane, lambda _: Contents(view.patch_of(reference)))
            elif pane.subject == CURRENT and self._saved_file:
                self._fill_pane(bridge.reviewing, index, pane, partial(from_saved, self._saved_file, view))
            elif pane.subject not in (ORIGINAL, REFERENCE):
                quick = None if pane.covers(view.box) else self._quick_preview(source, pane.subject, view)
                self._fill_pane(bridge.previews, index, pane, partial(previewed, source, pane.subject, view), quick)

    def _quick_preview(self, source: LazyFile, subject: str, view: View) -> Work | None:
        """A stand-in for a slow preview. It has no second network, and does not wait for faces to be found."""
        model = self._model_asked(subject)
        is_fused = self._models.runs_two_networks(model)
        if self._awaits_long_search and self._needs_faces(model):
            view = replace(view, options=replace(view.options, faces=0))
        elif not is_fused:
            return None
        return partial(previewed, source, library.AUTO if is_fused else subject, view)

    def _needs_faces(self, model: str) -> bool:
        from enlarger.core.pipeline import decide  # imports NumPy, which the window's first paint must not wait for

        assert self.placement
        return decide.depth_needed(self._models.card(model), self.placement.framing, self.options) is Depth.FACES

    def _model_asked(self, subject: str) -> str:
        return self.options.model if subject == CURRENT else subject

    def _fill_pane(self, lane: Lane, index: int, pane: Pane, work: Work, provisional: Work | None = None) -> None:
        """If `provisional` is given, its quicker result is shown first."""

        def set_notice(notice: str, progress: float | None = None) -> None:
            pane.notice, pane.progress = notice, progress
            self._canvas.show_changes()

        def advance(fraction: float) -> None:
            if lane is not self._bridge.previews:
                set_notice("" if pane.patch else tr("Opening the file…"), fraction)
            elif pane.is_provisional:
                set_notice(tr("Computing {model}… {percent}", model=pane.title, percent=percent(fraction)), fraction)
            elif fraction:
                set_notice(tr("Computing… {percent}", percent=percent(fraction)), fraction)
            else:
                set_notice(tr("Computing…"), fraction)

        def stand_in(contents: Contents) -> None:
            pane.patch, pane.earlier, pane.is_provisional = contents.patch, None, contents.patch is not None
            pane.scores = ""
            self._inspect_if_due()
            self._fill_pane(lane, index, pane, work)

        def done(contents: Contents) -> None:
            pane.patch, pane.earlier, pane.is_provisional = contents.patch, None, False
            pane.is_raw = contents.is_raw
            pane.scores = _scores_text(*contents.scores) if contents.scores else ""
            if contents.model:
                asked = self._model_asked(pane.subject)
                pane.model, pane.title = contents.model, self._models.title(contents.model, asked)
            set_notice(
                "" if contents.patch else tr("Zoom in to preview the result. At this zoom only the original is shown.")
            )

        def failed(problem: Message) -> None:
            pane.patch, pane.earlier, pane.scores, pane.is_provisional = None, None, "", False
            set_notice(tr_messages(problem))

        advance(0)
        if provisional:
            self._pending.submit(lane, index, provisional, stand_in, failed)
        else:
            self._pending.submit(lane, index, work, done, failed, advance)

    def _report_if_filled(self) -> None:
        if self.is_filled:
            self._inspect_if_due()
            self.filled.emit()


def _scores_text(psnr: float, ssim: float) -> str:
    return tr("{psnr:.2f} dB · SSIM {ssim:.4f}", psnr=psnr, ssim=ssim)
