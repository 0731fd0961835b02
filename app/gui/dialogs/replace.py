"""The question whether a run replaces earlier results."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from enlarger.app.gui import message_boxes, widgets
from enlarger.app.gui.queue.batch import Answer
from enlarger.app.gui.text import tr

_NAMES_SHOWN, _NAME_WIDTH = 5, 360


def ask(parent: QWidget, earlier: list[Path], answer: Callable[[Answer], object]) -> None:
    """Enter keeps both, and Escape cancels the run."""
    metrics = parent.fontMetrics()
    names = [
        metrics.elidedText(path.name, Qt.TextElideMode.ElideMiddle, _NAME_WIDTH) for path in earlier[:_NAMES_SHOWN]
    ]
    if len(earlier) == 1:
        question = tr("Replace the earlier result?")
        advice = tr("It was made with other settings, or from an earlier version of the picture.")
    else:
        question = tr("Replace %Ln earlier result(s)?", "", len(earlier))
        advice = tr("They were made with other settings, or from earlier versions of the pictures.")
    if len(earlier) > len(names):
        names.append(tr("and {count:,} more", count=len(earlier) - len(names)))
    advice += "\n" + tr("Replacing cannot be undone.")
    box = message_boxes.plain(parent, question, "\n".join([*names, "", advice]))
    keep_both = box.addButton(tr("Keep Both"), QMessageBox.ButtonRole.AcceptRole)
    answers = {
        keep_both: Answer.KEEP_BOTH,
        box.addButton(tr("Replace"), QMessageBox.ButtonRole.DestructiveRole): Answer.REPLACE,
    }
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(keep_both)
    widgets.set_role(keep_both, "default")
    box.finished.connect(lambda: answer(answers.get(box.clickedButton(), Answer.CANCEL)))
    box.open()
