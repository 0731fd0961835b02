"""Tests which pictures a change of settings applies to."""

from PySide6.QtCore import Qt

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_a_change_is_for_the_selected_pictures_or_for_all_and_a_row_can_be_reset(three, tmp_path):
    app, panel = three, three.window.settings
    app.select("b.png")
    app.select("c.png", CONTROL)
    assert panel.scope_bar.selected.isChecked()
    assert panel.scope_bar.selected.text() == "2 Selected"
    app.pick(panel.model, "Lanczos")
    app.select("c.png")
    app.pick(panel.size_field.mode, "2× larger")
    app.settle()
    assert app.canvas.scene.panes[1].title == "Plain, crisp (Lanczos)"
    assert app.canvas.camera.world == (96, 72)
    app.select("a.png")
    assert panel.scope_bar.all.isChecked()
    assert panel.scope_bar.note.text() == "2 custom pictures"
    app.pick(panel.size_field.mode, "3× larger")
    assert [app.row(f"{name}.png") for name in "abc"] == [
        ["48×36 → 144×108", "Plain (Bicubic)"],
        ["48×36 → 144×108", "Plain, crisp (Lanczos)", "It has custom settings."],
        ["48×36 → 96×72", "Plain, crisp (Lanczos)", "It has custom settings."],
    ]
    app.select("b.png")
    app.click(panel.scope_bar.reset)
    assert app.row("b.png") == app.row("a.png")
    app.upscale()
    made = {item.saved.output.name: item.saved.model for item in app.window.runner.items.all}
    assert made == {"a_3x.png": "bicubic", "b_3x.png": "bicubic", "c_2x.png": "lanczos"}


def test_a_finished_row_is_redone_only_if_its_own_settings_change(three, tmp_path):
    app, panel, start = three, three.window.settings, three.window.controls.start
    app.menu("Upscale Selected")
    app.until(lambda: app.states["a.png"] == "done")
    picked = (tmp_path / "a_4x.png").read_bytes()
    app.click(panel.scope_bar.all)
    app.pick(panel.model, "Pixel Art")
    assert start.text() == "Upscale 2 Pictures"
    app.upscale()
    assert (tmp_path / "a_4x.png").read_bytes() == picked
    assert start.text() == "All Done"
    assert not start.isEnabled()
    app.select("b.png")
    app.pick(panel.model, "Lanczos")
    assert app.row("b.png")[0] == "To be redone · 192×144"
    assert start.text() == "Upscale 1 Picture"
    app.pick(panel.model, "Pixel Art")
    assert app.states["b.png"] == "done"
    assert not start.isEnabled()
    app.select("a.png")
    app.click(panel.scope_bar.apply_to_all)
    app.answer("Apply to All")
    assert start.text() == "Upscale 2 Pictures"
    app.upscale("Replace")
    assert {(tmp_path / f"{name}_4x.png").read_bytes() for name in "abc"} == {picked}


def test_what_is_still_being_typed_goes_to_the_picture_that_it_was_typed_for(three):
    size = three.window.settings.size_field
    three.click(three.window.settings.scope_bar.selected)
    three.pick(size.mode, "Width in pixels")
    size.value.selectAll()
    three.qtbot.keyClicks(size.value, "100")
    three.qtbot.keyClick(size.value, Qt.Key.Key_PageDown)
    assert [item.settings.options.width for item in three.window.runner.items.all] == [100, None, None]
