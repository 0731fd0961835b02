"""Tests the queue's list."""

from PySide6.QtCore import Qt

from enlarger.core.request.options import Options
from support import opened, photo, save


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
    assert seen == list("12344")
    assert app.window.queue.current.row == 3
    assert panel.options == before


def test_a_rows_size_is_the_saved_size_for_non_square_pixels(app, tmp_path):
    app.window.settings.use(Options("bicubic", width=200))
    app.drop(save(tmp_path / "a.png", photo(50, 40), dpi=(100, 200)))
    assert app.row("a.png")[0] == "50×40 → 200×80"
    app.upscale()
    assert opened(app.item("a.png").saved.output).size == (200, 80)
