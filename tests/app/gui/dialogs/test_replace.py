"""Tests the question whether to replace earlier results."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

import enlarger
from support import opened, photo, save, tree


@pytest.fixture
def out(app, tmp_path):
    """The window's output folder, which already holds two results at another scale."""
    folder = tmp_path / "out"
    names = ["a.png", "b&c.png"]
    enlarger.upscale_all([save(tmp_path / "in" / name) for name in names], folder, model="lanczos", scale=2)
    app.window.queue_settings.change(common={"model": "lanczos", "output": str(folder)})
    return folder


def widths(folder):
    return {name: opened(folder / name).width for name in tree(folder)}


def question(app):
    app.until(lambda: any(box.isVisible() for box in app.window.findChildren(QMessageBox)))
    return next(box for box in app.window.findChildren(QMessageBox) if box.isVisible())


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Replace", {"a.png": 192, "b&c.png": 192, "new.png": 192}),
        ("Keep Both", {"a.png": 96, "a_png.png": 192, "b&c.png": 96, "b&c_png.png": 192, "new.png": 192}),
        ("Cancel", {"a.png": 96, "b&c.png": 96}),
    ],
)
def test_one_answer_covers_the_run(app, out, tmp_path, answer, expected):
    save(tmp_path / "in/new.png")
    app.drop(tmp_path / "in")
    app.click(app.window.controls.start)
    said = app.answer(answer)
    app.until(lambda: not app.window.runner.remaining)
    assert "\n\n•  a.png\n•  b&c.png\n\n" in said
    assert widths(out) == expected
    assert {item.settings.options.overwrite for item in app.window.runner.items.all} == {False}


@pytest.mark.parametrize(("key", "state", "count"), [(Qt.Key.Key_Return, "done", 3), (Qt.Key.Key_Escape, "new", 2)])
def test_enter_keeps_both_and_escape_cancels(app, out, tmp_path, key, state, count):
    app.drop(tmp_path / "in/a.png")
    app.click(app.window.controls.start)
    app.qtbot.keyClick(question(app), key)
    app.until(lambda: not app.window.runner.remaining)
    assert app.states == {"a.png": state}
    assert len(tree(out)) == count


@pytest.mark.parametrize("changes", [{"scale": 2}, {"format": "jpeg"}, {"suffix": "v2"}, "retouched"])
def test_nothing_is_asked_if_nothing_could_be_replaced(app, out, tmp_path, changes):
    if changes == "retouched":
        save(out / "a.png", photo(5, 5))
    else:
        app.window.queue_settings.change(common=changes)
    asked = []
    app.window.runner.replacing_asked.connect(lambda *_: asked.append(True))
    app.drop(tmp_path / "in/a.png")
    app.click(app.window.controls.start)
    app.until(lambda: asked or app.item("a.png").is_finished)
    assert not asked


def test_a_preset_with_overwrite_still_asks(app, out, tmp_path, monkeypatch):
    (tmp_path / "mine.toml").write_text("overwrite = true")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, **__: (str(tmp_path / "mine.toml"), ""))
    app.pick(app.window.settings.preset, "From a file…")
    app.drop(tmp_path / "in/a.png")
    app.click(app.window.controls.start)
    app.answer("Keep Both")
    app.until(lambda: not app.window.runner.remaining)
    assert widths(out)["a.png"] == 96


def test_a_watch_keeps_both_without_asking(app, out, tmp_path):
    app.drop(tmp_path / "in")
    app.window.settings.more.watch.click()
    app.until(lambda: set(app.states.values()) == {"done"})
    assert tree(out) == ["a.png", "a_png.png", "b&c.png", "b&c_png.png"]


def test_the_suffix_field_takes_only_what_a_name_can_hold(app, out, tmp_path):
    app.drop(tmp_path / "in/a.png")
    app.click(app.window.settings.more_button)
    app.type(app.window.settings.more.suffix, "v/2\\ ok?")
    app.upscale()
    assert (out / "a_v2 ok.png").exists()
