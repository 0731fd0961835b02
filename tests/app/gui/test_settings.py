"""Settings for all pictures, and for each."""

import json
import shutil

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QFileDialog

import enlarger
from driver import array_of
from enlarger.core import folders
from enlarger.core.backends import finding
from enlarger.core.backends.devices import Device
from enlarger.core.request import options
from enlarger.core.request.options import Options
from support import STORED, opened, photo, save, tree

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def three(app, tmp_path):
    app.pick(app.window.settings.model, "Bicubic")
    app.drop(*(save(tmp_path / f"{name}.png") for name in "abc"))
    return app


def test_a_change_is_for_the_selected_pictures_or_for_all_and_a_row_can_be_reset(three, tmp_path):
    app, panel = three, three.window.settings
    app.select("b.png")
    app.select("c.png", CONTROL)
    assert (panel.scope_bar.selected.isChecked(), panel.scope_bar.selected.text()) == (True, "2 Selected")
    app.pick(panel.model, "Lanczos")
    app.select("c.png")
    app.pick(panel.size_field.mode, "2× larger")
    app.settle()
    assert (app.canvas.scene.panes[1].title, app.canvas.camera.world) == ("Plain, crisp (Lanczos)", (96, 72))
    app.select("a.png")
    assert (panel.scope_bar.all.isChecked(), panel.scope_bar.note.text()) == (True, "2 custom pictures")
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
    assert ((tmp_path / "a_4x.png").read_bytes(), start.text(), start.isEnabled()) == (picked, "All Done", False)
    app.select("b.png")
    app.pick(panel.model, "Lanczos")
    assert (app.row("b.png")[0], start.text()) == ("To be redone · 192×144", "Upscale 1 Picture")
    app.pick(panel.model, "Pixel Art")
    assert (app.states["b.png"], start.isEnabled()) == ("done", False)
    app.select("a.png")
    app.click(panel.scope_bar.apply_to_all)
    app.answer("Apply to All")
    assert start.text() == "Upscale 2 Pictures"
    app.upscale("Replace")
    assert {(tmp_path / f"{name}_4x.png").read_bytes() for name in "abc"} == {picked}


def test_a_result_that_has_gone_or_a_source_that_has_changed_is_due_again(three, tmp_path):
    three.upscale()
    (tmp_path / "a_4x.png").unlink()
    three.drop(save(tmp_path / "b.png", photo(30, 20)))
    assert three.states == {"a.png": "new", "b.png": "new", "c.png": "done"}
    three.until(lambda: three.row("b.png")[0] == "30×20 → 120×80")


def test_the_sliders_start_at_what_was_measured_and_steer_the_preview(app, tmp_path):
    source, repair = save(tmp_path / "a.jpg", photo(64, 56), quality=25), app.window.settings.repair
    app.drop(source)
    (measured,) = enlarger.upscale_all(source, tmp_path / "out")
    assert "Strong JPEG blocks" in repair.found.text()
    assert {name: slider.value() / 100 for name, slider in repair.sliders.items()} == measured.settings | {"grain": 0}
    app.qtbot.keyClick(repair.sliders["deblock"], Qt.Key.Key_Home)
    app.qtbot.keyClick(repair.sliders["grain"], Qt.Key.Key_End)
    app.until(repair.reset.isVisible)
    app.settle()
    expected = np.asarray(opened(enlarger.upscale(source, format="png", deblock=0, grain=1)))
    assert np.abs(array_of(app.canvas.scene.panes[1].patch.image).astype(int) - expected).max() <= 1
    assert app.window.preferences.options == Options()  # the next picture is measured for itself
    app.click(repair.reset)
    app.settle()
    assert repair.sliders["deblock"].value() / 100 == measured.settings["deblock"]
    app.pick(app.window.settings.model, "EIMN Mini")
    assert [name for name, slider in repair.sliders.items() if slider.isEnabled()] == ["grain"]


