"""Looking at results, and never taking something else for one."""

import gc
import itertools
import threading
import weakref

import numpy as np
import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFileDialog

import enlarger
from driver import LEFT, array_of
from enlarger.core.analysis import preview
from enlarger.core.analysis.preview import Previewer
from enlarger.core.request.options import Options
from support import opened, photo, pixels_of, save


@pytest.fixture
def held(monkeypatch):
    """Previews wait until it is set."""
    go_on, real = threading.Event(), Previewer.preview

    def held_preview(*arguments):
        go_on.wait()
        return real(*arguments)

    monkeypatch.setattr(Previewer, "preview", held_preview)
    yield go_on
    go_on.set()


def test_finished_rows_show_their_saved_files_also_after_a_restart(start, tmp_path, monkeypatch):
    app = start()
    app.drop(save(tmp_path / "a.png"), save(tmp_path / "b.png"))
    app.select("b.png")
    app.click(app.window.settings.scope_bar.selected)
    app.pick(app.window.settings.model, "Lanczos")
    app.upscale()
    app.click(app.window.viewer.modes["side"])
    app.pick(app.window.viewer.pickers[0], "Result")
    app.pick(app.window.viewer.pickers[1], "Original")
    app.window.shut_down()
    retouched = 255 - pixels_of(tmp_path / "b_4x.png")
    save(tmp_path / "b_4x.png", retouched)
    monkeypatch.delattr(Previewer, "preview")
    app = start()
    app.window.resize(1264, 680)  # Qt restored it to fit the tests' small screen
    app.settle()
    result, original = app.canvas.scene.panes
    assert (app.states, app.canvas.mode) == ({"a.png": "done", "b.png": "done"}, "side")
    assert (result.caption, original.caption) == ("Saved file · Plain, crisp (Lanczos)", "Original")
    assert np.array_equal(array_of(result.patch.image), retouched)
    assert app.window.queue.message.text().startswith(f"Saved as b_4x.png in {tmp_path}")
    assert (app.row("b.png")[-1], app.window.controls.start.isEnabled()) == ("It has custom settings.", False)


def test_page_up_and_down_step_through_the_pictures_from_anywhere(app, tmp_path):
    app.pick(app.window.settings.model, "Bicubic")
    app.drop(*(save(tmp_path / f"{number}.png") for number in range(5)))
    panel, seen = app.window.settings, []
    before = panel.options
    for widget in (app.canvas, app.window.queue.view, panel.model, panel.repair.sliders["grain"], app.canvas):
        widget.setFocus()
        app.qtbot.keyClick(widget, Qt.Key.Key_PageDown)
        seen.append(app.window.viewer.comparison.source.path.stem)
    app.qtbot.keyClick(app.canvas, Qt.Key.Key_PageUp)
    assert (seen, app.window.queue.current.row, panel.options) == (list("12344"), 3, before)


def test_the_navigator_frames_the_part_in_view_and_moves_it(app, tmp_path):
    app.pick(app.window.settings.model, "Bicubic")
    app.drop(save(tmp_path / "a.png", photo(600, 450)))
    navigator, camera = app.canvas.navigator, app.canvas.camera
    assert navigator.frame().width() / navigator.width() == pytest.approx(app.canvas.width() / 2400, abs=0.01)
    app.qtbot.mouseClick(navigator, LEFT, pos=QPoint(2, navigator.height() - 2))
    assert (camera.visible().left, camera.visible().bottom, navigator.frame().left()) == (0, 1800, 0)
    app.menu("Fit")
    assert not navigator.isVisible()


def test_the_grid_opens_with_the_likeliest_alternatives_for_each_picture(app, tmp_path):
    blocks = np.random.default_rng(0).choice(np.uint8([0, 255]), (8, 8, 3)).repeat(6, 0).repeat(6, 1)
    app.drop(save(tmp_path / "blocks.png", blocks), save(tmp_path / "poor.jpg", quality=25))
    app.click(app.window.viewer.modes["grid"])
    expected = {"blocks.png": ["pixel-art", "restore", "eimn-mini"], "poor.jpg": ["restore", "eimn-mini", "lanczos"]}
    for name, models in expected.items():
        app.select(name)
        assert [pane.model for pane in app.canvas.scene.panes] == [None, *models]


