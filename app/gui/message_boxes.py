"""Complaints and questions. None blocks, and their text is never taken for markup."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from enlarger.app.gui.text import tr, worded
from enlarger.core.messages import Message


def plain(parent: QWidget, text: str, detail: str) -> QMessageBox:
    box = QMessageBox(parent, text=text, informativeText=detail, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle("Enlarger")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def complain(parent: QWidget, problem: Message) -> None:
    box = plain(parent, worded(problem), tr("Help › Copy Log has the details for a bug report."))
    box.setIcon(QMessageBox.Icon.Warning)
    box.open()


def confirm(parent: QWidget, question: str, detail: str, yes: str, then: Callable[[], object]) -> None:
    box = plain(parent, question, detail)
    box.addButton(yes, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: then())
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.open()
