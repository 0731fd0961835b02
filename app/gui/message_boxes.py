"""Shows errors and questions in message boxes that do not block, and that treat their text as plain text."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from enlarger.app.gui.text import tr, tr_messages
from enlarger.core.messages import Message


def plain(parent: QWidget, text: str, detail: str) -> QMessageBox:
    box = QMessageBox(parent, text=text, informativeText=detail, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle("Enlarger")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def show_error(parent: QWidget, problem: Message) -> None:
    box = plain(parent, tr_messages(problem), tr("Help › Copy Log has the details for a bug report."))
    box.setIcon(QMessageBox.Icon.Warning)
    box.open()


def confirm(parent: QWidget, question: str, detail: str, yes: str, then: Callable[[], object]) -> None:
    """Ask a question, and call `then` if the user presses the button labelled `yes`."""
    box = plain(parent, question, detail)
    box.addButton(yes, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: then())
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.open()
