"""What the canvas has to show."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from enlarger.app.gui.text import side_by_side
from enlarger.app.gui.widgets import rgba_image
from enlarger.core.geometry import Size

if TYPE_CHECKING:
    from enlarger.core.images.display import Cutout

ORIGINAL, CURRENT, REFERENCE = "<original>", "<current>", "<reference>"
ALTERNATIVES = "<alternative>", "<second alternative>"
"""A pane's subjects, beside any model by its id. `CURRENT` is the saved file, or else the settings' preview."""


@dataclass(frozen=True)
class Patch:
    area: QRectF
    """In the result's pixels."""
    image: QImage

    @classmethod
    def of(cls, cutout: "Cutout", world: Size) -> "Patch":
        across, down = world.width / cutout.whole.width, world.height / cutout.whole.height
        left, top, width, height = cutout.box
        area = QRectF(left * across, top * down, width * across, height * down)
        return cls(area, rgba_image(cutout.rgba, *cutout.size))


@dataclass
class Pane:
    subject: str
    title: str
    model: str | None = None
    scores: str = ""
    patch: Patch | None = None
    earlier: Patch | None = None
    """What other settings gave. It is dimmed, and stays only until the patch is there."""
    progress: float | None = None
    notice: str = ""
    """Why it does not show what its title says."""

    @property
    def is_original(self) -> bool:
        return self.subject == ORIGINAL

    @property
    def caption(self) -> str:
        return side_by_side(self.title, self.scores)


@dataclass
class Scene:
    panes: list[Pane] = field(default_factory=list)
    overview: Patch | None = None
    """The whole original, small. It stands in wherever a pane has nothing yet."""
    original: Patch | None = None
    problem: str = ""
