"""The lists on the panes that choose what each shows, and the buttons that adopt a pane's model."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QWheelEvent

from enlarger.app.gui import widgets
from enlarger.app.gui.fields import Choice, ComboBox
from enlarger.app.gui.models import Models
from enlarger.app.gui.preferences import Preferences
from enlarger.app.gui.text import join_with_dots, tr
from enlarger.app.gui.viewer import pill
from enlarger.app.gui.viewer.canvas import ViewerCanvas
from enlarger.app.gui.viewer.comparison import Comparison
from enlarger.app.gui.viewer.scene import ALTERNATIVES, CURRENT, ORIGINAL, REFERENCE, Pane

_DEFAULTS = ORIGINAL, CURRENT, *ALTERNATIVES
_ARROW_ROOM, _NARROWEST, _GAP = 26, 64, 4


class Picker(ComboBox):
    """A list that looks like a pane's caption."""

    def __init__(self, canvas: ViewerCanvas) -> None:
        super().__init__()
        self.setParent(canvas)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tr("Choose what this pane shows"))
        self.caption = ""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the canvas zooms

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, room = QRectF(self.rect()), QRectF(self.rect()).adjusted(pill.MARGIN, 0, -_ARROW_ROOM, 0)
        tip = QPointF(room.right() + 12, room.center().y() + 2)
        with QPainter(self) as painter:
            pill.paint(painter, whole, "")
            text = self.fontMetrics().elidedText(self.caption, Qt.TextElideMode.ElideRight, round(room.width()))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            if self.hasFocus() or self.underMouse():
                painter.drawRoundedRect(whole.adjusted(0.5, 0.5, -0.5, -0.5), pill.CORNER, pill.CORNER)
            painter.setPen(QPen(QColor("white"), 1.4, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([tip + QPointF(-4, -4), tip, tip + QPointF(4, -4)])


class PanePickers(QObject):
    adopted = Signal(object)
    """Emits the `Pane` whose model the user wants."""

    def __init__(self, canvas: ViewerCanvas, comparison: Comparison, models: Models, preferences: Preferences) -> None:
        super().__init__(canvas)
        self._canvas, self._comparison, self._models, self._preferences = canvas, comparison, models, preferences
        if len(preferences.panes) != len(_DEFAULTS):
            preferences.panes = _DEFAULTS
        self.lists, self.use_buttons = [], []
        for index in range(len(_DEFAULTS)):
            picker = widgets.named(Picker(canvas), tr("What pane {number} shows", number=index + 1))
            picker.activated.connect(partial(self._chosen, index))
            use = widgets.button(tr("Use"), partial(self._adopt, index), "pill", tr("Use this model for the result"))
            use.setParent(canvas)
            use.setCursor(Qt.CursorShape.PointingHandCursor)
            self.lists.append(picker)
            self.use_buttons.append(use)
        canvas.changed.connect(self._place)
        comparison.opened.connect(self._offer)
        models.changed.connect(self._offer)
        self._offer()

    def show_subjects(self) -> None:
        pickers = self.lists if self._canvas.mode == "grid" else self.lists[:2]
        subjects = [picker.currentData() for picker in pickers if picker.currentData()]
        if subjects != self._comparison.subjects:
            self._comparison.subjects = subjects
            self._comparison.refresh()
        self._canvas.show_changes()

    def _offer(self) -> None:
        """Fill the lists. A preference that is unavailable now, such as the reference, is kept for later."""
        plain: list[Choice] = [(tr("Original"), ORIGINAL), (tr("Result"), CURRENT)]
        if self._comparison.reference:
            plain.append((tr("Reference"), REFERENCE))
        plain += zip((tr("Suggested model"), tr("Another suggested model")), ALTERNATIVES, strict=True)
        models: list[Choice] = [tr("Models"), *self._models.choices(installed_only=True)]
        for index, (picker, wanted) in enumerate(zip(self.lists, self._preferences.panes, strict=True)):
            choices = [*plain, *([(tr("Nothing"), None)] if index >= 2 else []), *models]
            picker.offer(choices)
            is_offered = any(choice[1] == wanted for choice in choices if not isinstance(choice, str))
            picker.choose(wanted if is_offered else _DEFAULTS[index])
        self.show_subjects()

    def _chosen(self, index: int, *_: object) -> None:
        panes = list(self._preferences.panes)
        panes[index] = self.lists[index].currentData()
        self._preferences.panes = tuple(panes)
        self.show_subjects()

    def _position(self, index: int) -> int:
        """Return the position on the canvas of a list's pane. Empty panes come last."""
        return sorted(range(len(self.lists)), key=lambda each: not self.lists[each].currentData()).index(index)

    def _adopt(self, index: int) -> None:
        self._canvas.setFocus()
        self.adopted.emit(self._canvas.scene.panes[self._position(index)])

    def _place(self) -> None:
        canvas, panes = self._canvas, self._canvas.scene.panes
        height, parts = pill.picker_height(canvas), canvas.shown_parts()
        for index, (picker, use) in enumerate(zip(self.lists, self.use_buttons, strict=True)):
            position = self._position(index)
            pane = panes[position] if position < len(panes) else None
            room = parts.get(position, QRectF()).toRect().adjusted(pill.MARGIN, pill.MARGIN, -pill.MARGIN, 0)
            offers_use = bool(pane and self._can_adopt(pane))
            use.setFixedSize(use.sizeHint().width(), height)
            beside = use.width() + _GAP if offers_use else 0
            picker.caption = self._caption(pane) if pane else picker.currentText()
            wanted = pill.MARGIN + picker.fontMetrics().horizontalAdvance(picker.caption) + 1 + _ARROW_ROOM
            fits = room.width() - beside >= _NARROWEST
            if fits:
                picker.setFixedSize(min(wanted, room.width() - beside), height)
                left = room.right() + 1 - picker.width() - beside if canvas.is_at_right(position) else room.left()
                picker.move(left, room.top())
                use.move(left + picker.width() + _GAP, room.top())
                picker.update()
            picker.setVisible(fits)
            use.setVisible(fits and offers_use)

    def _can_adopt(self, pane: Pane) -> bool:
        return pane.is_raw or pane.offered_model not in (None, self._comparison.options.model)

    def _caption(self, pane: Pane) -> str:
        is_preview = pane.subject == CURRENT and not self._comparison.saved
        return join_with_dots(tr("Result"), pane.heading) if is_preview else pane.heading
