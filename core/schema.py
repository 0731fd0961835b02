"""Parses the tables of TOML and JSON files into dataclasses, with errors that name the wrong key.

A field's annotation gives its type and its allowed range: `quality: Annotated[int, between(1, 100)]`.
"""

import dataclasses
import difflib
import re
import tomllib
from collections.abc import Callable, Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

import msgspec
from msgspec import inspect

from enlarger.core.errors import UsageError, explain
from enlarger.core.messages import Message

T = TypeVar("T")

_NOUNS = {
    inspect.BoolType: Message("true or false"),
    inspect.IntType: Message("a whole number"),
    inspect.FloatType: Message("a number"),
    inspect.StrType: Message("text"),
}
_DECIMAL_COMMA = re.compile(r"=\s*-?\d*,\d")
_UNQUOTED_VALUE = re.compile(r"=\s*[^\s\"'\[{]")


def between(least: float, most: float) -> msgspec.Meta:
    return msgspec.Meta(ge=least, le=most)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        text = path.read_text(encoding="utf-8-sig")
        return tomllib.loads(text)
    except OSError as error:
        raise UsageError(explain(error)) from error
    except UnicodeDecodeError as error:
        raise UsageError("{path} is not text in UTF-8. Save it in that encoding.", path=path) from error
    except tomllib.TOMLDecodeError as error:
        raise UsageError("{path}, {problem}", path=path, problem=_toml_problem(text, str(error))) from error


def _toml_problem(text: str, error_text: str) -> Message:
    lines = text.split("\n")
    cause, _, place = error_text.rpartition(" (at ")  # "line 3, column 7)" or "end of document)"
    number = int(place.split()[1].rstrip(",")) if place.startswith("line") else len(lines)
    line = lines[number - 1].strip()
    advice: Message | str = cause
    if _DECIMAL_COMMA.search(line):
        advice = Message("Write numbers with a decimal point and no commas, as in 0.5")
    # Tomllib's error for a duplicate key starts with "Cannot".
    elif _UNQUOTED_VALUE.search(line) and not cause.startswith("Cannot"):
        advice = Message('Put text in straight quotes, as in "png"; true and false are lower case')
    return Message("line {number}, is not TOML: {line}. {advice}.", number=number, line=line, advice=advice)


def hint(word: str, known: Collection[str]) -> Message:
    """Suggest a correction for an unknown `word`, as the end of an error message."""
    if close := difflib.get_close_matches(word, known, n=1):
        return Message("did you mean '{word}'?", word=close[0])
    return Message("choose from {words}.", words=", ".join(known))


def require_one_of(key: str, value: object, known: Collection[str]) -> None:
    if value not in known:
        raise UsageError("'{key}' cannot be '{value}'; {hint}", key=key, value=value, hint=hint(str(value), known))


def parse(kind: type[T], table: Mapping[str, Any], where: str = "") -> T:
    """Build the dataclass `kind`. `where` is the table's dotted name, for messages."""
    fields, prefix = _fields(kind), f"{where}." if where else ""
    for name in table:
        if name not in fields:
            raise UsageError("unknown key '{key}'; {hint}", key=prefix + name, hint=hint(name, fields))
    for name, field in fields.items():
        if field.required and name not in table:
            raise UsageError("the key '{key}' is missing", key=prefix + name)
    return kind(**{name: fields[name].converted(value, prefix + name) for name, value in table.items()})


def check_ranges(instance: object) -> None:
    """Check a dataclass's numeric fields against their ranges.

    Call it from `__post_init__`, so that values from code or the command line meet the same limits as a file's.
    """
    for name, field in _fields(type(instance)).items():
        field.check_range(getattr(instance, name), name)


def limits(kind: type, name: str) -> tuple[float, float] | None:
    return _fields(kind)[name].limits


@dataclasses.dataclass(frozen=True)
class _Field:
    annotation: Any
    type: inspect.Type
    """The field's type, without its `| None`."""
    required: bool

    @property
    def limits(self) -> tuple[float, float] | None:
        if not isinstance(self.type, inspect.IntType | inspect.FloatType):
            return None
        least, most = self.type.ge, self.type.le
        return None if least is None or most is None else (least, most)

    def check_range(self, value: object, key: str) -> None:
        if self.limits and isinstance(value, int | float):
            least, most = self.limits
            if not least <= value <= most:
                raise UsageError(
                    "'{key}' must be from {least:g} to {most:g}, not {value:g}",
                    key=key,
                    least=least,
                    most=most,
                    value=value,
                )

    def converted(self, value: Any, key: str) -> Any:
        if isinstance(self.type, inspect.DataclassType) and isinstance(value, dict):
            return parse(self.type.cls, value, key)
        if isinstance(self.type, inspect.LiteralType) and isinstance(value, str):
            value = value.lower()
            require_one_of(key, value, list(map(str, self.type.values)))
        self.check_range(value, key)
        try:
            return msgspec.convert(value, self.annotation)
        except msgspec.ValidationError as error:
            if noun := _NOUNS.get(type(self.type)):
                raise UsageError("'{key}' must be {noun}, not {value!r}", key=key, noun=noun, value=value) from error
            raise UsageError("'{key}' cannot be {value!r} ({cause})", key=key, value=value, cause=str(error)) from error


def _describe(kind: type) -> dict[str, _Field]:
    described, annotations = inspect.type_info(kind), get_type_hints(kind, include_extras=True)
    assert isinstance(described, inspect.DataclassType)
    fields = {}
    for field in described.fields:
        plain = field.type.types[0] if isinstance(field.type, inspect.UnionType) else field.type
        fields[field.name] = _Field(annotations[field.name], plain, field.required)
    return fields


_fields: Callable[[type], dict[str, _Field]] = cache(_describe)
