"""The main window: it holds the parts together."""

import copy
import gc
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QFileDialog, QMainWindow, QMenu, QSplitter, QStackedWidget

from enlarger.app import diagnosis
from enlarger.app.gui import files, preferences, theme, widgets
from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.dialogs.about import AboutDialog
from enlarger.app.gui.dialogs.lam import LamDialog
from enlarger.app.gui.dialogs.models import ModelsDialog
from enlarger.app.gui.dialogs.train import TrainDialog
from enlarger.app.gui.log import Log
from enlarger.app.gui.models import SUFFIXES, Models
from enlarger.app.gui.queue.batch import Batch
from enlarger.app.gui.queue.items import Item
from enlarger.app.gui.queue.panel import QueuePanel
from enlarger.app.gui.run_controls import RunControls
from enlarger.app.gui.settings_panel import SettingsPanel
from enlarger.app.gui.text import tr, worded
from enlarger.app.gui.training import Training
from enlarger.app.gui.viewer.viewer import Viewer
from enlarger.app.gui.welcome import Welcome, icon
from enlarger.core.batch.events import Found
from enlarger.core.errors import UsageError
from enlarger.core.messages import Message
from enlarger.core.models import choice
from enlarger.core.progress import Progress
from enlarger.core.request.options import Options


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Enlarger")
        self.setWindowIcon(icon())
        self.setAcceptDrops(True)
        self._log = Log()
        self._diagnosis: list[str] = []
        self._leaving = False
        self.preferences = preferences.load()
        theme.apply(self.preferences.theme)
        self.bridge = Bridge()
        self.models, self.batch = Models(self.bridge), Batch(self.bridge, self.preferences)
        self.training = Training(self.preferences)
        self._lay_out()
        self._add_menus()
        self._connect()
        self._settings_changed()
        remembered = (
            Found(Path(entry.source), Path(entry.root) if entry.root else None) for entry in self.preferences.queue
        )
        self.batch.items.add(remembered, self.preferences.options)

    def _lay_out(self) -> None:
        self._add_menu = QMenu(self)
        self._add_menu.addAction(tr("&Add Pictures…"), QKeySequence.StandardKey.Open, self.choose_pictures)
        self._add_menu.addAction(tr("Add &Folder…"), QKeySequence("Ctrl+Shift+O"), self.choose_folder)
        self._add_menu.addAction(tr("&Paste"), QKeySequence.StandardKey.Paste, self.paste)
        self.queue = QueuePanel(self.batch, self._add_menu)
        self.queue.hide()
        self.welcome = Welcome(self.choose_pictures, lambda: self.add([files.sample()]))
        self.viewer = Viewer(self.bridge, self.models)
        self.settings, self.controls = SettingsPanel(self.preferences, self.models), RunControls(self.batch)
        self._stage = QStackedWidget()
        self._stage.addWidget(self.welcome)
        self._stage.addWidget(self.viewer)
        side = widgets.holding(widgets.column(self.settings, self.controls, spacing=0))
        side.setMinimumWidth(264)
        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        for part in (self.queue, self._stage, side):
            self._splitter.addWidget(part)
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([250, 750, 264])
        self.setCentralWidget(self._splitter)
        self.device, self._download = widgets.label(role="quiet"), widgets.Meter(tr("Download progress"))
        self.statusBar().addPermanentWidget(self._download)
        self.statusBar().addPermanentWidget(self.device)
        self.resize(1264, 680)
        self.restoreGeometry(QByteArray.fromHex(self.preferences.geometry.encode()))
        self._splitter.restoreState(QByteArray.fromHex(self.preferences.splitter.encode()))

    def _add_menus(self) -> None:
        bar = self.menuBar()
        file = bar.addMenu(tr("&File"))
        file.addActions(self._add_menu.actions())
        file.addSeparator()
        file.addAction(tr("&Upscale All"), QKeySequence("Ctrl+Return"), self.controls.start.click)
        file.addSeparator()
        file.addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), self.close)
        for menu in (self.queue.menu, self.viewer.view_menu, self.viewer.compare_menu):
            bar.addMenu(menu)
        self.viewer.view_menu.addSeparator()
        themes = QActionGroup(self)
        names: dict[preferences.Theme, str] = {"system": tr("System Theme"), "light": tr("Light"), "dark": tr("Dark")}
        for key, name in names.items():
            action = themes.addAction(self.viewer.view_menu.addAction(name, partial(self.use_theme, key)))
            action.setCheckable(True)
            action.setChecked(key == self.preferences.theme)
        models = bar.addMenu(tr("&Models"))
        models.addAction(tr("&Browse Models…"), QKeySequence("Ctrl+Shift+M"), lambda: self.models_dialog.show())
        models.addAction(tr("&Train a Model…"), QKeySequence("Ctrl+T"), lambda: self.train_dialog.show())
        help = bar.addMenu(tr("&Help"))
        help.addAction(tr("&Copy Log"), self.copy_log)
        help.addAction(tr("&About Enlarger"), lambda: AboutDialog(self).open())

    def _connect(self) -> None:
        self.batch.added.connect(self._added)
        self.batch.failed.connect(self.complain)
        self.queue.current_changed.connect(self._show_item)
        self.queue.retry_asked.connect(self.start)
        self.controls.start_asked.connect(lambda: self.start(self.batch.items.all))
        self.settings.changed.connect(self._settings_changed)
        self.settings.model.activated.connect(lambda: self._with_models([self.settings.options], lambda: None))
        self.settings.watch.toggled.connect(self.batch.watch)
        self.viewer.spot_picked.connect(self._explain)
        self.viewer.status_changed.connect(self.show_status)
        self.models.changed.connect(self.viewer.comparison.refresh)
        self.models.downloading.connect(self._download.display)
        self.models.added.connect(
            lambda id: self.show_status(tr("{} is now among your models.").format(self.models.name(id)))
        )
        self.training.completed.connect(partial(self.models.add, self))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)
        # Saved soon after each change, so that the queue also returns after a crash.
        self._save_soon = QTimer(self, singleShot=True, interval=1500)
        self._save_soon.timeout.connect(self._save_in_background)
        for signal in (self.batch.items.rowsInserted, self.batch.items.modelReset, self.settings.changed):
            signal.connect(lambda *_: self._save_soon.start())

    @cached_property
    def models_dialog(self) -> ModelsDialog:
        return ModelsDialog(self, self.bridge, self.preferences, self.models)

    @cached_property
    def train_dialog(self) -> TrainDialog:
        return TrainDialog(self, self.training, self.models)

    def warm_up(self) -> None:
        """Load torch in the background, once the window is on screen."""

        def work(_: Progress) -> dict[str, Any]:
            from enlarger.core.analysis import preview  # noqa: F401
            from enlarger.core.batch import worker  # noqa: F401

            gc.freeze()  # or each full collection stalls the window while it walks torch's modules
            return diagnosis.report()

        def done(report: dict[str, Any]) -> None:
            self._diagnosis = diagnosis.lines(report)
            self.device.setText(next(iter(report["devices"].values())))

        self.bridge.previews.submit("warm up", work, done, self.complain)

    def add(self, paths: list[Path]) -> None:
        weights = [path for path in paths if path.suffix.lower() in SUFFIXES]
        for path in weights:
            self.models.add(self, path)
        if pictures := [path for path in paths if path not in weights]:
            self.batch.add(pictures)

    def choose_pictures(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self, tr("Add Pictures"), filter=files.picture_filter())
        self.add(list(map(Path, names)))

    def choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("Add a Folder")):
            self.add([Path(folder)])

    def paste(self) -> None:
        self.add(files.received(QGuiApplication.clipboard().mimeData()))

    def start(self, items: list[Item]) -> None:
        self.settings.size_field.finish_typing()
        if self.settings.problem:
            self.complain(self.settings.problem)
        else:
            self._with_models(list({item.options for item in items}), lambda: self.batch.start(items))

    def use_theme(self, chosen: preferences.Theme) -> None:
        self.preferences.theme = chosen
        theme.apply(chosen)

    def copy_log(self) -> None:
        QGuiApplication.clipboard().setText("\n".join([*self._diagnosis, *self._log.lines]))
        self.show_status(tr("The log is on the clipboard."))

    def show_status(self, message: str) -> None:
        self.statusBar().showMessage(message, 8000 if message else 0)

    def complain(self, message: Message) -> None:
        widgets.complain(self, message)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(files.local_paths(event.mimeData())) or event.mimeData().hasImage())

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the file manager would delete the originals
        event.accept()
        self.add(files.received(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if (self.batch.remaining or self.training.running) and not self._leaving:
            event.ignore()
            detail = tr("Finished results are kept, and the rest will be here at the next start.")
            widgets.confirm(self, tr("Enlarger is still working. Quit anyway?"), detail, tr("Quit"), self.shut_down)
            return
        self.hide()
        self.statusBar().clearMessage()
        self.batch.watch(False)
        self.training.close()
        self.bridge.close()  # first, or an older save could still be on its way
        self._log.close()
        preferences.save(self._remembered())

    def shut_down(self) -> None:
        self._leaving = True
        self.close()

    def _with_models(self, wanted: list[Options], then: Callable[[], None]) -> None:
        """Once every model that is `wanted` is on this computer."""
        for options in wanted:
            card = self.models.card(options.model)
            try:
                needed = choice.missing(card, options.fixed_factor)
            except UsageError as error:
                self.complain(error.message)
                return
            if card and needed:
                self.models.fetch(self, card, needed, lambda: self._with_models(wanted, then))
                return
        then()

    def _added(self, items: list[Item]) -> None:
        if items:
            self.queue.select(items[0])
        else:
            self.show_status(tr("There are no pictures there."))

    def _show_item(self, item: Item | None) -> None:
        self.queue.setVisible(item is not None)
        self._stage.setCurrentWidget(self.viewer if item else self.welcome)
        if item:
            self.viewer.comparison.open(item.found.source, item.options)
        else:
            self.viewer.comparison.clear()

    def _settings_changed(self) -> None:
        """A change in the panel is for every picture in the queue, and for those to come."""
        options = self.settings.options
        if options != self.preferences.options:
            self.preferences.options = options
            self.batch.set_options(self.batch.items.all, options)
            self.viewer.comparison.use(options)

    def _explain(self, path: Path, point: tuple[int, int]) -> None:
        options = self.viewer.comparison.options
        LamDialog(self, self.bridge, path, point, self.viewer.models_shown() or [options.model], options).show()

    def _follow_system_theme(self) -> None:
        theme.apply(self.preferences.theme)

    def _save_in_background(self) -> None:
        remembered = self._remembered()
        self.bridge.files.submit(
            "save",
            lambda _: preferences.save(remembered),
            lambda _: None,
            lambda problem: self.show_status(worded(problem)),
        )

    def _remembered(self) -> preferences.Preferences:
        self._save_soon.stop()
        unfinished = (item.found for item in self.batch.items.all if item.state not in ("done", "skipped"))
        self.preferences.queue = tuple(
            preferences.Queued(str(found.source), str(found.root) if found.root else None) for found in unfinished
        )
        self.preferences.geometry = bytes(self.saveGeometry().data()).hex()
        if not self.queue.isHidden():
            self.preferences.splitter = bytes(self._splitter.saveState().data()).hex()
        return copy.copy(self.preferences)
