"""Tests that the window and its dialogs fit on small screens."""

import pytest
from PySide6.QtCore import QRect, QTranslator
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialog,
)

from driver import fields_of, finished_run
from enlarger.app.gui import language, screen
from enlarger.app.gui.dialogs.lam import LamDialog
from enlarger.core.analysis import lam
from enlarger.core.request.options import Options
from support import photo, save

PLAIN_MODELS = ["bicubic", "lanczos", "bilinear", "pixel-art"]


class Wordy(QTranslator):
    """Makes every text 50% longer, and records which texts were requested."""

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
    monkeypatch.setattr(language, "install", lambda _: None)  # otherwise English would take precedence
    qapp.installTranslator(translator := Wordy())
    yield translator
    qapp.removeTranslator(translator)


@pytest.mark.parametrize("room", [QRect(4, 32, 1272, 644), QRect(4, 32, 952, 484)], ids=["1280x720", "1080p at 200%"])
def test_everything_fits_with_long_translations_and_lupdate_finds_every_text(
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
    assert [top for top in tops if not top.isVisible()] == []
    assert [top for top in tops if not room.contains(top.geometry())] == []
    assert [top for top in tops if top.minimumSizeHint().boundedTo(top.size()) != top.minimumSizeHint()] == []
    buttons = [button for button in window.findChildren(QAbstractButton) if button.isVisible() and button.text()]
    assert [button.text() for button in buttons if button.width() < button.sizeHint().width()] == []
    assert [field for field in fields_of(window) if not field.accessibleName()] == []
    assert len(wordy.asked) > 200
    assert wordy.asked - {("", source) for source, _ in source_texts} == set()
