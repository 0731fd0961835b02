"""A picture on its way in, and what has been found out about it."""

from dataclasses import dataclass, field, replace

from enlarger.core.amounts import Amounts
from enlarger.core.geometry import Box
from enlarger.core.images.picture import Picture
from enlarger.core.inspection import inspector
from enlarger.core.inspection.glance import Glance
from enlarger.core.inspection.reading import Reading
from enlarger.core.models.choice import Choice


@dataclass(eq=False)
class Original:
    """It is inspected once at most, and only if something asks."""

    picture: Picture
    _reading: Reading | None = field(default=None, init=False)
    _at_a_glance: Reading | None = field(default=None, init=False)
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

    def reading_for(self, choice: Choice) -> Reading:
        """What the guards go by. Damage that the network would keep anyway need not be measured."""
        if not choice.keeps_damage:
            return self.reading
        if self._at_a_glance is None:
            self._at_a_glance = replace(self._reading or Glance.at(self.picture).reading, damage=Amounts())
        return self._at_a_glance
