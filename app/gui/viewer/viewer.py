"""The middle of the window: the canvas, and the controls for comparing."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMenu, QPushButton, QWidget

from enlarger.app.gui import files, widgets
from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.models import Models
from enlarger.app.gui.text import tr
from enlarger.app.gui.viewer.canvas import Canvas, Mode
from enlarger.app.gui.viewer.comparison import CURRENT, MOST_PANES, ORIGINAL, REFERENCE, Comparison


class Viewer(QWidget):
    spot_picked = Signal(object, tuple)
    """The picture's path, and a point in its pixels."""
    status_changed = Signal(str)

    def __init__(self, bridge: Bridge, models: Models) -> None:
        super().__init__()
        self._models = models
        self.canvas = Canvas()
        self.comparison = Comparison(self.canvas, bridge, models)
        self.view_menu, self.compare_menu = QMenu(tr("&View"), self), QMenu(tr("&Compare"), self)
        self.modes = self._mode_buttons()
        self._add_actions()
        self.pickers = [widgets.Choices() for _ in range(MOST_PANES)]
        for number, picker in enumerate(self.pickers, 1):
            picker.setAccessibleName(tr("What pane {} shows").format(number))
            picker.activated.connect(self._show_subjects)
        self._zoom = widgets.button("", lambda: self.canvas.zoom_to(1), "flat", tr("Go to actual pixels (Ctrl+1)"))
        self.lam = widgets.button(
            tr("Explain"), self._toggle_picking, "flat", tr("Click a spot to see which pixels a model used (L)")
        )
        self.lam.setCheckable(True)
        fit = widgets.button(tr("Fit"), self._fit, "flat", tr("Show the whole picture (Ctrl+0)"))
        tools = widgets.row(*self.modes.values(), widgets.STRETCH, self.lam, 10, fit, self._zoom, spacing=2, margin=6)
        self.setLayout(widgets.column(tools, self.canvas, widgets.row(*self.pickers, margin=6), spacing=0))
        self.canvas.moved.connect(lambda: self._zoom.setText(f"{self.canvas.camera.zoom:.0%}"))
        self.canvas.picked.connect(self._picked)
        self.comparison.failed.connect(lambda message: widgets.complain(self, message))
        self.comparison.opened.connect(self._offer_subjects)
        models.changed.connect(self._offer_subjects)
        self._offer_subjects()
        for picker, subject in zip(self.pickers, (ORIGINAL, CURRENT, "eimn-mini", "lanczos"), strict=True):
            picker.choose(subject)
        self.set_mode("split")

    def _mode_buttons(self) -> dict[Mode, QPushButton]:
        modes: dict[Mode, tuple[str, str]] = {
            "split": (tr("Split"), tr("Drag the divider across the picture")),
            "side": (tr("Side by Side"), tr("The same spot twice")),
            "grid": (tr("Grid"), tr("Up to four models at once")),
            "flip": (tr("Flip"), tr("Press F to swap the two in place")),
        }
        buttons = {}
        for number, (mode, (name, tip)) in enumerate(modes.items(), 1):
            buttons[mode] = widgets.button(name, partial(self.set_mode, mode), "flat", f"{tip} ({number})")
            buttons[mode].setCheckable(True)
            self.compare_menu.addAction(name, QKeySequence(str(number)), buttons[mode].click)
        return buttons

    def _add_actions(self) -> None:
        canvas, keys, compare = self.canvas, QKeySequence.StandardKey, self.compare_menu
        self.view_menu.addAction(tr("Zoom In"), keys.ZoomIn, lambda: canvas.zoom_to(canvas.camera.zoom * 2))
        self.view_menu.addAction(tr("Zoom Out"), keys.ZoomOut, lambda: canvas.zoom_to(canvas.camera.zoom / 2))
        self.view_menu.addAction(tr("Fit"), QKeySequence("Ctrl+0"), self._fit)
        self.view_menu.addAction(tr("Actual Pixels"), QKeySequence("Ctrl+1"), lambda: canvas.zoom_to(1))
        compare.addAction(tr("Swap in Place"), QKeySequence("F"), self.flip)
        compare.addSeparator()
        compare.addAction(tr("Load Reference…"), self.choose_reference)
        self.differences = QAction(
            tr("Show Differences from Reference"), self, checkable=True, shortcut=QKeySequence("D")
        )
        self.differences.toggled.connect(self._show_subjects)
        compare.addAction(self.differences)
        compare.addAction(tr("Explain a Spot (LAM)"), QKeySequence("L"), lambda: self.lam.click())
        compare.addSeparator()
        compare.addAction(tr("Export Comparison…"), QKeySequence("Ctrl+E"), self.export)

    def set_mode(self, mode: Mode) -> None:
        self.canvas.mode, self.canvas.flipped = mode, False
        for each, button in self.modes.items():
            button.setChecked(each == mode)
        for picker in self.pickers[2:]:
            picker.setVisible(mode == "grid")
        self._show_subjects()

    def flip(self) -> None:
        """Both panes are already computed, so the swap is one repaint."""
        if self.canvas.mode != "flip":
            self.set_mode("flip")
        self.canvas.flipped = not self.canvas.flipped
        self.canvas.update()

    def models_shown(self) -> list[str]:
        subjects = (subject for subject in self.comparison.subjects if subject not in (ORIGINAL, REFERENCE))
        return list(dict.fromkeys(map(self.comparison.model_of, subjects)))

    def choose_reference(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Load the Full-Size Original"), filter=files.picture_filter())
        if name:
            self.comparison.load_reference(Path(name))

    def export(self) -> None:
        if self.comparison.viewed:
            cells = [(self.canvas.picture_of(pane), pane.caption) for pane in self.canvas.scene.panes]
            name = f"{self.comparison.viewed.path.stem} comparison.png"
            if saved := files.export_figure(self, name, lambda: files.figure_of(cells)):
                self.status_changed.emit(tr("Saved {}").format(saved))

    def _fit(self) -> None:
        self.canvas.zoom_to(self.canvas.camera.fitting_zoom)

    def _offer_subjects(self) -> None:
        reference = [(tr("Reference"), REFERENCE)] if self.comparison.reference else []
        common = [(tr("Original"), ORIGINAL), (tr("Chosen model"), CURRENT), *reference, *self._models.usable()]
        for picker in self.pickers[:2]:
            picker.offer(common)
        for picker in self.pickers[2:]:
            picker.offer([*common, (tr("Nothing"), None)])
        self.differences.setEnabled(bool(reference))
        if self._subjects() != self.comparison.subjects:
            self._show_subjects()

    def _subjects(self) -> list[str]:
        pickers = self.pickers if self.canvas.mode == "grid" else self.pickers[:2]
        return [picker.currentData() for picker in pickers if picker.currentData()]

    def _show_subjects(self) -> None:
        wanted = self._subjects(), self.differences.isChecked()
        if wanted == (self.comparison.subjects, self.comparison.differences):
            self.canvas.relayout()
        else:
            self.comparison.subjects, self.comparison.differences = wanted
            self.comparison.refresh()

    def _toggle_picking(self) -> None:
        self.canvas.picking = self.lam.isChecked()
        self.canvas.setCursor(Qt.CursorShape.CrossCursor if self.canvas.picking else Qt.CursorShape.OpenHandCursor)
        self.canvas.setFocus()
        self.status_changed.emit(
            tr("Click a spot, or press Enter for the middle of the view.") if self.canvas.picking else ""
        )

    def _picked(self, point: QPointF) -> None:
        viewed, world = self.comparison.viewed, self.canvas.camera.world
        if viewed and 0 <= point.x() < world.width and 0 <= point.y() < world.height:
            self.lam.click()
            spot = int(point.x() * viewed.size.width / world.width), int(point.y() * viewed.size.height / world.height)
            self.spot_picked.emit(viewed.path, spot)
