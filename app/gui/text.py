"""Words for the window."""

import html

from PySide6.QtCore import QCoreApplication

from enlarger.core.messages import Message, paragraph


def tr(text: str) -> str:
    """Every string that users see passes through here, so that a translation can be installed."""
    return QCoreApplication.translate("Enlarger", text)


def worded(*messages: Message) -> str:
    """What core has to say, in the user's language."""
    return paragraph(messages, tr)


def as_tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so users' text is escaped and then declared to be."""
    return f"<qt style='white-space:pre-wrap'>{html.escape(text)}</qt>"


def megabytes(count: int) -> str:
    return tr("{:.1f} MB").format(count / 1e6)