def test_what_is_still_being_typed_goes_to_the_picture_that_it_was_typed_for(three):
    size = three.window.settings.size_field
    three.click(three.window.settings.scope_bar.selected)
    three.pick(size.mode, "Width in pixels")
    size.value.selectAll()
    three.qtbot.keyClicks(size.value, "100")
    three.qtbot.keyClick(size.value, Qt.Key.Key_PageDown)
    assert [item.settings.options.width for item in three.window.runner.items.all] == [100, None, None]


def test_no_field_disturbs_the_options_that_it_is_not_for(app):
    panel = app.window.settings
    app.click(panel.more_button)
    everything = Options("lanczos", print="A4", dpi=240.5, strength=0.405, quality=70, as_is=True, fill=True, tile=99)
    for chosen in (everything, Options(width=300, height=20), Options(scale=2.5), options.preset("shop")):
        panel.use(chosen)
        app.pick(panel.more.choices["device"], "Fastest")
        assert app.window.preferences.options == chosen
    assert panel.preset.currentText() == "Web shop"
    panel.more.switches["wrap"].click()
    panel.more.numbers["quality"].setValue(0)
    assert (panel.options.wrap, panel.options.quality, panel.preset.currentIndex()) == (True, None, -1)


def test_a_presets_width_and_height_both_reach_the_result(app, tmp_path, monkeypatch):
    panel = app.window.settings
    (tmp_path / "box.toml").write_text('width = 100\nheight = 60\nformat = "webp"')
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, **__: (str(tmp_path / "box.toml"), ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "out"))
    app.drop(save(tmp_path / "wide.png", photo(50, 20)), save(tmp_path / "tall.png", photo(20, 30)))
    app.pick(panel.preset, "From a file…")
    app.pick(panel.output, "Choose a folder…")
    assert (panel.size_field.across.text(), panel.size_field.down.text()) == ("100", "60")
    app.upscale()
    assert [opened(tmp_path / "out" / name).size for name in tree(tmp_path / "out")] == [(40, 60), (100, 40)]


def test_a_presets_detail_outlives_other_changes(app):
    panel = app.window.settings
    app.pick(panel.preset, "Archive")
    app.pick(panel.model, "Restore")
    assert (panel.options.detail, panel.preset.currentText()) == (0, "Archive")
    app.pick(panel.preset, "Everyday")
    assert panel.options.detail is None


def test_devices_are_offered_by_name(start, monkeypatch):
    monkeypatch.setattr(finding, "vulkan", lambda: (Device("vulkan:0", "Made-up (Vulkan)", software=True),))
    app = start()
    app.window.warm_up()
    more = app.window.settings.more
    app.until(lambda: more.devices and more.device_in_use)
    assert "Made-up" not in more.device_in_use
    offered = more.choices["device"]
    assert offered.itemData(offered.findText("Made-up (Vulkan)")) == "vulkan:0"


def test_a_wrong_setting_disables_the_main_button_and_says_why_beside_its_field(app, tmp_path):
    panel, size, start = app.window.settings, app.window.settings.size_field, app.window.controls.start
    app.pick(panel.model, "Bicubic")
    app.drop(save(tmp_path / "a.png"))
    app.pick(size.mode, "Width in pixels")
    for typed, reason in (("big", "'big' is not a positive number"), ("0", "positive"), ("4800", "the most is ×64")):
        app.type(size.value, typed)
        assert (reason in size.error_label.text(), size.error_label.isVisible(), start.isEnabled()) == (
            True,
            True,
            False,
        )
        app.menu("Upscale All")
        assert app.states == {"a.png": "new"}
    app.type(size.value, "100")
    assert (size.error_label.isVisible(), start.isEnabled()) == (False, True)
    panel.use(Options(device="cuda:7"))
    app.window.warm_up()
    app.until(lambda: not start.isEnabled())
    assert (panel.more.error_label.isVisible(), "cuda:7" in panel.more.error_label.text()) == (True, True)
    app.pick(panel.more.choices["device"], panel.more.devices["cpu"])
    assert (panel.options.device, start.isEnabled()) == ("cpu", True)


