"""Tests the manual's dialog."""

from PySide6.QtCore import QPoint, Qt, QUrl


def test_f1_opens_the_manual_and_its_links_work(app):
    app.qtbot.keyClick(app.window, Qt.Key.Key_F1)
    manual = app.window.manual
    assert manual.text.toPlainText().startswith("First steps")
    app.qtbot.waitExposed(manual)
    manual.text.anchorClicked.emit(QUrl("files.md#cropping"))
    assert manual.pages.currentItem().text() == "Files"
    assert manual.text.cursorForPosition(QPoint(30, 8)).block().text() == "Cropping"
