"""Tests the navigator."""

import pytest
from PySide6.QtCore import QPoint

from driver import LEFT
from support import photo, save


def test_the_navigator_frames_the_part_in_view_and_moves_it(app, tmp_path):
    app.pick(app.window.settings.model, "Bicubic")
    app.drop(save(tmp_path / "a.png", photo(600, 450)))
    navigator, camera = app.canvas.navigator, app.canvas.camera
    assert navigator.frame().width() / navigator.width() == pytest.approx(app.canvas.width() / 2400, abs=0.01)
    app.qtbot.mouseClick(navigator, LEFT, pos=QPoint(2, navigator.height() - 2))
    assert camera.visible().left == 0
    assert camera.visible().bottom == 1800
    assert navigator.frame().left() == 0
    app.menu("Fit")
    assert not navigator.isVisible()
