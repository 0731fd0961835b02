"""The "More options" section of the settings panel."""

from PySide6.QtCore import QRegularExpression, QSignalBlocker, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from enlarger.app.gui import widgets
from enlarger.app.gui.fields import ComboBox, Slider, SpinBox
from enlarger.app.gui.text import percent, tr
from enlarger.app.gui.widgets import captioned
from enlarger.core import schema
from enlarger.core.backends import devices
from enlarger.core.images import formats
from enlarger.core.request.options import LONGEST_SUFFIX, NOT_IN_FILE_NAMES, PRINT_DPI, Options


def _optional_spin_box(option: str, unset: str) -> SpinBox:
    """Create a spin box for an optional number. Its lowest value means None, and is shown as `unset`."""
    limits = schema.limits(Options, option)
    assert limits
    box = SpinBox(int(limits[0]) - 1, int(limits[1]))
    box.setSpecialValueText(unset)
    return box


def _suffix_field() -> QLineEdit:
    """Create the field for the name suffix, which accepts only the characters that `Options` allows."""
    field = QLineEdit(maxLength=LONGEST_SUFFIX, placeholderText=tr("Automatic"))
    allowed = rf"( |[^\p{{C}}\p{{Z}}{QRegularExpression.escape(NOT_IN_FILE_NAMES)}])*"
    field.setValidator(QRegularExpressionValidator(QRegularExpression(allowed), field))
    return field


class MoreOptions(QWidget):
    edited = Signal(dict)

    def __init__(self) -> None:
        super().__init__()
        self.devices: dict[str, str] | None = None
        """Device names by id, or None until the devices have been found."""
        self.fastest = self.device_in_use = self.problem = ""
        self._make_fields()
        self._lay_out()
        for name, choices in self.choices.items():
            choices.activated.connect(lambda _, name=name: self.edited.emit({name: self.choices[name].currentData()}))
        for name, number in self.numbers.items():
            number.valueChanged.connect(lambda _, name=name: self._number_changed(name))
        for name, switch in self.switches.items():
            switch.clicked.connect(lambda checked=False, name=name: self.edited.emit({name: checked}))
        self.strength.valueChanged.connect(lambda value: self.edited.emit({"strength": value / 100}))
        self.suffix.editingFinished.connect(self._suffix_typed)

    def _make_fields(self) -> None:
        self.strength = Slider()
        self.strength.setTracking(False)
        self._percent = widgets.label(role="quiet")
        self.choices = {
            "format": ComboBox(
                [(tr("As original"), None), *((each.name, key) for key, each in formats.CHOICES.items())]
            ),
            "metadata": ComboBox(
                [(tr("Keep all"), "keep"), (tr("Remove the location"), "no-location"), (tr("Remove all"), "none")]
            ),
            "device": ComboBox(),
        }
        self.suffix = _suffix_field()
        self.error_label = widgets.label(role="problem", wrap=True)
        self.numbers = {
            "quality": _optional_spin_box("quality", tr("High")),
            "dpi": _optional_spin_box("dpi", tr("Keep the print size")),
            "tile": _optional_spin_box("tile", tr("Automatic")),
        }
        self.switches = {
            "flatten": QCheckBox(tr("Flatten on white")),
            "srgb": QCheckBox(tr("Convert to sRGB")),
            "wrap": QCheckBox(tr("Seamless edges")),
            "as_is": QCheckBox(tr("Raw model output")),
            "record": QCheckBox(tr("Save a record too")),
            "keep_date": QCheckBox(tr("Keep the file's date")),
        }
        self.switches["wrap"].setToolTip(tr("For textures that tile"))
        self.switches["as_is"].setToolTip(tr("Run the model without the guards that keep tone, colour and pixel art"))
        self.switches["record"].setToolTip(tr("A file beside each result, with its settings and checksums"))
        self.watch = QCheckBox(tr("Watch added folders"))
        self.watch.setToolTip(tr("Upscale new pictures as they arrive"))

    def _lay_out(self) -> None:
        choices, numbers = self.choices, self.numbers
        self.setLayout(
            widgets.column(
                captioned(tr("Strength"), self.strength, self._percent, tip=tr("Less blends toward plain resizing")),
                widgets.row(
                    captioned(tr("Format"), choices["format"]),
                    captioned(tr("Quality"), numbers["quality"], tip=tr("For JPEG, WebP, AVIF and JPEG XL")),
                ),
                captioned(tr("Resolution (DPI)"), numbers["dpi"]),
                captioned(tr("Metadata"), choices["metadata"]),
                captioned(tr("Name suffix"), self.suffix, tip=tr("Names this version: v2 gives photo_v2.jpg")),
                widgets.column(*self.switches.values(), self.watch),
                widgets.column(captioned(tr("Run on"), choices["device"]), self.error_label, spacing=4),
                captioned(tr("Tile size"), numbers["tile"], tip=tr("Smaller tiles need less memory")),
                spacing=14,
            )
        )

    def display(self, options: Options) -> None:
        self._offer_devices(options.device)
        for name, choices in self.choices.items():
            choices.choose(getattr(options, name))
        with QSignalBlocker(self.strength):
            self.strength.setValue(round(100 * options.strength))
        self._percent.setText(percent(options.strength))
        usual_dpi = tr("{dpi} for prints", dpi=PRINT_DPI) if options.print else tr("Keep the print size")
        self.numbers["dpi"].setSpecialValueText(usual_dpi)
        for name, number in self.numbers.items():
            value = round(getattr(options, name) or number.minimum())
            if number.value() != value:  # setting the same value would erase what is being typed
                with QSignalBlocker(number):
                    number.setValue(value)
        for name, switch in self.switches.items():
            switch.setChecked(getattr(options, name))
        if not self.suffix.isModified():
            self.suffix.setText(options.suffix)

    def finish_typing(self) -> None:
        for number in self.numbers.values():
            if number.hasFocus():
                number.interpretText()
        self._suffix_typed()

    def _suffix_typed(self) -> None:
        if self.suffix.isModified():
            self.suffix.setModified(False)
            self.edited.emit({"suffix": self.suffix.text().strip()})

    def _offer_devices(self, wanted: str) -> None:
        names = {devices.AUTO: tr("Fastest")} | (self.devices or {})
        exists = self.devices is None or _with_number(wanted) in map(_with_number, names)
        self.problem = "" if exists else tr("This computer has no device called {device}.", device=wanted)
        widgets.show_text(self.error_label, self.problem)
        names.setdefault(wanted, wanted)
        self.choices["device"].offer((name, id) for id, name in names.items())
        self.device_in_use = names.get(self.fastest if wanted == devices.AUTO else wanted, "")

    def _number_changed(self, name: str) -> None:
        box = self.numbers[name]
        self.edited.emit({name: box.value() if box.value() > box.minimum() else None})


def _with_number(device: str) -> str:
    """Add the default index to a device id, so that "cuda" equals "cuda:0"."""
    return device if ":" in device else f"{device}:0"
