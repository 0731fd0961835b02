"""The middle of the window, which holds the canvas with its controls, or a tool in their place."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMenu, QPushButton, QStackedWidget

from enlarger.app.gui import files, message_boxes, widgets
from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.models import Models
from enlarger.app.gui.preferences import Mode, Preferences
from enlarger.app.gui.queue.item import Item
from enlarger.app.gui.text import tr
from enlarger.app.gui.viewer.camera_view import CameraView
from enlarger.app.gui.viewer.canvas import ViewerCanvas
from enlarger.app.gui.viewer.comparison import Comparison
from enlarger.app.gui.viewer.cropper import Cropper
from enlarger.app.gui.viewer.export import FigureExport
from enlarger.app.gui.viewer.faces import Faces
from enlarger.app.gui.viewer.heal_tool import HealTool
from enlarger.app.gui.viewer.pane_pickers import PanePickers
from enlarger.app.gui.viewer.scene import Pane
from enlarger.app.gui.viewer.tool import Tool
from enlarger.app.gui.viewer.toolbar import Toolbar, tool_button


class Viewer(QStackedWidget):
    edited = Signal(dict)
    """Emits changed options that are for the picture in view alone. Each emission is one step to undo."""
    model_chosen = Signal(str)
    spot_picked = Signal(object, tuple)
    """Emits the picture's path and the picked point, in source pixels."""
    status_changed = Signal(str)

    def __init__(self, bridge: Bridge, models: Models, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._item: Item | None = None
        self.canvas, self.cropper, self.healer = ViewerCanvas(), Cropper(bridge), HealTool(bridge)
        self.comparison = Comparison(self.canvas, bridge, models)
        self.export = FigureExport(self.canvas, self.comparison)
        self.faces = Faces(self.canvas, self.comparison)
        self.panes = PanePickers(self.canvas, self.comparison, models, preferences)
        self.view_menu, self.compare_menu = QMenu(tr("&View"), self), QMenu(tr("&Compare"), self)
        self.modes = self._mode_buttons()
        self._lay_out()
        self._add_actions()
        for tool in (self.cropper, self.healer):
            self.addWidget(tool)
            tool.edited.connect(self.edited)
            tool.ended.connect(self._end_tool)
        self.faces.edited.connect(self.edited)
        self.panes.adopted.connect(self._adopt)
        self.canvas.picked.connect(self._picked)
        self.export.status_changed.connect(self.status_changed)
        self.comparison.failed.connect(lambda message: message_boxes.show_error(self, message))
        self.comparison.opened.connect(lambda: self.differences.setEnabled(self.comparison.reference is not None))
        self.set_mode(preferences.mode)

    @property
    def tool(self) -> Tool | None:
        """The tool that is open."""
        shown = self.currentWidget()
        return shown if isinstance(shown, Tool) else None

    @property
    def _view(self) -> CameraView:
        return self.healer.area if self.tool is self.healer else self.canvas

    def _mode_buttons(self) -> dict[Mode, QPushButton]:
        modes: dict[Mode, tuple[str, str]] = {
            "split": (tr("Split"), tr("Split: drag the divider across the picture (1)")),
            "side": (tr("Side by Side"), tr("Side by side: see the same spot before and after (2)")),
            "grid": (tr("Grid"), tr("Grid: compare up to four models (3)")),
            "flip": (tr("Flip"), tr("Flip: press F to switch between before and after (4)")),
        }
        buttons = {}
        for number, (mode, (name, tip)) in enumerate(modes.items(), 1):
            buttons[mode] = tool_button(mode, name, tip, partial(self.set_mode, mode))
            buttons[mode].setCheckable(True)
            self.compare_menu.addAction(name, QKeySequence(str(number)), buttons[mode].click)
        return buttons

    def _lay_out(self) -> None:
        self.heal = tool_button("heal", tr("Heal"), tr("Heal: paint out dust and scratches (H)"), self.toggle_healing)
        self.crop = tool_button("crop", tr("Crop"), tr("Crop, rotate or straighten (C)"), self.toggle_cropping)
        self.explain = tool_button(
            "explain",
            tr("Explain"),
            tr("Explain: click a spot to see which pixels a model used (L)"),
            self._toggle_picking,
        )
        self.explain.setCheckable(True)
        fit, zoom = self.canvas.zoom_buttons()
        modes, edits = list(self.modes.values()), [self.faces.button, self.heal, self.crop]
        row = widgets.row(*modes, widgets.STRETCH, *edits, self.explain, fit, zoom, spacing=2, margin=6)
        tools = Toolbar(row, [self.explain, fit], modes, edits)
        self.comparison.inspected.connect(tools.fit_texts)  # the findings show or hide the Faces button
        layout = widgets.column(tools, self.canvas, spacing=0)
        layout.setStretch(1, 1)
        self._comparing = widgets.as_widget(layout)
        self.addWidget(self._comparing)

    def _add_actions(self) -> None:
        keys, view, compare = QKeySequence.StandardKey, self.view_menu, self.compare_menu
        view.addAction(tr("Zoom In"), keys.ZoomIn, lambda: self._view.zoom_to(self._view.camera.zoom * 2))
        view.addAction(tr("Zoom Out"), keys.ZoomOut, lambda: self._view.zoom_to(self._view.camera.zoom / 2))
        view.addAction(tr("Fit"), QKeySequence("Ctrl+0"), lambda: self._view.fit())
        view.addAction(tr("Actual Pixels"), QKeySequence("Ctrl+1"), lambda: self._view.zoom_to(1))
        view.addSeparator()
        view.addAction(tr("Heal"), QKeySequence("H"), self.toggle_healing)
        view.addAction(tr("Crop and Rotate"), QKeySequence("C"), self.toggle_cropping)
        view.addSeparator()
        view.addActions(self.faces.actions)
        compare.addAction(tr("Switch Before and After"), QKeySequence("F"), self.flip)
        compare.addSeparator()
        compare.addAction(tr("Load Reference…"), self.choose_reference)
        self.differences = QAction(
            tr("Show Differences from Reference"), self, checkable=True, enabled=False, shortcut=QKeySequence("D")
        )
        self.differences.toggled.connect(self._show_differences)
        compare.addAction(self.differences)
        compare.addAction(tr("Explain a Spot (LAM)"), QKeySequence("L"), self.explain.click)
        compare.addSeparator()
        compare.addAction(tr("Export Comparison…"), QKeySequence("Ctrl+E"), self.export.ask)

    def show_item(self, item: Item | None) -> None:
        if item is not self._item:
            self._item = item
            self._show_tool(None)
        if item is None:
            self.comparison.clear()
        elif self.tool:  # compute no preview while a tool is open
            self.tool.display(item.settings.options)
        else:
            self.comparison.show(item.found.source, item.settings.options, item.saved if item.is_finished else None)

    def read_again(self, item: Item) -> None:
        if item is self._item:
            self._show_tool(None)
            self.comparison.clear()
            self.show_item(item)

    def toggle_cropping(self) -> None:
        if self.tool is self.cropper:
            self._end_tool()
        elif self._item and self.comparison.cropped:
            self._show_tool(self.cropper)
            self.cropper.begin(self.comparison.cropped.whole, self._item.settings.options)

    def toggle_healing(self) -> None:
        source, cropped = self.comparison.source, self.comparison.cropped
        if self.tool is self.healer:
            self._end_tool()
        elif self._item and source and cropped:
            self._show_tool(self.healer)
            self.healer.begin(source, cropped, self._item.settings.options, self._chosen_spot())

    def set_mode(self, mode: Mode) -> None:
        if self.tool:
            self._end_tool()
        self.canvas.mode = self._preferences.mode = mode
        self.canvas.flipped = False
        for each, button in self.modes.items():
            button.setChecked(each == mode)
        self.canvas.relayout()
        self.panes.show_subjects()

    def flip(self) -> None:
        """Swap the two panes. Both are already computed, so this needs only a repaint."""
        if self.canvas.mode != "flip":
            self.set_mode("flip")
        self.canvas.flipped = not self.canvas.flipped
        self.canvas.show_changes()

    def choose_reference(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Load the Full-Size Original"), filter=files.picture_filter())
        if name:
            self.comparison.load_reference(Path(name))

    def point_in_source(self, point: QPointF) -> tuple[int, int]:
        """Return the pixel of the source file that is nearest to a point of the result."""
        placement = self.comparison.placement
        assert placement
        place, (width, height) = placement.to_source.map(point), placement.rotation.source
        return min(max(0, int(place.x())), width - 1), min(max(0, int(place.y())), height - 1)

    def middle_of_view(self) -> tuple[int, int] | None:
        return self.point_in_source(self.canvas.camera.centre) if self.comparison.placement else None

    def _chosen_spot(self) -> tuple[QPointF, float] | None:
        """Return the point of the source in the middle of the view, and its zoom, if the user has moved the view."""
        camera, placement = self.canvas.camera, self.comparison.placement
        if placement is None or camera.is_untouched:
            return None
        return placement.to_source.map(camera.centre), camera.zoom * placement.framing.factor

    def _show_tool(self, tool: Tool | None) -> None:
        if self.tool:
            self.tool.release_picture()
        self.setCurrentWidget(tool or self._comparing)
        if tool:
            tool.setFocus()

    def _end_tool(self) -> None:
        self._show_tool(None)
        self.show_item(self._item)
        self.comparison.refresh()  # needed after Cancel too, so that the row shows its model again
        self.canvas.setFocus()

    def _adopt(self, pane: Pane) -> None:
        if pane.is_raw:  # other pictures keep their guards
            self.edited.emit({"model": pane.model, "as_is": True})
        else:
            self.model_chosen.emit(pane.offered_model)

    def _show_differences(self, shown: bool) -> None:
        self.comparison.differences = shown
        self.comparison.refresh()

    def _toggle_picking(self) -> None:
        self.canvas.picking = self.explain.isChecked()
        self.canvas.setCursor(Qt.CursorShape.CrossCursor if self.canvas.picking else Qt.CursorShape.OpenHandCursor)
        self.canvas.setFocus()
        self.status_changed.emit(
            tr("Click a spot, or press Enter for the middle of the view.") if self.canvas.picking else ""
        )

    def _picked(self, point: QPointF) -> None:
        source, placement = self.comparison.source, self.comparison.placement
        if source and placement and QRectF(*placement.framing.placed).contains(point):
            self.explain.click()
            self.spot_picked.emit(source.path, self.point_in_source(point))
