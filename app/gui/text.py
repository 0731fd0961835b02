"""Words and numbers for the window, in the user's language and notation."""

import html
from string import Formatter

from PySide6.QtCore import QCoreApplication, QLocale

from enlarger.core.messages import Message
from enlarger.core.request import sizing

CONTEXT = ""
"""Where lupdate files every call of a bare `tr`."""


class _Notation(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return tr(value.id, **value.values)
        text = format(value, format_spec)
        if isinstance(value, int | float):
            locale = QLocale()
            return text.translate({ord("."): locale.decimalPoint(), ord(","): locale.groupSeparator()})
        return text


def tr(text: str, hint: str = "", count: int = -1, /, **values: object) -> str:
    """Qt's `tr`, with values for named placeholders. lupdate sees only literals, and none inside an f-string."""
    translated = QCoreApplication.translate(CONTEXT, text, hint or None, count)
    return _Notation().vformat(translated, (), values) if values else translated


def worded(*messages: Message) -> str:
    """What core has to say, with each different sentence once."""
    text = ""
    for sentence in dict.fromkeys(tr(message.id, **message.values) for message in messages):
        text = tr("{text} {sentence}", text=text, sentence=sentence) if text else sentence
    return text


def side_by_side(*facts: str) -> str:
    """Each must stand alone."""
    return " · ".join(filter(None, facts))


def as_tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so users' text is escaped and then declared to be."""
    return f"<qt style='white-space:pre-wrap'>{html.escape(text)}</qt>"


def megabytes(count: int) -> str:
    return tr("{size:.1f} MB", size=count / 1e6)


def percent(fraction: float) -> str:
    return tr("{percent:,.0f}%", percent=100 * fraction)


def number(value: float, spec: str = "g") -> str:
    return _Notation().format_field(value, spec)


def typed_number(text: str) -> float:
    """In the user's notation, or failing that with either decimal mark. Raises `UsageError`."""
    value, understood = QLocale().toDouble(text.strip())
    return value if understood and 0 <= value < 1e12 else sizing.number(text)
