"""Which language the window speaks. Numbers follow the system's region, whatever the language."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from enlarger import resources

FOLDER = resources.FOLDER / "translations"
ENGLISH = "en"
NAMES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português (Brasil)",
    "ja": "日本語",
    "zh_CN": "简体中文",
}
_FONTS = {
    "ja": ("Yu Gothic UI", "Hiragino Sans", "Noto Sans CJK JP"),
    "zh_CN": ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC"),
}
"""The two draw many characters differently, and Qt would choose by the system's language."""

_installed: list[QTranslator] = []


def nearest(wishes: list[str]) -> str:
    """To the first of the `wishes` that we have. Any region will do, but not another script."""
    ours = {(QLocale(code).language(), QLocale(code).script()): code for code in NAMES}
    wanted = ((locale.language(), locale.script()) for locale in map(QLocale, wishes))
    return next((ours[each] for each in wanted if each in ours), ENGLISH)


def resolved(chosen: str | None) -> str:
    """With none chosen, the system's."""
    return chosen if chosen and chosen in NAMES else nearest(_of_the_system())


def install(code: str) -> None:
    """For the widgets that are made from now on. Qt has its own words, such as a message's Cancel."""
    while _installed:
        QApplication.removeTranslator(_installed.pop())
    qts_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qts_folder), ("enlarger", str(FOLDER))):
        translator = QTranslator()
        if translator.load(f"{name}_{code}", folder):
            QApplication.installTranslator(translator)
            _installed.append(translator)
    font = QApplication.font()
    families = [font.family(), *filter(QFontDatabase.hasFamily, _FONTS.get(code, ()))]
    if families != font.families():
        font.setFamilies(families)
        QApplication.setFont(font)


def _of_the_system() -> list[str]:
    """Qt follows "zh-Hant-TW" with a bare "zh", which would mean the other script."""
    wishes = QLocale.system().uiLanguages()
    return [wish for wish in wishes if "-" in wish] or wishes