def test_print_offers_papers_and_units_and_says_when_a_picture_is_too_small(app, tmp_path):
    size = app.window.settings.size_field
    app.pick(app.window.settings.model, "Bicubic")
    app.drop(save(tmp_path / "a.png", photo(450, 300)))
    app.pick(size.mode, "Print size")
    app.pick(size.paper, "A4")
    assert "too small for that print" in size.advice.text()
    assert ("enough for 15.2×10.2 cm" in size.advice.text(), app.row("a.png")[0]) == (True, "Too small for this print")
    app.pick(size.paper, "4×6 in")
    assert (size.advice.isVisible(), app.row("a.png")[0]) == (False, "450×300 → 1800×1200")
    app.pick(size.unit, "mm")
    assert (size.across.text(), size.down.text()) == ("101.6", "152.4")
    app.type(size.down, "101,6")
    app.qtbot.keyClick(size.fill, Qt.Key.Key_Space)
    assert (size.paper.currentText(), app.row("a.png")[0]) == ("Other", "300×300 → 1200×1200")


def test_a_crop_is_dragged_previewed_and_saved(app, tmp_path):
    pixels, viewer = photo(100, 80), app.window.viewer
    app.drop(save(tmp_path / "a.png", pixels))
    area = viewer.cropper.area

    def at(x, y):
        picture = area.place_of(area.whole.box)
        return picture.topLeft() + QPointF(x, y) * picture.width() / 100

    app.click(viewer.crop)
    app.drag(area, at(70, 60), at(20, 10))
    app.drag(area, at(45, 35), at(145, 40))
    app.drag(area, at(50, 40), at(60, 40))
    assert (area.box, app.row("a.png")[0]) == ((60, 15, 40, 50), "40×50 → 160×200")
    app.qtbot.keyClick(area, Qt.Key.Key_Return)
    app.settle()
    previewed = array_of(app.canvas.scene.panes[1].patch.image).astype(int)
    app.qtbot.keyClick(app.canvas, Qt.Key.Key_C)
    app.pick(viewer.cropper.shapes, "16:9")
    app.qtbot.keyClick(area, Qt.Key.Key_Escape)
    app.upscale()
    saved = np.asarray(opened(tmp_path / "a_4x.png"))
    assert np.array_equal(saved, enlarger.upscale(pixels[15:65, 60:]))
    assert np.abs(previewed - saved).max() <= 1


def test_a_crop_to_paper_keeps_its_shape_and_gives_that_print_for_its_picture_alone(three, tmp_path):
    app, cropper = three, three.window.viewer.cropper
    app.drop(save(tmp_path / "d.png", photo(300, 200)))
    app.click(app.window.viewer.crop)
    app.pick(cropper.shapes, "A4")
    assert cropper.area.box == (8, 0, 283, 200)
    app.click(cropper.turn)
    corner = cropper.area.place_of(cropper.area.box).bottomRight()
    app.drag(cropper.area, corner, corner - QPointF(90, 20))
    assert 100 < cropper.area.box.height < 200
    assert cropper.area.box.height / cropper.area.box.width == pytest.approx(297 / 210, abs=0.01)
    app.click(cropper.done)
    app.click(app.window.settings.more_button)
    app.window.settings.more.numbers["dpi"].setValue(30)
    app.upscale()
    assert (opened(tmp_path / "d_print.png").size, opened(tmp_path / "a_4x.png").size) == ((248, 351), (192, 144))


def test_the_settings_of_0_1_0_reach_its_queue_and_are_saved_in_todays_form(start):
    stored = STORED / "0.1.0/window.json"
    folders.settings().mkdir(parents=True)
    shutil.copy(stored, folders.settings())
    written = json.loads(stored.read_text())
    for _ in range(2):
        window = start().window
        rows = [(item.settings.options, item.settings.output, item.is_custom) for item in window.runner.items.all]
        assert rows == [(Options(**written["options"]), "results", False)] * 2
        window.shut_down()
        assert json.loads((folders.settings() / "window.json").read_text())["version"] == 3
