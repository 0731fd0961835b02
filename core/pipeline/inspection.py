"""What a picture is like, for the plan and the stages to go by."""

from dataclasses import dataclass, field

from enlarger.core.images.picture import Picture


@dataclass(frozen=True)
class Reading:
    lossless: bool = True
    jpeg_quality: float | None = None


def inspect(picture: Picture) -> Reading:
    """One reading serves every frame. The decoded pixels are in `picture.first`; look at a bounded part of them."""
    return Reading(picture.lossless, picture.jpeg_quality)


@dataclass(eq=False)
class Original:
    """A picture on its way in. It is inspected once at most, and only if something asks."""

    picture: Picture
    _reading: Reading | None = field(default=None, init=False)

    @property
    def reading(self) -> Reading:
        if self._reading is None:
            self._reading = inspect(self.picture)
        return self._reading
