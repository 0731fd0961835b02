"""The menu bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from enlarger.app.gui import language
from enlarger.app.gui.dialogs.about import AboutDialog
from enlarger.app.gui.dialogs.keys import KeysDialog
from enlarger.app.gui.preferences import Theme
from enlarger.app.gui.text import tr

if TYPE_CHECKING:
    from enlarger.app.gui.window import Window


def for_adding(window: "Window") -> QMenu:
    menu = QMenu(window)
    menu.addAction(tr("&Add Pictures…"), QKeySequence.StandardKey.Open, window.choose_pictures)
    menu.addAction(tr("Add &Folder…"), QKeySequence("Ctrl+Shift+O"), window.choose_folder)
    menu.addAction(tr("&Paste"), QKeySequence.StandardKey.Paste, window.paste)
    return menu


def fill_bar(window: "Window", adding: QMenu) -> None:
    file, models, help = (QMenu(title, window) for title in (tr("&File"), tr("&Models"), tr("&Help")))
    menus = [file, window.queue.menu, window.viewer.view_menu, window.viewer.compare_menu, models, help]
    file.addActions(adding.actions())
    file.addSeparator()
    file.addAction(tr("&Upscale All"), QKeySequence("Ctrl+Return"), window.start_due)
    file.addSeparator()
    file.addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), window.close)
    _add_themes(window, window.viewer.view_menu)
    _add_languages(window, window.viewer.view_menu)
    models.addAction(tr("&Browse Models…"), QKeySequence("Ctrl+Shift+M"), lambda: window.models_dialog.present())
    models.addAction(tr("&Train a Model…"), QKeySequence("Ctrl+T"), lambda: window.train_dialog.present())
    help.addAction(tr("&Manual"), QKeySequence("F1"), lambda: window.manual.present())
    help.addAction(tr("&Keys"), QKeySequence("Ctrl+/"), lambda: KeysDialog(window, menus).present())
    help.addSeparator()
    help.addAction(tr("&Copy Log"), window.copy_log)
    help.addAction(tr("&About Enlarger"), lambda: AboutDialog(window).open())
    for menu in menus:
        window.menuBar().addMenu(menu)


def _add_themes(window: "Window", menu: QMenu) -> None:
    menu.addSeparator()
    group = QActionGroup(window)
    names: dict[Theme, str] = {"system": tr("System Theme"), "light": tr("Light"), "dark": tr("Dark")}
    for key, name in names.items():
        action = group.addAction(menu.addAction(name, partial(window.use_theme, key)))
        action.setCheckable(True)
        action.setChecked(key == window.preferences.theme)


def _add_languages(window: "Window", parent: QMenu) -> None:
    parent.addSeparator()
    menu, group = QMenu(tr("&Language"), window), QActionGroup(window)
    parent.addMenu(menu)
    for code, name in [(None, tr("System Language")), *language.NAMES.items()]:
        action = group.addAction(menu.addAction(name, partial(window.use_language, code)))
        action.setCheckable(True)
        action.setChecked(code == window.preferences.language)
    menu.insertSeparator(menu.actions()[1])
    menu.addSeparator()
    menu.addAction(tr("All but English are model-translated")).setEnabled(False)
