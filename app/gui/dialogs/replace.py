"""Asks whether a run should replace earlier results."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QAbstractButton, QMessageBox, QWidget

from enlarger.app.gui import message_boxes, widgets
from enlarger.app.gui.queue.runner import Answer
from enlarger.app.gui.text import tr

_NAMES_SHOWN, _NAME_WIDTH = 5, 280


def ask(parent: QWidget, earlier: list[Path], answer: Callable[[Answer], object]) -> None:
    """Show the question, and pass the user's choice to `answer`. Enter keeps both, and Escape cancels the run."""
    if len(earlier) == 1:
        question = tr("Replace the earlier result?")
        reason = tr("It was made with other settings, or from an earlier version of the picture.")
    else:
        question = tr("Replace %Ln earlier result(s)?", "", len(earlier))
        reason = tr("They were made with other settings, or from earlier versions of the pictures.")
    effect = tr("Keep Both saves under a new name. Replacing cannot be undone.")
    box = message_boxes.plain(parent, question, "\n\n".join([reason, _listed(earlier, parent.fontMetrics()), effect]))
    box.setIcon(QMessageBox.Icon.Question)
    keep_both = box.addButton(tr("Keep Both"), QMessageBox.ButtonRole.AcceptRole)
    answers: dict[QAbstractButton, Answer] = {
        keep_both: Answer.KEEP_BOTH,
        box.addButton(tr("Replace"), QMessageBox.ButtonRole.DestructiveRole): Answer.REPLACE,
    }
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(keep_both)
    widgets.set_role(keep_both, "default")
    box.finished.connect(lambda: answer(answers.get(box.clickedButton(), Answer.CANCEL)))
    box.open()


def _listed(paths: list[Path], metrics: QFontMetrics) -> str:
    """List the first few file names, one on each line."""
    lines = [metrics.elidedText(path.name, Qt.TextElideMode.ElideMiddle, _NAME_WIDTH) for path in paths[:_NAMES_SHOWN]]
    if len(paths) > len(lines):
        lines.append(tr("and {count:,} more", count=len(paths) - len(lines)))
    return "\n".join(f"•  {line}" for line in lines)
