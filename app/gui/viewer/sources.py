"""Opens and crops the files that the panes show. Everything here runs off Qt's thread."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Box
from enlarger.core.request.options import Options

if TYPE_CHECKING:
    from enlarger.core.analysis.preview import Previewer
    from enlarger.core.images.display import Cutout, ViewedImage

_OVERVIEW_SIDE = 1024


class LazyFile:
    """A picture file that is decoded on first use."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._viewed: ViewedImage | None = None
        self._previewer: Previewer | None = None

    @property
    def viewed(self) -> "ViewedImage":
        from enlarger.core.images.display import ViewedImage

        if self._viewed is None:
            self._viewed = ViewedImage.open(self.path)
        return self._viewed

    @property
    def previewer(self) -> "Previewer":
        """The file's previewer, which only the compute thread may use."""
        from enlarger.core.analysis.preview import Previewer

        if self._previewer is None:
            self._previewer = Previewer(self.viewed)
        return self._previewer


@dataclass(frozen=True)
class CroppedSource:
    """An original, together with the part that its crop settings keep."""

    whole: "ViewedImage"
    kept: Box
    part: "ViewedImage"
    overview: "Cutout"

    @classmethod
    def of(cls, file: LazyFile, options: Options) -> "CroppedSource":
        whole = file.viewed
        kept = whole.size.box
        with suppress(EnlargerError):  # the canvas shows the error
            kept = options.framings(whole.picture)[0].kept
        part = whole.cropped(kept)
        return cls(whole, kept, part, part.overview(_OVERVIEW_SIDE))

    def same_part_of(self, reference: "ViewedImage") -> "ViewedImage":
        return reference.cropped(self.kept.mapped(self.whole.size, reference.size).within(reference.size.box))
