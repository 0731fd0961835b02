"""What users are told, as data. Only the command line, the window and the API turn it into sentences."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from typing import Any

Translate = Callable[[str], str]


@dataclass(init=False)
class Message:
    """As in gettext and Qt, the id is the English wording. It is always a literal: users' text goes in the values."""

    id: str
    values: dict[str, object]

    def __init__(self, id: str, /, **values: object) -> None:
        self.id, self.values = id, values

    def sentence(self, translate: Translate = str) -> str:
        """A value may itself be a message."""
        values = {
            name: value.sentence(translate) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return translate(self.id).format_map(values) if values else translate(self.id)

    def __str__(self) -> str:
        return self.sentence()

    def as_table(self) -> dict[str, Any]:
        """For JSON, so that it can still be translated in another process, or at a later start."""
        return {"id": self.id, "values": {name: _plain(value) for name, value in self.values.items()}}

    @classmethod
    def from_table(cls, table: dict[str, Any]) -> "Message":
        values = {
            name: cls.from_table(value) if isinstance(value, dict) else value for name, value in table["values"].items()
        }
        return cls(table["id"], **values)


def _plain(value: object) -> object:
    if isinstance(value, Message):
        return value.as_table()
    return value if isinstance(value, int | float) else str(value)


def paragraph(messages: Iterable[Message], translate: Translate = str) -> str:
    """Each different sentence once."""
    return " ".join(dict.fromkeys(message.sentence(translate) for message in messages))


def listed(names: Iterable[Message | str]) -> Message | str:
    """Each once."""
    distinct = {str(name): name for name in names}.values()
    parts: list[Message | str] = [name for name in distinct if isinstance(name, Message)]
    if fields := [name for name in distinct if isinstance(name, str)]:
        parts.append(", ".join(fields))
    return reduce(lambda first, second: Message("{first}, {second}", first=first, second=second), parts)
