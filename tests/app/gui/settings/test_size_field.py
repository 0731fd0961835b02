"""Tests choosing a print size."""

from PySide6.QtCore import Qt

from support import photo, save


def test_print_offers_papers_and_units_and_says_when_a_picture_is_too_small(app, tmp_path):
    size = app.window.settings.size_field
    app.pick(app.window.settings.model, "Bicubic")
    app.drop(save(tmp_path / "a.png", photo(450, 300)))
    app.pick(size.mode, "Print size")
    app.pick(size.paper, "A4")
    assert "too small for that print" in size.advice.text()
    assert "enough for 15.2×10.2 cm" in size.advice.text()
    assert app.row("a.png")[0] == "Too small for this print"
    app.pick(size.paper, "4×6 in")
    assert not size.advice.isVisible()
    assert app.row("a.png")[0] == "450×300 → 1800×1200"
    app.pick(size.unit, "mm")
    assert size.across.text() == "101.6"
    assert size.down.text() == "152.4"
    app.type(size.down, "101,6")
    app.qtbot.keyClick(size.fill, Qt.Key.Key_Space)
    assert size.paper.currentText() == "Other"
    assert app.row("a.png")[0] == "300×300 → 1200×1200"
