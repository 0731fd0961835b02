"""Messages for users, held as data. Only the command line, the window and the API turn them into sentences."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from typing import Any

Translate = Callable[[str], str]


@dataclass(init=False)
class Message:
    """A translatable sentence and the values of its placeholders.

    As in gettext and Qt, the id is the English wording. It must be a string literal: file names and other variable text
    go in the values.
    """

    id: str
    values: dict[str, object]

    def __init__(self, id: str, /, **values: object) -> None:
        self.id, self.values = id, values

    def sentence(self, translate: Translate = str) -> str:
        """Translate the message and fill in its values. A value that is itself a message is translated too."""
        values = {
            name: value.sentence(translate) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return translate(self.id).format_map(values) if values else translate(self.id)

    def __str__(self) -> str:
        return self.sentence()

    def as_table(self) -> dict[str, Any]:
        """Convert to a dict for JSON, so that another process or a later run can still translate the message."""
        return {"id": self.id, "values": {name: _as_json_value(value) for name, value in self.values.items()}}

    @classmethod
    def from_table(cls, table: dict[str, Any]) -> "Message":
        values = {
            name: cls.from_table(value) if isinstance(value, dict) else value for name, value in table["values"].items()
        }
        return cls(table["id"], **values)


def _as_json_value(value: object) -> object:
    if isinstance(value, Message):
        return value.as_table()
    return value if isinstance(value, int | float) else str(value)


def paragraph(messages: Iterable[Message], translate: Translate = str) -> str:
    """Join messages into one paragraph, leaving out duplicates."""
    return " ".join(dict.fromkeys(message.sentence(translate) for message in messages))


def listed(names: Iterable[Message | str]) -> Message | str:
    """Join names with commas, leaving out duplicates. Translatable names come first."""
    distinct = {str(name): name for name in names}.values()
    parts: list[Message | str] = [name for name in distinct if isinstance(name, Message)]
    if fields := [name for name in distinct if isinstance(name, str)]:
        parts.append(", ".join(fields))
    return reduce(lambda first, second: Message("{first}, {second}", first=first, second=second), parts)
