"""Tests running, pausing, cancelling and retrying pictures."""

import threading

from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QLabel

from support import photo, save, tree


def test_a_failure_shows_its_cause_as_text_and_can_be_retried(app, tmp_path, monkeypatch):
    source, shown = tmp_path / "<b>a.png", []
    source.touch()
    app.drop(source)
    assert app.window.queue.message.text() == "The file is empty."
    assert not app.window.controls.start.isEnabled()
    app.click(app.window.queue.retry)
    app.until(lambda: app.states == {"<b>a.png": "failed"})
    assert app.window.queue.message.text() == "The file is empty."
    app.menu("Copy Log")
    assert "<b>a.png failed: The file is empty." in QGuiApplication.clipboard().text()
    save(source)
    app.click(app.window.queue.retry)
    app.until(lambda: app.states == {"<b>a.png": "done"})
    assert app.window.queue.message.text().startswith(f"Saved as <b>a_4x.png in {tmp_path}\n")
    labels = [label for label in app.window.findChildren(QLabel) if label.text()]
    assert [label.text() for label in labels if label.textFormat() != Qt.TextFormat.PlainText] == []
    monkeypatch.setattr(QDesktopServices, "openUrl", shown.append)
    app.click(app.window.queue.reveal)
    assert shown[0].toLocalFile() == tmp_path.as_posix()


def test_a_preview_overtakes_a_paused_batch_which_can_then_be_cancelled(app, tmp_path):
    app.drop(save(tmp_path / "large.png", photo(1500, 1200)), save(tmp_path / "small.png"))
    app.click(app.window.controls.start)
    app.until(lambda: app.states["large.png"] == "working")
    app.click(app.window.controls.pause)
    app.window.queue.select(app.window.runner.items.all[1])
    app.settle()
    assert app.canvas.scene.panes[1].patch.image.width() == 192
    assert "Paused" in app.window.controls.status.text()
    app.click(app.window.controls.cancel)
    app.until(lambda: set(app.states.values()) == {"cancelled"})
    assert tree(tmp_path) == ["large.png", "small.png"]


def test_cancelling_during_preparation_discards_the_old_settings_and_the_pause(app, tmp_path):
    controls, go_on = app.window.controls, threading.Event()
    app.pick(app.window.settings.model, "Bicubic")
    app.drop(save(tmp_path / "a.png"))
    app.window.bridge.files.submit("hold up", lambda _: go_on.wait(), lambda _: None, lambda _: None)
    for button in (controls.start, controls.pause, controls.cancel):
        app.click(button)
    app.pick(app.window.settings.size_field.mode, "2× larger")
    app.click(controls.start)
    go_on.set()
    assert controls.pause.text() == "Pause"
    app.until(lambda: app.states == {"a.png": "done"})
    assert tree(tmp_path) == ["a.png", "a_2x.png"]
