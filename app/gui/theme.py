"""Defines the light and dark colours, and applies them as a palette and a style sheet."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from enlarger import resources
from enlarger.app.gui.preferences import Theme


@dataclass(frozen=True)
class Colours:
    panel: str
    field: str
    stage: str
    line: str
    text: str
    quiet: str
    accent: str
    link: str
    selected: str
    good: str
    warning: str
    bad: str


# `stage`, the background behind pictures, is a neutral grey in both themes, so it does not bias colour judgement.
LIGHT = Colours(
    panel="#f7f7f8",
    field="#ffffff",
    stage="#e4e4e4",
    line="#d5d6da",
    text="#1b1c20",
    quiet="#64676f",
    accent="#2563d9",
    link="#1d55c0",
    selected="#dde7fa",
    good="#1a7a43",
    warning="#935400",
    bad="#c2302a",
)
DARK = Colours(
    panel="#222327",
    field="#2e3035",
    stage="#151515",
    line="#3d3f46",
    text="#ececef",
    quiet="#a0a3ac",
    accent="#3b76e8",
    link="#86b0ff",
    selected="#2a3a58",
    good="#5cc98a",
    warning="#f0b35a",
    bad="#ff8a80",
)


def colours() -> Colours:
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def apply(theme: Theme) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if theme == "dark" or (theme == "system" and system_is_dark) else LIGHT
    palette, role = QPalette(QColor(chosen.field), QColor(chosen.panel)), QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), chosen.text),
        ((role.Base, role.ToolTipBase), chosen.field),
        ((role.Highlight, role.Accent), chosen.accent),
        ((role.Link,), chosen.link),
        ((role.PlaceholderText,), chosen.quiet),
        ((role.HighlightedText,), "white"),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.quiet))
    application.setPalette(palette)
    sheet = Template((resources.FOLDER / "style.qss").read_text(encoding="utf-8"))
    application.setStyleSheet(sheet.substitute(asdict(chosen), icons=(resources.FOLDER / "icons").as_posix()))
