"""Preparing a page: the user's edits give the reference image, which is all that inspection and rendering see."""

from dataclasses import dataclass
from functools import cached_property

from enlarger.core.geometry import Box
from enlarger.core.images import colour, formats, hidden_colours, vips
from enlarger.core.images.picture import Frame, Picture
from enlarger.core.request.options import Options


@dataclass(frozen=True)
class Preparation:
    crop: Box
    wrap: bool = False
    """The picture repeats past its edges."""
    alpha_is_data: bool = False
    """Alpha may hold gloss or height, so the colours under it count in full."""

    @classmethod
    def of(cls, picture: Picture, crop: Box, options: Options) -> "Preparation":
        is_texture = options.wrap or picture.format in (formats.TGA, formats.DDS)
        return cls(crop, options.wrap, is_texture and not (options.flatten or options.format == "jpeg"))


class Reference:
    def __init__(self, source: Frame, preparation: Preparation) -> None:
        self.frame = source.cropped(preparation.crop)
        self.wrap, self._alpha_is_data = preparation.wrap, preparation.alpha_is_data
        self._colours, self.alpha = colour.split_alpha(self.frame.image)

    @cached_property
    def colours(self) -> vips.Image:
        """Without alpha, and with no filler under the rim of transparent areas that could tint the result."""
        if self._filler is None:
            return self._colours
        return hidden_colours.bled(self._colours, self.alpha, self._filler, wrap=self.wrap)

    @property
    def keeps_hidden_colours(self) -> bool:
        """Whether fully transparent pixels hold data or continue the image, so that resampling must keep them."""
        return self._alpha_is_data or (self._hides_colours and self._filler is None)

    @cached_property
    def _hides_colours(self) -> bool:
        return self.alpha is not None and self.alpha.min() == 0

    @cached_property
    def _filler(self) -> vips.Image | None:
        if self._alpha_is_data or not self._hides_colours:
            return None
        return hidden_colours.filler(self._colours, self.alpha)
