"""Translates text and formats numbers in the user's language and notation."""

import html
from string import Formatter

from PySide6.QtCore import QCoreApplication, QLocale

from enlarger.core.messages import Message
from enlarger.core.request import sizing

CONTEXT = ""
"""The translation context that lupdate gives to every call of a bare `tr`."""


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
    """Translate `text` as Qt's `tr` does, and fill its named placeholders with `values`.

    The string extractor, lupdate, finds only string literals, and no call inside an f-string.
    """
    translated = QCoreApplication.translate(CONTEXT, text, hint or None, count)
    return _Notation().vformat(translated, (), values) if values else translated


def tr_messages(*messages: Message) -> str:
    """Translate messages from core and join them, leaving out repeated sentences."""
    text = ""
    for sentence in dict.fromkeys(tr(message.id, **message.values) for message in messages):
        text = tr("{text} {sentence}", text=text, sentence=sentence) if text else sentence
    return text


def join_with_dots(*facts: str) -> str:
    """Join the texts that are not empty with a dot. Each is translated separately, so each must make sense alone."""
    return " · ".join(filter(None, facts))


def as_tooltip(text: str) -> str:
    """Escape text for a tooltip and mark it as HTML. Otherwise Qt would guess, and might interpret a file name."""
    return f"<qt style='white-space:pre-wrap'>{html.escape(text)}</qt>"


def megabytes(count: int) -> str:
    return tr("{size:.1f} MB", size=count / 1e6)


def percent(fraction: float) -> str:
    return tr("{percent:,.0f}%", percent=100 * fraction)


def number(value: float, spec: str = "g") -> str:
    return _Notation().format_field(value, spec)


def typed_number(text: str) -> float:
    """Parse a number in the user's notation, or else with either decimal mark. Raises `UsageError`."""
    value, understood = QLocale().toDouble(text.strip())
    return value if understood and 0 <= value < 1e12 else sizing.number(text)
