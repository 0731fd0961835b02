import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QFileDialog

import enlarger
from driver import LEFT, array_of
from enlarger.app.gui.dialogs.lam import LamDialog
from enlarger.core.analysis import lam
from enlarger.core.analysis.evaluation import shrunk
from enlarger.core.request.options import Options
from support import linear_profile, opened, photo, pixels_of, save


@pytest.mark.parametrize(
    ("size", "choices"),
    [
        ((600, 460), {}),
        ((420, 300), {"scale": 2.5, "strength": 0.6}),
        ((130, 110), {"scale": 8}),
        ((260, 200), {"wrap": True}),
    ],
)
def test_the_preview_is_the_saved_file(app, tmp_path, size, choices):
    source = save(tmp_path / "a.png", photo(*size))
    app.window.settings.use(Options(**choices))
    app.drop(source)
    app.qtbot.keyClick(app.canvas, Qt.Key.Key_Right)
    app.settle()
    patch, saved = app.canvas.scene.panes[1].patch, pixels_of(enlarger.upscale(source, **choices))
    left, top, width, height = patch.area.toRect().getRect()
    assert 0 < left < saved.shape[1] - width + 1
    assert np.abs(array_of(patch.image).astype(int) - saved[top : top + height, left : left + width]).max() <= 1


def test_at_actual_size_the_screen_shows_the_results_own_pixels_and_flips_in_one_paint(app, tmp_path):
    source = save(tmp_path / "a.png", photo(60, 50))
    app.drop(source)
    app.click(app.window.viewer.modes["flip"])
    app.settle()
    corner = app.canvas.camera.to_viewport(app.canvas.scene.panes[1].patch.area).topLeft().toPoint()

    def on_screen():
        return array_of(app.canvas.grab().toImage())[corner.y() :, corner.x() :][:200, :240].astype(int)

    assert np.abs(on_screen() - enlarger.upscale(photo(60, 50))).max() <= 1
    app.menu("Swap in Place")
    smooth, blocks = enlarger.upscale(photo(60, 50), strength=0), photo(60, 50).repeat(4, 0).repeat(4, 1)
    assert np.abs(on_screen() - smooth).max() <= 1
    assert np.abs(on_screen() - blocks).mean() > 1


def test_the_divider_drags_and_zoom_keeps_the_point_under_the_mouse(app, tmp_path):
    app.drop(save(tmp_path / "a.png", photo(300, 250)))
    canvas, camera, middle = app.canvas, app.canvas.camera, app.canvas.rect().center()
    app.qtbot.mousePress(canvas, LEFT, pos=middle)
    app.qtbot.mouseMove(canvas, QPoint(canvas.width() // 4, 100))
    app.qtbot.mouseRelease(canvas, LEFT, pos=QPoint(canvas.width() // 4, 100))
    assert canvas.divider == pytest.approx(0.25, abs=0.01)
    before = camera.to_world(QPointF(100, 100))
    canvas.zoom_to(4, QPointF(100, 100))
    assert (camera.to_world(QPointF(100, 100)) - before).manhattanLength() < 1.5
    app.menu("Fit")
    assert camera.visible() == camera.world.box


def test_the_view_is_colour_managed_with_a_checkerboard_under_alpha(app, tmp_path):
    pixels = np.full((40, 40, 4), (55, 55, 55, 255), np.uint8)
    pixels[:20, :, 3] = 0
    app.drop(save(tmp_path / "linear.png", pixels, icc_profile=linear_profile()))
    original, result = app.canvas.scene.panes
    for pane in (original, result):
        shown = array_of(app.canvas.picture_of(pane))
        assert shown[130, 80].tolist() == pytest.approx([128] * 3, abs=3)
        assert set(np.unique(shown[:40])) == {215, 255}


def test_a_grid_of_models_scored_against_a_reference_and_exported(app, tmp_path, monkeypatch):
    viewer, original = app.window.viewer, photo(160, 120)
    app.drop(save(tmp_path / "small.png", shrunk(original, 4)))
    app.click(viewer.modes["grid"])
    app.pick(app.window.settings.model, "EIMN Mini")
    app.pick(viewer.pickers[2], "Bicubic")
    app.pick(viewer.pickers[3], "Lanczos")
    for reference in (photo(100, 20), original):
        monkeypatch.setattr(
            QFileDialog, "getOpenFileName", lambda *_, r=reference, **__: (str(save(tmp_path / "r.png", r)), "")
        )
        app.menu("Load Reference…")
        app.settle()
    assert "not this picture's shape" in app.answer("OK")
    panes = app.canvas.scene.panes
    assert [pane.model for pane in panes] == [None, "eimn-mini", "bicubic", "lanczos"]
    assert float(panes[1].scores.split()[0]) > float(panes[2].scores.split()[0]) + 1
    app.menu("Show Differences from Reference")
    app.settle()
    network, plain = (array_of(pane.patch.image).mean() for pane in app.canvas.scene.panes[1:3])
    assert network < plain < 60
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "figure"), ""))
    app.menu("Export Comparison…")
    assert min(np.array(opened(tmp_path / "figure.png").size) / (160, 120)) > 2


def test_the_reference_and_a_picked_spot_follow_a_crop(app, tmp_path):
    viewer, original = app.window.viewer, photo(240, 200)
    app.window.settings.use(Options("bicubic", crop="25,20,30x24"))
    app.drop(save(tmp_path / "small.png", shrunk(original, 4)))
    viewer.comparison.load_reference(save(tmp_path / "large.png", original))
    app.settle()
    app.pick(viewer.pickers[0], "Reference")
    app.settle()
    assert np.array_equal(array_of(app.canvas.scene.panes[0].patch.image), original[80:176, 100:220])
    assert viewer.point_in_source(QPointF(8, 4)) == (27, 21)


def explain(app):
    app.click(app.window.viewer.explain)
    app.qtbot.mouseClick(app.canvas, LEFT, pos=app.canvas.rect().center())
    return app.window.findChildren(LamDialog)[-1]


def test_lam_yields_to_a_preview_and_stops_when_cancelled(app, tmp_path, monkeypatch):
    steps, detail = [], lam.detail

    def counted_detail(*arguments):
        steps.append(1)
        return detail(*arguments)

    monkeypatch.setattr(lam, "STEPS", 10**6)
    monkeypatch.setattr(lam, "detail", counted_detail)
    app.drop(save(tmp_path / "a.png", photo(24, 20)))
    dialog = explain(app)
    app.until(lambda: steps)
    app.pick(app.window.settings.size_field.mode, "2× larger")
    app.settle()
    assert app.canvas.scene.panes[1].patch.image.width() == 48
    assert app.window.bridge.analysis.busy
    dialog.reject()
    taken = len(steps)
    app.until(lambda: not app.window.bridge.analysis.busy)
    assert len(steps) <= taken + 1


def test_lam_explains_a_clicked_spot(app, tmp_path, monkeypatch):
    app.drop(save(tmp_path / "a.png", photo(24, 20)))
    app.pick(app.window.viewer.pickers[0], "Bicubic")
    app.settle()
    dialog = explain(app)
    app.until(lambda: dialog.results)
    (first, narrow), (second, wide) = dialog.results
    assert (first, second) == ("Bicubic", "Restore")
    assert narrow.diffusion_index < wide.diffusion_index
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "lam.png"), ""))
    app.click(dialog.export)
    assert opened(tmp_path / "lam.png").width > 300
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "a.png/lam.png"), ""))
    app.click(dialog.export)
    assert "a.png" in app.answer("OK")
