"""All that decides a picture's result."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from enlarger.core.request.options import DEFAULT_SCALE, SIZE_KEYS, Options

Changes = dict[str, Any]
"""By the name of an option, or `output`. The keys of `SIZE` come together or not at all."""

NO_SIZE: Changes = dict.fromkeys(SIZE_KEYS) | {"fill": False}
SIZE = frozenset(NO_SIZE)
OF_THE_COMPUTER = frozenset(("device", "tile"))
"""All pictures share these, and they change no result."""


@dataclass(frozen=True)
class Settings:
    options: Options = field(default_factory=Options)
    output: str | None = None
    """A folder. With none, a result goes beside its original."""

    @property
    def folder(self) -> Path | None:
        return Path(self.output) if self.output else None

    def values(self, names: Iterable[str]) -> Changes:
        return {name: self.output if name == "output" else getattr(self.options, name) for name in names}

    def changed(self, changes: Changes) -> "Settings":
        """Raises `UsageError` if they make no sense."""
        if not changes:
            return self
        options = {name: value for name, value in changes.items() if name != "output"}
        return Settings(replace(self.options, **options), changes.get("output", self.output))

    def differences(self, other: "Settings") -> frozenset[str]:
        """The names of those that would give another result."""
        if self is other:
            return frozenset()
        ours, theirs = self._comparable(), other._comparable()
        names = frozenset(name for name in ours if ours[name] != theirs[name]) - OF_THE_COMPUTER
        return names | SIZE if names & SIZE else names

    def _comparable(self) -> Changes:
        scale = None if self.options.scale == DEFAULT_SCALE else self.options.scale
        return vars(self.options) | {"scale": scale, "output": self.output}
