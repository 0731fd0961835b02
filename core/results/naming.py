"""The file names that a result may have."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from enlarger.core import storage


@dataclass(frozen=True)
class Names:
    """An endless iterable of candidate paths for a result, in order of preference."""

    folder: Path
    stem: str
    suffix: str
    """The result's file extension, with its dot."""
    tag: str = ""
    """Text that follows the stem, such as `_4x`."""
    source_suffix: str = ""
    """The source's file extension, which is added to the name if the first choice is taken."""

    def __iter__(self) -> Iterator[Path]:
        yield self.wanted
        ending = self.source_suffix.replace(".", "_") + self.tag
        if self.source_suffix:
            yield self._with(ending)
        yield from (self._with(f"{ending}_{number}") for number in count(2))

    @property
    def wanted(self) -> Path:
        """The first choice."""
        return self._with(self.tag)

    def _with(self, ending: str) -> Path:
        return self.folder / storage.fitted_name(self.stem, ending + self.suffix)
