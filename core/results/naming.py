"""The file names that a result may have."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from enlarger.core import storage


@dataclass(frozen=True)
class Names:
    """Iterates over them without end, from the best on."""

    folder: Path
    stem: str
    suffix: str
    """The extension."""
    tag: str = ""
    source_suffix: str = ""
    """The source's extension, which joins the name if the first one is taken."""

    def __iter__(self) -> Iterator[Path]:
        yield self.wanted
        ending = self.source_suffix.replace(".", "_") + self.tag
        if self.source_suffix:
            yield self._with(ending)
        yield from (self._with(f"{ending}_{number}") for number in count(2))

    @property
    def wanted(self) -> Path:
        return self._with(self.tag)

    def _with(self, ending: str) -> Path:
        return self.folder / storage.fitted_name(self.stem, ending + self.suffix)
