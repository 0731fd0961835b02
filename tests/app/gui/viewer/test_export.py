"""Tests exporting the panes as a figure."""

import threading

import numpy as np
import pytest
from PySide6.QtWidgets import QFileDialog

import enlarger
from driver import array_of
from enlarger.core.analysis import preview
from enlarger.core.analysis.preview import Previewer
from support import opened, photo, save


@pytest.fixture
def held(monkeypatch):
    """Blocks previews until the returned event is set."""
    go_on, real = threading.Event(), Previewer.preview

    def held_preview(*arguments):
        go_on.wait()
        return real(*arguments)

    monkeypatch.setattr(Previewer, "preview", held_preview)
    yield go_on
    go_on.set()


def test_a_pane_says_that_it_is_computing_and_an_export_waits_for_it(app, held, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "figure.png"), ""))
    app.window.add([save(tmp_path / "a.png")])
    app.until(lambda: app.canvas.scene.original)
    original, result = app.canvas.scene.panes
    plain, standing_in = (array_of(app.canvas.picture_of(pane)).mean() for pane in (original, result))
    assert result.notice == "Computing…"
    assert standing_in < 0.8 * plain
    app.menu("Export Comparison…")
    assert not (tmp_path / "figure.png").exists()
    held.set()
    app.until((tmp_path / "figure.png").exists)
    second = np.asarray(opened(tmp_path / "figure.png"))[12:156, 216:408].astype(int)
    assert np.abs(second - enlarger.upscale(photo())).max() <= 1
    assert result.notice == ""
    assert app.window.status.currentMessage() == f"Saved as figure.png in {tmp_path}"


def test_a_pane_that_cannot_show_its_model_is_not_exported(app, tmp_path, monkeypatch):
    monkeypatch.setattr(preview, "MOST_PIXELS", 100)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "figure.png"), ""))
    app.drop(save(tmp_path / "a.png"))
    app.menu("Export Comparison…")
    assert "not saved. Zoom in" in app.answer("OK")
    assert not (tmp_path / "figure.png").exists()
