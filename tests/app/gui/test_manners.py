"""Fitting the screen, the wheel, a second start, help, and readiness for other languages."""

import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, QRect, Qt, QTranslator, QUrl
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QScrollBar,
)

from driver import TIMEOUT, finished_run
from enlarger.app.gui import instance, language, screen
from enlarger.app.gui.dialogs.lam import LamDialog
from enlarger.core.analysis import lam
from enlarger.core.images import figures
from enlarger.core.request.options import Options
from support import photo, save

PLAIN_MODELS = ["bicubic", "lanczos", "bilinear", "pixel-art"]
SECOND_START = """
import pathlib, sys
from enlarger.app.gui import instance
real = instance._handed_over
instance._handed_over = lambda *given: real(*given) or print("nobody listens", flush=True)
sys.exit(instance.claim([pathlib.Path(sys.argv[1])]) is not None)
"""


class Wordy(QTranslator):
    """Makes every text half as long again, and notes what it was asked for."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def isEmpty(self):
        return False

    def translate(self, context, source, *_):
        if context.startswith("Q") or context == "CloseButton":  # Qt's own
            return None
        self.asked.add((context, source))
        return source + ("en der lang " * 30)[: len(source) // 2]


@pytest.fixture
def wordy(qapp, monkeypatch):
    language.install("en")
    monkeypatch.setattr(language, "install", lambda _: None)  # or English would come before it
    qapp.installTranslator(translator := Wordy())
    yield translator
    qapp.removeTranslator(translator)


def fields_of(window):
    kinds = QComboBox, QAbstractSpinBox, QAbstractSlider
    return [field for kind in kinds for field in window.findChildren(kind) if not isinstance(field, QScrollBar)]


@pytest.mark.parametrize("room", [QRect(4, 32, 1272, 644), QRect(4, 32, 952, 484)], ids=["1280x720", "1080p at 200%"])
def test_everything_fits_in_a_wordy_language_whose_texts_lupdate_finds(
    room, wordy, source_texts, start, tmp_path, monkeypatch
):
    monkeypatch.setattr(screen, "available_area", lambda _: room)
    monkeypatch.setattr(lam, "STEPS", 2)
    app = start()
    window = app.window
    window.settings.use(Options("bicubic", print="A6"))
    app.drop(save(tmp_path / f"{'long name ' * 9}.png", photo(100, 80)), save(tmp_path / "b.png"))
    finished_run(app, tmp_path / "run", 31)
    window.settings.more_button.click()
    window.viewer.modes["grid"].click()
    explaining = LamDialog(window, window.bridge, tmp_path / "b.png", (9, 9), PLAIN_MODELS, window.settings.options)
    explaining.show()
    for menu in window.menuBar().actions()[-2:]:
        for action in menu.menu().actions():
            action.trigger()
    app.until(lambda: explaining.results)
    app.settle()
    tops = [window, *window.findChildren(QDialog)]
    assert len(tops) == 7
    assert [top for top in tops if not (top.isVisible() and room.contains(top.geometry()))] == []
    assert [top for top in tops if top.minimumSizeHint().boundedTo(top.size()) != top.minimumSizeHint()] == []
    buttons = [button for button in window.findChildren(QAbstractButton) if button.isVisible() and button.text()]
    assert [button.text() for button in buttons if button.width() < button.sizeHint().width()] == []
    assert all(field.accessibleName() for field in fields_of(window))
    assert len(wordy.asked) > 200
    assert wordy.asked - {("", source) for source, _ in source_texts} == set()


def test_the_wheel_changes_only_a_field_that_has_the_focus(app, tmp_path):
    def turn_the_wheel(field):
        where, nothing = QPointF(5, 5), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
        event = QWheelEvent(where, where, QPoint(), QPoint(0, -120), *nothing, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(field, event)

    app.drop(save(tmp_path / "a.png"))
    panel = app.window.settings
    app.click(panel.more_button)
    panel.more.numbers["quality"].setValue(50)
    app.canvas.setFocus()
    before = panel.options, app.window.preferences.panes
    for field in fields_of(app.window):
        assert field.focusPolicy() != Qt.FocusPolicy.WheelFocus
        turn_the_wheel(field)
    panel.finish_editing()
    assert (panel.options, app.window.preferences.panes) == before
    panel.more.numbers["quality"].setFocus()
    turn_the_wheel(panel.more.numbers["quality"])
    assert panel.options.quality == 49


def test_of_two_starts_at_once_one_gets_the_window_and_the_files_of_both(qtbot, tmp_path, monkeypatch):
    received, path, listen, second = [], tmp_path / "zdjęcie 1.png", instance.Listener.listen, []

    def listen_late(self, name):
        second.append(subprocess.Popen([sys.executable, "-P", "-c", SECOND_START, path], stdout=subprocess.PIPE))
        assert second[0].stdout.readline().strip() == b"nobody listens"
        return listen(self, name)

    with monkeypatch.context() as patch:
        patch.setattr(instance.Listener, "listen", listen_late)
        first = instance.claim([])
    first.received.connect(received.append)
    with second[0] as process:
        qtbot.waitUntil(lambda: process.poll() is not None, timeout=TIMEOUT)
    assert (process.returncode, received) == (0, [[path]])
    first.leave()
    third = instance.claim([])
    assert third.isListening()
    third.leave()


def test_help_has_the_manual_with_working_links_and_the_keys(app):
    app.qtbot.keyClick(app.window, Qt.Key.Key_F1)
    manual = app.window.manual
    assert manual.text.toPlainText().startswith("First steps")
    app.qtbot.waitExposed(manual)
    manual.text.anchorClicked.emit(QUrl("files.md#cropping"))
    assert manual.pages.currentItem().text() == "Files"
    assert manual.text.cursorForPosition(QPoint(30, 8)).block().text() == "Cropping"
    app.menu("Keys")
    listed = [label.text() for label in app.window.findChildren(QDialog)[-1].findChildren(QLabel)]
    assert (listed[listed.index("Next Picture") + 1], listed[listed.index("Crop") + 1]) == ("PgDown", "C")


@pytest.mark.skipif(not shutil.which("fc-list"), reason="it needs the system's fonts")
def test_figure_labels_show_other_scripts_and_markup_as_text():
    def lettering(caption):
        return np.asarray(figures.grid([[(Image.new("RGB", (200, 1), "white"), caption)]])).tobytes()

    captions = "Жук", "Шум", "Ψλπ", "حبر", "<b>a</b> & b", "a & b", ""
    assert len(set(map(lettering, captions))) == len(captions)
