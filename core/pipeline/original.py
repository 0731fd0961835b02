"""A picture on its way in, and what has been found out about it."""

from dataclasses import dataclass, field

from enlarger.core.geometry import Box
from enlarger.core.images.picture import Picture
from enlarger.core.inspection import inspector
from enlarger.core.inspection.reading import Reading


@dataclass(eq=False)
class Original:
    """It is inspected once at most, and only if something asks."""

    picture: Picture
    _reading: Reading | None = field(default=None, init=False)
    _last_crop: "tuple[list[Box], Original] | None" = field(default=None, init=False)

    def cropped(self, boxes: list[Box]) -> "Original":
        """As if it had been cropped beforehand, so only what is kept is inspected. Each frame has its box."""
        if boxes == [size.box for size in self.picture.sizes]:
            return self
        if self._last_crop is None or self._last_crop[0] != boxes:
            self._last_crop = boxes, Original(self.picture.cropped(boxes))
        return self._last_crop[1]

    @property
    def reading(self) -> Reading:
        if self._reading is None:
            self._reading = inspector.inspect(self.picture)
        return self._reading
