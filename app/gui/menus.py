"""Builds the menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from enlarger.app.gui import language
from enlarger.app.gui.dialogs.about import AboutDialog
from enlarger.app.gui.dialogs.keys import KeysDialog
from enlarger.app.gui.text import tr

if TYPE_CHECKING:
    from enlarger.app.gui.window import Window


def adding_menu(window: "Window") -> QMenu:
    """Build the actions that add pictures, which the File menu and the queue's Add button share."""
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
    names = {"system": tr("System Theme"), "light": tr("Light"), "dark": tr("Dark")}
    _add_radio_actions(menu, names, window.preferences.theme, window.use_theme)


def _add_languages(window: "Window", parent: QMenu) -> None:
    parent.addSeparator()
    menu = QMenu(tr("&Language"), window)
    parent.addMenu(menu)
    _add_radio_actions(
        menu, {None: tr("System Language"), **language.NAMES}, window.preferences.language, window.use_language
    )
    menu.insertSeparator(menu.actions()[1])
    menu.addSeparator()
    menu.addAction(tr("All but English are model-translated")).setEnabled(False)


def _add_radio_actions(menu: QMenu, names: dict[Any, str], chosen: object, choose: Callable[[Any], None]) -> None:
    """Add mutually exclusive, checkable actions, one for each value in `names`."""
    group = QActionGroup(menu)
    for value, name in names.items():
        action = group.addAction(menu.addAction(name, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == chosen)
