"""From a frame to its result, or to any part of it. Previews and saved files both come from here."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from operator import mul
from typing import Any

import numpy as np
from numpy.typing import NDArray

from enlarger.core.batch.canvas import Canvases
from enlarger.core.batch.options import PRINT_DPI, Options
from enlarger.core.batch.plan import Step
from enlarger.core.engine.engine import Engine
from enlarger.core.engine.runner import Means, Pixels
from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, resample, vips
from enlarger.core.images.picture import Frame
from enlarger.core.models.engines import Engines
from enlarger.core.progress import Progress, divide

_SMALLEST_SIDE = 16
"""Below this a network sees more padding than picture, and shifts the colours."""
_RESIZE_REACH = 4


@dataclass(frozen=True)
class _PaddedSource:
    """An image with a margin, repeated if it is a texture and otherwise stretched from its edges."""

    image: vips.Image
    margin: Size

    @classmethod
    def around(cls, image: vips.Image, halo: int, *, wrap: bool) -> "_PaddedSource":
        margin = Size(*(halo if wrap else max(0, _SMALLEST_SIDE - side + 1) // 2 for side in vips.size_of(image)))
        return cls(resample.padded(image, margin, wrap=wrap), margin)

    @property
    def size(self) -> Size:
        return vips.size_of(self.image)

    def read(self, box: Box) -> Pixels:
        levels = self.image.crop(*box).numpy().reshape(box.height, box.width, -1)
        return np.broadcast_to(levels / np.float32(colour.peak(self.image)), (box.height, box.width, 3))


class Rendering:
    def __init__(self, frame: Frame, step: Step, options: Options, engines: Engines) -> None:
        self._frame, self._size, self._options = frame, step.size, options
        self._engines = [
            engines.get(step.choice.card, scale, options.device, options.tile, frame.deep)
            for scale in (step.choice.passes if options.strength else ())
        ]
        self._colours, self._alpha = colour.split_alpha(frame.image)
        if self._engines and self._alpha is not None and self._alpha.min() == 0:
            self._colours = resample.bled(self._colours, self._alpha, wrap=options.wrap)
        self._means: dict[Engine, Means] = {}

    @property
    def notes(self) -> list[str]:
        return [note for engine in self._engines for note in engine.notes]

    def render(self, canvases: Canvases, progress: Progress, region: Box | None = None) -> Frame:
        """The result, of which only `region` is valid if one is given."""
        options = self._options
        if self._engines:
            image = self._resized(self._through_networks(canvases, progress, region))
            if options.strength < 1:
                plain = self._resized(self._colours)
                image = colour.rounded(plain + (image - plain) * options.strength, plain.format)
            if self._alpha is not None:
                image = vips.bare(image.bandjoin(self._resized(self._alpha)))
        else:
            image = resample.resized_picture(self._frame.image, self._size, wrap=options.wrap)
        metadata = self._frame.metadata.resized(
            self._frame.size, self._size, options.dpi or (PRINT_DPI if options.print else None)
        )
        if options.metadata != "keep":
            metadata = metadata.stripped() if options.metadata == "none" else metadata.without_location()
        frame = replace(self._frame, image=image, metadata=metadata)
        frame = colour.in_srgb(frame) if options.srgb else frame
        return replace(frame, image=colour.flattened(frame.image)) if options.flatten else frame

    def _resized(self, image: vips.Image) -> vips.Image:
        return resample.resized(image, self._size, wrap=self._options.wrap)

    def _through_networks(self, canvases: Canvases, progress: Progress, region: Box | None) -> vips.Image:
        boxes = self._inputs_needed(region or self._size.box)
        image = self._colours
        for index, step in enumerate(divide(progress, [box.size.area for box in boxes])):
            engine, box, scale = self._engines[index], boxes[index], self._engines[index].network.scale
            # Later passes take their means from the source too, or a preview would need the whole first pass.
            means = self._source_means(engine, step) if region or index else None
            format = self._colours.format if index == len(boxes) - 1 else "ushort"
            part = canvases.collect(
                self._tiles(engine, image, box, means, format, step), box.size.times(scale), image.bands, format
            )
            image = part.embed(*box.times(scale)[:2], *vips.size_of(image).times(scale))
        return image

    def _inputs_needed(self, region: Box) -> list[Box]:
        """For each pass, the part of its input that it must enlarge for `region` of the result to be right."""
        *sizes, last = map(self._frame.size.times, accumulate((e.network.scale for e in self._engines), mul, initial=1))
        reach = 0 if last == self._size else math.ceil(_RESIZE_REACH * last.width / self._size.width)
        wanted, boxes = self._clipped(region.mapped(self._size, last).grown(reach), last), []
        for engine, size in zip(reversed(self._engines), reversed(sizes), strict=True):
            boxes.append(wanted.mapped(size.times(engine.network.scale), size))
            wanted = self._clipped(boxes[-1].grown(engine.network.halo + engine.network.size_multiple), size)
        return boxes[::-1]

    def _clipped(self, box: Box, size: Size) -> Box:
        inside = box.within(size.box)
        return size.box if self._options.wrap and inside != box else inside

    def _source_means(self, engine: Engine, progress: Progress) -> Means:
        if engine not in self._means:
            source = _PaddedSource.around(self._colours, engine.network.halo, wrap=self._options.wrap)
            self._means[engine] = engine.measure(source, lambda _: progress(0))
        return self._means[engine]

    def _tiles(
        self, engine: Engine, image: vips.Image, box: Box, means: Means | None, format: str, progress: Progress
    ) -> Iterator[tuple[Box, NDArray[Any]]]:
        source = _PaddedSource.around(image, engine.network.halo, wrap=self._options.wrap)
        box = Box(box.left + source.margin.width, box.top + source.margin.height, *box.size)
        dtype = np.uint16 if format == "ushort" else np.uint8
        for tile, pixels in engine.tiles(source, box, means, progress):
            pixels = pixels.mean(2, keepdims=True) if image.bands == 1 else pixels
            pixels *= np.iinfo(dtype).max
            levels = np.rint(pixels, out=pixels).astype(dtype, order="C")
            del pixels  # the floats would otherwise live on through the next tile
            yield tile.relative_to(box.times(engine.network.scale)), levels
