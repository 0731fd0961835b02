"""What the stages of one frame share."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property

from enlarger.core.amounts import Amounts
from enlarger.core.backends.runner import Means
from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, formats, hidden_colours, resample, vips
from enlarger.core.images.picture import Frame
from enlarger.core.inspection.reading import Reading
from enlarger.core.messages import Message
from enlarger.core.models.choice import Choice
from enlarger.core.pipeline.canvas import Canvas, Canvases
from enlarger.core.pipeline.original import Original
from enlarger.core.request.options import Options


@dataclass(eq=False)
class Context:
    original: Original
    source: Frame
    """Whole, so any stage may read any part of it."""
    options: Options
    choice: Choice
    size: Size
    """Of the result."""
    canvases: Canvases
    means: dict[Hashable, Means] = field(default_factory=dict)
    """Pinned: measured once, and the same for every region, and for every frame of an animation."""
    notes: list[Message] = field(default_factory=list)
    devices: list[str] = field(default_factory=list)
    """Where each pass ran."""
    enlarged: Canvas | None = None
    """The network's last result, which the guards change in place."""

    @property
    def reading(self) -> Reading:
        return self.original.reading_for(self.choice)

    @property
    def is_animated(self) -> bool:
        return self.original.picture.plays is not None

    @property
    def uses_network(self) -> bool:
        return bool(self.choice.passes and self.options.strength)

    @property
    def guarded(self) -> bool:
        return self.choice.is_network and self.options.guarded

    @property
    def damage(self) -> Amounts:
        """What the network is rightly expected to undo."""
        steered = self.choice.amounts if self.choice.card.steered else None
        return replace(steered or self.reading.damage, detail=0)

    @cached_property
    def network_input(self) -> vips.Image:
        size = self.source.size.divided(self.choice.reduction)
        return resample.resized(self.colours, size, wrap=self.options.wrap)

    @cached_property
    def alpha(self) -> vips.Image | None:
        return colour.split_alpha(self.source.image)[1]

    @cached_property
    def colours(self) -> vips.Image:
        """The source without its alpha, and with no filler under its rim that could tint the result."""
        colours = colour.split_alpha(self.source.image)[0]
        if self._filler is None:
            return colours
        return hidden_colours.bled(colours, self.alpha, self._filler, wrap=self.options.wrap)

    @property
    def keeps_hidden_colours(self) -> bool:
        """Whether the colours count in full, however transparent they are. Alpha may then be data such as gloss."""
        return self._is_texture or (self._hides_colours and self._filler is None)

    @property
    def _is_texture(self) -> bool:
        """One that is flattened has its alpha taken for transparency."""
        options = self.options
        flattened = options.flatten or options.format == "jpeg"
        return (options.wrap or self.original.picture.format in (formats.TGA, formats.DDS)) and not flattened

    @cached_property
    def _hides_colours(self) -> bool:
        return self.alpha is not None and self.alpha.min() == 0

    @cached_property
    def _filler(self) -> vips.Image | None:
        if self._is_texture or not self._hides_colours:
            return None
        return hidden_colours.filler(*colour.split_alpha(self.source.image))

    def clipped(self, box: Box, size: Size) -> Box:
        """What an image of `size` must have for `box` to be read. Past its edge, a texture has its other side."""
        inside = box.within(size.box)
        return size.box if self.options.wrap and inside != box else inside