def test_a_pane_says_that_it_is_computing_and_an_export_waits_for_it(app, held, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "figure.png"), ""))
    app.window.add([save(tmp_path / "a.png")])
    app.until(lambda: app.canvas.scene.original)
    original, result = app.canvas.scene.panes
    plain, standing_in = (array_of(app.canvas.picture_of(pane)).mean() for pane in (original, result))
    assert (result.notice, standing_in < 0.8 * plain) == ("Computing…", True)
    app.menu("Export Comparison…")
    assert not (tmp_path / "figure.png").exists()
    held.set()
    app.until((tmp_path / "figure.png").exists)
    second = np.asarray(opened(tmp_path / "figure.png"))[12:156, 216:408].astype(int)
    assert np.abs(second - enlarger.upscale(photo())).max() <= 1
    assert (result.notice, app.window.status.currentMessage()) == ("", f"Saved as figure.png in {tmp_path}")


def test_a_pane_that_cannot_show_its_model_is_not_exported(app, tmp_path, monkeypatch):
    monkeypatch.setattr(preview, "MOST_PIXELS", 100)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "figure.png"), ""))
    app.drop(save(tmp_path / "a.png"))
    app.menu("Export Comparison…")
    assert "not saved. Zoom in" in app.answer("OK")
    assert not (tmp_path / "figure.png").exists()


def test_a_model_that_stands_in_is_named_and_the_bare_network_can_be_asked_for(app, tmp_path):
    sheet = Image.new("RGB", (64, 32), "magenta")
    for left, top in itertools.product(range(0, 64, 16), (0, 16)):
        pen = ImageDraw.Draw(sheet)
        pen.rectangle((left + 4, top + 10, left + 11, top + 14), "steelblue", "black")
        pen.ellipse((left + 2, top + 1, left + 13, top + 11), "gold", "black")
        pen.point([(left + 5, top + 5), (left + 10, top + 5), (left + 7, top + 8)], "red")
    app.drop(save(tmp_path / "a.png", np.asarray(sheet)))
    settings, swapped = app.window.settings, "Pixel Art instead of EIMN Mini"
    app.pick(settings.model, "EIMN Mini")
    app.settle()
    assert (app.canvas.scene.panes[1].title, app.row("a.png")[1]) == (swapped, swapped)
    browser = app.window.models_dialog
    browser.select("eimn-mini")
    browser.present()
    app.until(lambda: browser.sample.captions[1].text() == swapped)
    browser.close()
    app.upscale()
    assert (app.canvas.scene.panes[1].title, app.row("a.png")[1]) == (f"Saved file · {swapped}", swapped)
    bare, squares = settings.more.switches["as_is"], pixels_of(tmp_path / "a_4x.png")
    assert bare.text().lower() in app.window.queue.message.text()
    app.click(settings.more_button)
    bare.click()
    app.upscale("Keep Both")
    assert (app.item("a.png").settings.options.as_is, app.row("a.png")[1]) == (True, "Clean pictures, fast (EIMN Mini)")
    assert not np.array_equal(pixels_of(app.item("a.png").saved.output), squares)


def test_restore_is_named_and_has_its_sliders_where_it_cleans_for_a_model_that_only_enlarges(app, tmp_path):
    noisy = photo(96, 80) + np.random.default_rng(0).normal(0, 12, (80, 96, 3))
    app.window.settings.use(Options("eimn-mini", scale=1))
    app.drop(save(tmp_path / "a.png", noisy.clip(0, 255).astype(np.uint8)))
    assert app.canvas.scene.panes[1].title == app.row("a.png")[1] == "Restore instead of EIMN Mini"
    assert app.window.settings.repair.sliders["denoise"].value() > 0


def test_a_picture_is_let_go_without_the_garbage_collector(app, tmp_path):
    app.drop(save(tmp_path / "a.png"), save(tmp_path / "b.png"))
    gc.disable()
    try:
        first = weakref.ref(app.window.viewer.comparison.source.viewed)
        app.select("b.png")
        assert first() is None
    finally:
        gc.enable()
