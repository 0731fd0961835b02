"""The first preview starts once, and does not wait for a search for faces that is long or needless."""

import threading

import pytest

from enlarger.app.gui.viewer import comparison
from enlarger.core.inspection import faces
from support import save


@pytest.fixture
def held_search(monkeypatch):
    go_on = threading.Event()
    monkeypatch.setattr(faces, "find", lambda *_: (go_on.wait(), ())[1])
    yield go_on
    go_on.set()


@pytest.mark.parametrize(
    ("model", "large_from", "is_provisional"),
    [("auto", 100, True), ("eimn-mini", 100, False), ("eimn-mini", 10**6, False)],
)
def test_a_preview_shows_during_the_search(app, held_search, monkeypatch, tmp_path, model, large_from, is_provisional):
    monkeypatch.setattr(comparison, "_LARGE_PICTURE", large_from)
    app.window.scope.use_model(model)
    app.window.add([save(tmp_path / "a.png")])
    canvas = app.window.viewer.canvas
    app.until(lambda: canvas.scene.panes and canvas.scene.panes[1].patch)
    assert canvas.scene.panes[1].is_provisional is is_provisional
    held_search.set()
    app.until(lambda: app.window.viewer.comparison.is_filled)
    assert not canvas.scene.panes[1].is_provisional


def test_the_first_preview_is_requested_once(app, monkeypatch, tmp_path):
    lane, keys = app.window.bridge.previews, []
    submit = lane.submit
    monkeypatch.setattr(lane, "submit", lambda key, *rest: (keys.append(key), submit(key, *rest)))
    app.window.scope.use_model("lanczos")
    app.window.add([save(tmp_path / "a.png")])
    app.until(lambda: "findings" in keys and app.window.viewer.comparison.is_filled)
    assert keys.count(1) == 1  # the result's pane
