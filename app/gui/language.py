"""Chooses and installs the window's language. Number formats follow the system's region, whatever the language."""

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
"""Japanese and Chinese draw many shared characters differently, and Qt would pick a font by the system's language."""

_installed: list[QTranslator] = []


def nearest(preferred: list[str]) -> str:
    """Return our code for the first preferred language that we support. Any region matches, but the script must too."""
    ours = {(QLocale(code).language(), QLocale(code).script()): code for code in NAMES}
    wanted = ((locale.language(), locale.script()) for locale in map(QLocale, preferred))
    return next((ours[each] for each in wanted if each in ours), ENGLISH)


def resolved(chosen: str | None) -> str:
    """Return the chosen language, or the best match for the system's if none that we support is chosen."""
    return chosen if chosen and chosen in NAMES else nearest(_system_languages())


def install(code: str) -> None:
    """Install the translations for widgets created from now on, including Qt's own for standard buttons."""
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


def _system_languages() -> list[str]:
    """Return the system's preferred languages, leaving out bare language codes if there are others.

    Qt follows "zh-Hant-TW" with a bare "zh", which would match Simplified Chinese.
    """
    preferred = QLocale.system().uiLanguages()
    return [tag for tag in preferred if "-" in tag] or preferred
