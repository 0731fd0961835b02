"""The settings on the right of the window: a few at first, and all on request."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFileDialog, QScrollArea, QSlider, QSpinBox

from enlarger.app.gui import widgets
from enlarger.app.gui.models import Models, is_here
from enlarger.app.gui.preferences import Preferences
from enlarger.app.gui.size_field import SizeField
from enlarger.app.gui.text import as_tooltip, tr, worded
from enlarger.app.gui.widgets import Choices, captioned
from enlarger.core import schema
from enlarger.core.backends import devices
from enlarger.core.errors import UsageError
from enlarger.core.images import formats
from enlarger.core.messages import Message
from enlarger.core.models import library
from enlarger.core.request import options
from enlarger.core.request.options import Options

_ASK = "?"


def _optional_number(option: str, unset: str) -> QSpinBox:
    """Its lowest value stands for none."""
    limits = schema.limits(Options, option)
    assert limits
    least, most = map(int, limits)
    box = QSpinBox(minimum=least - 1, maximum=most)
    box.setSpecialValueText(unset)
    box.setKeyboardTracking(False)
    return box


class SettingsPanel(QScrollArea):
    """Its `options` are always the last that made sense, and `problem` says what is wrong with any typed since."""

    changed = Signal()

    def __init__(self, preferences: Preferences, models: Models) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._preferences, self._models = preferences, models
        self.options = preferences.options
        self.problem: Message | None = None
        self._displaying = False
        self._make_fields()
        self._lay_out()
        for choices in (self.model, self.format, self.metadata, self.device):
            choices.activated.connect(self._read)
        for number in self._numbers.values():
            number.valueChanged.connect(self._read)
        self.strength.valueChanged.connect(self._read)
        for switch in self.switches.values():
            switch.clicked.connect(self._read)
        self.size_field.edited.connect(self._read)
        self.preset.activated.connect(self._preset_chosen)
        self.output.activated.connect(self._output_chosen)
        models.changed.connect(self._offer_models)
        self._offer_models()

    def _make_fields(self) -> None:
        presets = {
            "print": tr("Print"),
            "shop": tr("Web shop"),
            "archive": tr("Archive"),
            "textures": tr("Game textures"),
        }
        self.preset = Choices(
            [(tr("Everyday"), None), *((text, name) for name, text in presets.items()), (tr("From a file…"), _ASK)]
        )
        self.preset.setPlaceholderText(tr("Your own settings"))
        self.model, self.output, self.size_field = Choices(), Choices(), SizeField()
        self._about_model = widgets.label(role="quiet", wrap=True)
        self._problem = widgets.label(role="problem", wrap=True)
        self.strength = QSlider(Qt.Orientation.Horizontal)
        self.strength.setMaximum(100)
        self.strength.setTracking(False)
        self._percent = widgets.label(role="quiet")
        self.format = Choices(
            [(tr("As original"), None), *((format.name, key) for key, format in formats.CHOICES.items())]
        )
        self.metadata = Choices(
            [(tr("Keep all"), "keep"), (tr("Remove the location"), "no-location"), (tr("Remove all"), "none")]
        )
        self.device = Choices([(tr("Fastest"), devices.AUTO), *((device.title, device.name) for device in devices.ALL)])
        self._numbers = {
            "quality": _optional_number("quality", tr("High")),
            "dpi": _optional_number("dpi", tr("Keep the print size")),
            "tile": _optional_number("tile", tr("Automatic")),
        }
        self.switches = {
            "flatten": QCheckBox(tr("Flatten on white")),
            "srgb": QCheckBox(tr("Convert colours to sRGB")),
            "wrap": QCheckBox(tr("Edges repeat (textures)")),
            "record": QCheckBox(tr("Save a record of each result")),
            "keep_date": QCheckBox(tr("Keep the file's date")),
        }
        self.watch = QCheckBox(tr("Watch added folders"))
        self.watch.setToolTip(tr("Upscale new pictures as they arrive"))

    def _lay_out(self) -> None:
        numbers = self._numbers
        self._more = widgets.holding(
            widgets.column(
                captioned(tr("Strength"), self.strength, self._percent, tip=tr("Less blends toward plain resizing")),
                widgets.row(
                    captioned(tr("Format"), self.format),
                    captioned(tr("Quality"), numbers["quality"], tip=tr("For JPEG, WebP, AVIF and JPEG XL")),
                ),
                captioned(tr("Resolution (DPI)"), numbers["dpi"]),
                captioned(tr("Metadata"), self.metadata),
                widgets.column(*self.switches.values(), self.watch),
                widgets.row(
                    captioned(tr("Run on"), self.device),
                    captioned(tr("Tile size"), numbers["tile"], tip=tr("Smaller tiles need less memory")),
                ),
                spacing=14,
            )
        )
        self.more_button = widgets.button("", lambda: self._show_more(not self._preferences.more_options), "link")
        self._show_more(self._preferences.more_options)
        basics = (
            captioned(tr("Purpose"), self.preset, tip=tr("Sets everything below for a common job")),
            widgets.column(captioned(tr("Model"), self.model), self._about_model, spacing=4),
            self.size_field,
            self._problem,
            captioned(tr("Save to"), self.output),
        )
        self.setWidget(
            widgets.holding(
                widgets.column(*basics, self.more_button, self._more, widgets.STRETCH, spacing=14, margin=14)
            )
        )

    def use(self, chosen: Options) -> None:
        self.options = chosen
        self._displaying = True
        self.size_field.display(chosen)
        self.model.choose(chosen.model)
        for name in ("format", "metadata", "device"):
            getattr(self, name).choose(getattr(chosen, name))
        self.strength.setValue(round(100 * chosen.strength))
        for name, number in self._numbers.items():
            number.setValue(round(getattr(chosen, name) or 0))
        for name, switch in self.switches.items():
            switch.setChecked(getattr(chosen, name))
        self._displaying = False
        self._describe()

    def set_output(self, folder: str | None) -> None:
        self._preferences.output = folder
        chosen = [(Path(folder).name or folder, folder)] if folder else []
        self.output.offer([(tr("Beside the originals"), None), *chosen, (tr("Choose a folder…"), _ASK)])
        self.output.choose(folder)
        self.output.setToolTip(as_tooltip(folder or tr("Originals are never replaced")))

    def _read(self) -> None:
        if self._displaying:
            return
        table = {name: getattr(self, name).currentData() for name in ("model", "format", "metadata", "device")}
        table |= {name: box.value() for name, box in self._numbers.items() if box.value() > box.minimum()}
        table |= {name: switch.isChecked() for name, switch in self.switches.items()}
        try:
            # Every other option is kept, since a preset may set some that have no field here.
            cleared = replace(self.options, format=None, quality=None, dpi=None, tile=None)
            self.options = cleared.overridden(
                table | self.size_field.read() | {"strength": self.strength.value() / 100}
            )
        except UsageError as error:
            self._describe(error.message)
        else:
            self._describe()

    def _describe(self, problem: Message | None = None) -> None:
        chosen = self.options
        self.problem = problem
        self._problem.setText(worded(problem) if problem else "")
        self._problem.setVisible(bool(problem))
        card = self._models.card(chosen.model)
        self._about_model.setText(card.purpose if card else tr("Picks the best model for each picture."))
        self._percent.setText(f"{chosen.strength:.0%}")
        presets = [Options(), *map(options.preset, options.PRESETS)]
        alike = [preset.overridden({"model": chosen.model, "scale": preset.fixed_factor}) for preset in presets]
        chosen = chosen.overridden({"scale": chosen.fixed_factor})
        self.preset.setCurrentIndex(alike.index(chosen) if chosen in alike else -1)
        self.changed.emit()

    def _offer_models(self) -> None:
        cards = sorted(self._models.cards, key=lambda card: not is_here(card))
        named = ((card.name if is_here(card) else tr("{} (download)").format(card.name), card.id) for card in cards)
        self.model.offer([(tr("Automatic"), library.AUTO), *named])
        chosen = self.options
        self.use(chosen if self._models.card(chosen.model) else chosen.overridden({"model": library.AUTO}))
        self.set_output(self._preferences.output)

    def _show_more(self, shown: bool) -> None:
        self._preferences.more_options = shown
        self._more.setVisible(shown)
        self.more_button.setText(tr("Fewer options") if shown else tr("More options…"))

    def _preset_chosen(self) -> None:
        name = self.preset.currentData()
        if name == _ASK:
            name, _ = QFileDialog.getOpenFileName(self, tr("Open Preset"), filter="TOML (*.toml)")
        if name == "":
            self._describe()
            return
        try:
            preset = options.preset(name) if name else Options()
        except UsageError as error:
            widgets.complain(self, error.message)
            self._describe()
        else:
            model = preset.model if self._models.card(preset.model) else self.options.model
            self.use(preset.overridden({"model": model}))

    def _output_chosen(self) -> None:
        folder = self.output.currentData()
        if folder == _ASK:
            folder = QFileDialog.getExistingDirectory(self, tr("Save Results To")) or self._preferences.output
        self.set_output(folder)
