"""Choosing a result's size, in any of the ways that the command line has."""

from PySide6.QtCore import QLocale, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from enlarger.app.gui import widgets
from enlarger.app.gui.fields import Choices
from enlarger.app.gui.queue.item import SHARP_UP_TO, Item
from enlarger.app.gui.settings import papers
from enlarger.app.gui.settings.values import NO_SIZE, SIZE, Changes, Settings
from enlarger.app.gui.text import number, tr, typed_number, worded
from enlarger.core.errors import UsageError
from enlarger.core.messages import Message
from enlarger.core.request import sizing
from enlarger.core.request.options import DEFAULT_SCALE, PRINT_DPI, Options

_COMMON_SCALES = (2, 3, 4)
_EXAMPLES = {"scale": 1.5, "width": 3000, "height": 2000}
_EXAMPLE_BOX = 2000, 2000
_TYPING_MILLISECONDS = 400


class SizeField(QWidget):
    edited = Signal(dict)
    checked = Signal()
    """Its `problem` may have changed."""

    def __init__(self) -> None:
        super().__init__()
        self.problem = ""
        """With what has been typed."""
        self._shown: Changes | None = None
        self._item: Item | None = None
        self._unit = "cm"
        """That of the numbers in the fields."""
        self._make_fields()
        self._sides = widgets.holding(widgets.row(self.across, widgets.label("×"), self.down, self.unit, spacing=6))
        self.complaint = widgets.label(role="problem", wrap=True)
        self.advice = widgets.label(role="warning", wrap=True)
        heading = widgets.captioned(
            tr("Size"), self.way, self.value, self.paper, tip=tr("A picture is never stretched")
        )
        self.setLayout(widgets.column(heading, self._sides, self.fill, self.complaint, self.advice, spacing=6))
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MILLISECONDS)
        self._typing.timeout.connect(self._read)
        for field in (self.value, self.across, self.down):
            field.textEdited.connect(self._typed)
            field.editingFinished.connect(self.finish_typing)
        self.way.activated.connect(self._way_chosen)
        self.paper.activated.connect(self._paper_chosen)
        self.unit.activated.connect(self._unit_chosen)
        self.fill.clicked.connect(self._read)

    def _make_fields(self) -> None:
        self.way = Choices(
            [
                *((tr("{factor}× larger", factor=scale), scale) for scale in _COMMON_SCALES),
                (tr("Another factor"), "scale"),
                (tr("Width in pixels"), "width"),
                (tr("Height in pixels"), "height"),
                (tr("Fit within pixels"), "fit"),
                (tr("Print size"), "print"),
            ]
        )
        self.value = widgets.named(QLineEdit(), tr("Size value"))
        self.value.setMaximumWidth(88)
        self.paper = widgets.named(Choices([*papers.offered(), (tr("Other"), None)]), tr("Paper"))
        self.paper.setToolTip(tr("It is turned to lie the way that each picture does"))
        self.across, self.down = widgets.named(QLineEdit(), tr("Width")), widgets.named(QLineEdit(), tr("Height"))
        self.unit = Choices((name, unit) for unit, name in papers.unit_names().items())
        self.unit.setAccessibleName(tr("Unit"))
        self.unit.setMinimumWidth(76)
        self.fill = QCheckBox(tr("Crop to fill"))
        self.fill.setToolTip(tr("Trim the picture to this shape, so that no side falls short"))

    def display(self, settings: Settings, item: Item | None) -> None:
        """What is being typed stays, until another picture or another size takes its place."""
        size = settings.values(SIZE)
        if size != self._shown or item is not self._item:
            self._typing.stop()
            self._shown, self._item, self.problem = size, item, ""
            self._put(settings.options)
        self._show_problems()

    def finish_typing(self) -> None:
        if self._typing.isActive():
            self._read()

    def _put(self, options: Options) -> None:
        rule = options.rule
        if options.print:
            self.way.choose("print")
            self.paper.choose(papers.matching(options.print))
            self._put_paper(sizing.paper(options.print))
        elif isinstance(rule, sizing.Scaled):
            self.way.choose(int(rule.scale) if rule.scale in _COMMON_SCALES else "scale")
            self.value.setText(number(rule.scale))
        elif options.fit or (options.width and options.height):
            self.way.choose("fit")
            self._put_sides(rule.width, rule.height)
        else:
            self.way.choose("width" if options.width else "height")
            self.value.setText(number(options.width or options.height or 0, ".0f"))
        self.fill.setChecked(options.fill)
        self._show_fields()

    def _put_paper(self, paper: sizing.Paper) -> None:
        paper = papers.upright(paper) if self.paper.currentData() else paper
        self._unit = paper.unit
        self.unit.choose(paper.unit)
        self._put_sides(round(paper.width, 2), round(paper.height, 2))

    def _put_sides(self, width: float, height: float) -> None:
        self.across.setText(number(width, ".9g"))
        self.down.setText(number(height, ".9g"))

    def _show_fields(self) -> None:
        way = self.way.currentData()
        self.value.setVisible(way in _EXAMPLES)
        for part in (self._sides, self.fill):
            part.setVisible(way in ("fit", "print"))
        for part in (self.paper, self.unit):
            part.setVisible(way == "print")

    def _show_problems(self) -> None:
        item = self._item
        complaint = self.problem or (worded(item.impossible) if item and item.impossible else "")
        advice = _too_small(item) if item and item.is_too_small and not complaint else ""
        widgets.show_text(self.complaint, complaint)
        widgets.show_text(self.advice, advice)
        self.checked.emit()

    def _typed(self) -> None:
        self.paper.choose(None)
        self._typing.start()

    def _way_chosen(self) -> None:
        way = self.way.currentData()
        self._show_fields()
        if way == "print":
            is_american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
            self.paper.choose("Letter" if is_american else "A4")
            self._put_paper(sizing.paper(self.paper.currentData()))
        elif way == "fit":
            self._put_sides(*_EXAMPLE_BOX)
        elif way in _EXAMPLES:
            self.value.setText(number(_EXAMPLES[way]))
        self._read()

    def _paper_chosen(self) -> None:
        if self.paper.currentData():
            self._put_paper(sizing.paper(self.paper.currentData()))
        self._read()

    def _unit_chosen(self) -> None:
        """The paper stays the same size."""
        try:
            self._put_paper(sizing.paper(self._paper()).in_unit(self.unit.currentData()))
        except UsageError:
            self._unit = self.unit.currentData()
        self._read()

    def _paper(self) -> str:
        return self.paper.currentData() or str(sizing.Paper(_positive(self.across), _positive(self.down), self._unit))

    def _size(self) -> Changes:
        way = self.way.currentData()
        if way == "print":
            return {"print": self._paper(), "fill": self.fill.isChecked()}
        if way == "fit":
            return {"fit": f"{_pixels(self.across)}x{_pixels(self.down)}", "fill": self.fill.isChecked()}
        if way in _COMMON_SCALES:
            return {"scale": None if way == DEFAULT_SCALE else float(way)}
        return {way: _positive(self.value) if way == "scale" else _pixels(self.value)}

    def _read(self) -> None:
        self._typing.stop()
        try:
            size = NO_SIZE | self._size()
            Options(**size)  # for what it raises
        except UsageError as error:
            self.problem = _without_its_key(error.message)
        else:
            self._shown, self.problem = size, ""
            self.edited.emit(size)
        self._show_problems()


def _without_its_key(problem: Message) -> str:
    """Core names a number that is out of range by its key in a preset, which the window does not show."""
    if "least" in problem.values:
        return tr("Type a number from {least:,.9g} to {most:,.9g}.", **problem.values)
    return worded(problem)


def _positive(field: QLineEdit) -> float:
    if not field.text().strip():
        raise UsageError("Type a number.")
    if not (value := typed_number(field.text())):
        raise UsageError("'{text}' is not a positive number.", text=field.text())
    return value


def _pixels(field: QLineEdit) -> int:
    if not (value := _positive(field)).is_integer():
        raise UsageError("'{text}' is not a whole number of pixels.", text=field.text())
    return int(value)


def _too_small(item: Item) -> str:
    options, framing = item.settings.options, item.framing
    assert options.print
    assert framing
    width, height = (side * SHARP_UP_TO / (options.dpi or PRINT_DPI) for side in framing.kept.size)
    enough = sizing.Paper(width, height, "in").in_unit(sizing.paper(options.print).unit)
    return tr(
        "This picture is too small for that print. Enlarged {factor:.1f} times, it will look soft. "
        "It is enough for {size}.",
        factor=framing.factor,
        size=papers.measures(enough),
    )
