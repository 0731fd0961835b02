"""Turning the tables of TOML and JSON files into dataclasses, naming any key that is wrong."""

import dataclasses
import difflib
import tomllib
import types
import typing
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, TypeVar

from enlarger.core.errors import UsageError, explain

T = TypeVar("T")

_NOUNS = {bool: "true or false", int: "a whole number", float: "a number", str: "text", dict: "a table"}


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise UsageError(explain(error)) from error
    except ValueError as error:
        raise UsageError(f"{path} is not TOML in UTF-8: {error}") from error


def hint(word: str, known: Iterable[str]) -> str:
    """The end of a sentence that complains of an unknown `word`."""
    known = list(known)
    close = difflib.get_close_matches(word, known, n=1)
    return f"; did you mean '{close[0]}'?" if close else f"; choose from {', '.join(known)}."


def require_range(name: str, value: float | None, least: float, most: float) -> None:
    if value is not None and not least <= value <= most:
        raise UsageError(f"'{name}' must be from {least:g} to {most:g}, not {value:g}")


def parse(kind: type[T], table: Mapping[str, Any], where: str = "") -> T:
    """Build the dataclass `kind`. `where` is the table's dotted name, for messages."""
    fields = typing.get_type_hints(kind)
    prefix = f"{where}." if where else ""
    for key in table:
        if key not in fields:
            raise UsageError(f"unknown key '{prefix}{key}'{hint(key, fields)}")
    for field in dataclasses.fields(kind):  # type: ignore[arg-type]
        if field.name not in table and field.default is field.default_factory is dataclasses.MISSING:
            raise UsageError(f"the key '{prefix}{field.name}' is missing")
    return kind(**{key: _convert(fields[key], value, prefix + key) for key, value in table.items()})


def _convert(kind: Any, value: Any, key: str) -> Any:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):
        return None if value is None else _convert(arguments[0], value, key)
    if origin is Literal:
        value = value.lower() if isinstance(value, str) else value
        if value not in arguments:
            raise UsageError(f"'{key}' cannot be '{value}'{hint(str(value), map(str, arguments))}")
        return value
    if origin is tuple:
        if not isinstance(value, list | tuple) or (Ellipsis not in arguments and len(value) != len(arguments)):
            raise UsageError(f"'{key}' must be a list" + ("" if Ellipsis in arguments else f" of {len(arguments)}"))
        return tuple(_convert(arguments[0], item, key) for item in value)
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        return parse(kind, _convert(dict, value, key), key)
    expected = origin or kind
    if type(value) is int and expected is float:
        return float(value)
    if type(value) is not expected:
        raise UsageError(f"'{key}' must be {_NOUNS[expected]}, not {value!r}")
    return value
