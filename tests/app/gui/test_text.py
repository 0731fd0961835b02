"""Tests translated messages, and numbers in the local notation."""

from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtGui import QGuiApplication

from enlarger.app.gui import device_facts, text
from enlarger.core.backends.devices import Device
from enlarger.core.messages import Message


@pytest.fixture
def german_numbers():
    before = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    yield
    QLocale.setDefault(before)


def test_numbers_are_shown_and_typed_in_the_users_notation(german_numbers, start):
    app = start()
    size = app.window.settings.size_field
    app.pick(size.mode, "Another factor")
    assert size.value.text() == "1,5"
    assert app.window.settings.options.scale == 1.5
    app.type(size.value, "2.5")
    assert app.window.settings.options.scale == 2.5
    app.type(size.value, "70,5")
    assert size.error_label.text() == "Type a number from 0,01 to 64."
    app.pick(size.mode, "Width in pixels")
    app.type(size.value, "4.000")
    assert app.window.settings.options.width == 4000
    assert text.tr("%Ln picture(s)", "", 4000) == "4.000 pictures"


def test_numbers_inside_cores_messages_follow_the_notation_and_users_text_does_not(german_numbers, speaking):
    speaking("de")
    inner = Message(
        "It needs {megabytes:,} MB free in {folder}, for scratch files. Make room there.", megabytes=1500, folder="1.5"
    )
    message = Message.from_table(Message("{path}: {cause}", path=Path("2.5.png"), cause=inner).as_table())
    assert text.tr_messages(message).startswith("2.5.png: Für temporäre Dateien müssen in 1.5 1.500 MB frei sein.")
    card = Device("vulkan:0", "Card 1.5")
    assert device_facts.describe(card, 2.54) == "Card 1.5 · 2,5-mal so schnell wie der Prozessor"


def test_cores_messages_are_translated_and_their_values_are_not(app, tmp_path):
    class Shouting(QTranslator):
        def isEmpty(self):
            return False

        def translate(self, context, text, *_):
            return {"The file is empty.": "LEER.", "{path}: {cause}": "{cause} <- {path}"}.get(text, text)

    translator = Shouting()
    QGuiApplication.installTranslator(translator)
    try:
        (tmp_path / "{cause}.png").touch()
        app.drop(tmp_path / "{cause}.png")
        assert app.window.queue.message.text() == "LEER."
        assert app.canvas.scene.problem == f"LEER. <- {tmp_path / '{cause}.png'}"
    finally:
        QGuiApplication.removeTranslator(translator)
