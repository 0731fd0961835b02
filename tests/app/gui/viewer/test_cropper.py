"""Tests the crop editor."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt

import enlarger
from driver import array_of
from enlarger.core.request.options import Options
from support import opened, photo, save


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
    assert area.box == (60, 15, 40, 50)
    assert app.row("a.png")[0] == "40×50 → 160×200"
    app.qtbot.keyClick(area, Qt.Key.Key_Return)
    app.settle()
    previewed = array_of(app.canvas.scene.panes[1].patch.image).astype(int)
    app.qtbot.keyClick(app.canvas, Qt.Key.Key_C)
    app.pick(viewer.cropper.shapes, "16:9")
    app.qtbot.keyClick(area, Qt.Key.Key_Escape)
    app.upscale()
    saved = np.asarray(opened(tmp_path / "a_4x.png"))
    np.testing.assert_array_equal(saved, enlarger.upscale(pixels[15:65, 60:]))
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
    assert opened(tmp_path / "d_print.png").size == (248, 351)
    assert opened(tmp_path / "a_4x.png").size == (192, 144)


def test_the_crop_frame_has_its_shape_on_screen_for_non_square_pixels(app, tmp_path):
    cropper = app.window.viewer.cropper
    app.window.settings.use(Options("bicubic", fit="200x200", fill=True))
    app.drop(save(tmp_path / "a.png", photo(120, 120), dpi=(100, 200)))
    app.click(app.window.viewer.crop)
    assert cropper.area.box == (30, 0, 60, 120)

    def shown_ratio():
        frame = cropper.area.place_of(cropper.area.box)
        return frame.width() / frame.height()

    assert shown_ratio() == pytest.approx(1)
    app.pick(cropper.shapes, "3:2")
    assert shown_ratio() == pytest.approx(2 / 3, abs=0.03)
    app.click(cropper.turn)
    assert shown_ratio() == pytest.approx(3 / 2, abs=0.03)
