"""The network, in as many passes as the factor takes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

import cv2
import numpy as np

from enlarger.core.amounts import Amounts
from enlarger.core.backends.runner import Means, Pixels
from enlarger.core.engine import engines
from enlarger.core.engine.engine import Engine
from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, resample, vips
from enlarger.core.images.picture import Frame
from enlarger.core.images.vips import Levels
from enlarger.core.pipeline.canvas import Canvas, Layout
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress, divide
from enlarger.core.tasks import parallel

_SMALLEST_SIDE = 16
"""Below this a network sees more padding than picture, and shifts the colours."""
_PIXELS_IN_CACHE = 2**17
_PIXELS_WORTH_THREADS = 2**14


@dataclass(frozen=True)
class _PaddedSource:
    """An image with a margin, repeated if it is a texture and otherwise stretched from its edges."""

    image: vips.Image
    margin: Size
    prepare: Callable[[Pixels], Pixels]

    @property
    def size(self) -> Size:
        return vips.size_of(self.image)

    def read(self, box: Box) -> Pixels:
        if box.size.area < _PIXELS_WORTH_THREADS:
            levels = vips.levels(self.image, box)
        else:
            levels = self.image.crop(*box).numpy().reshape(box.height, box.width, -1)
        return self.prepare(np.broadcast_to(levels / np.float32(colour.peak(self.image)), (box.height, box.width, 3)))


class Enlarge(Stage):
    @property
    def applies(self) -> bool:
        return self.context.uses_network

    @property
    def size(self) -> Size:
        return self.input_size.times(self.context.choice.factor)

    def needs(self, region: Box) -> Box:
        return _with_halo(self._boxes(region)[0], self._engines[0])

    def cost(self, region: Box) -> float:
        return sum(box.size.area for box in self._boxes(region))

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        boxes = self._boxes(region)
        shares = divide(progress, [box.size.area for box in boxes])
        image = frame.image
        for index, (engine, box, share) in enumerate(zip(self._engines, boxes, shares, strict=True)):
            # Given its whole input, the engine finds the same means by itself, often at no cost. Later passes take
            # theirs from the first one's input, or a preview would need the whole of the pass before.
            sees_everything = index == 0 and region == self.size.box and not self.context.is_animated
            means = None if sees_everything else self._pinned_means(engine, frame.image, share)
            format = frame.image.format if index == len(boxes) - 1 else "ushort"
            scale = engine.network.scale
            layout = Layout(vips.size_of(image).times(scale), box.times(scale), image.bands, format)
            self.context.enlarged = self.context.canvases.new(layout)
            self._paint(self.context.enlarged, engine, image, box, means, share)
            image = self.context.enlarged.image()
            self.context.notes += engine.notes
            self.context.devices.append(engine.backend.device.name)
        return replace(frame, image=image)

    def _to_network(self, pixels: Pixels) -> Pixels:
        return pixels

    def _from_network(self, pixels: Pixels) -> Pixels:
        return pixels

    @cached_property
    def _engines(self) -> list[Engine]:
        choice, options, deep = self.context.choice, self.context.options, self.context.source.deep
        amounts = [choice.amounts] * len(choice.passes)
        if choice.card.steered and choice.amounts:  # after the first pass, no damage is left to undo
            amounts[1:] = [Amounts(detail=choice.amounts.detail)] * (len(amounts) - 1)
        return [
            engines.get(choice.card, scale, each, device=options.device, tile=options.tile, exact=deep)
            for scale, each in zip(choice.passes, amounts, strict=True)
        ]

    def _boxes(self, region: Box) -> list[Box]:
        """For each pass, the part of its input that it must enlarge."""
        boxes: list[Box] = []
        size = self.size
        for engine in reversed(self._engines):
            smaller = Size(size.width // engine.network.scale, size.height // engine.network.scale)
            boxes.insert(0, region.mapped(size, smaller))
            region, size = self.context.clipped(_with_halo(boxes[0], engine), smaller), smaller
        return boxes

    def _padded(self, image: vips.Image, engine: Engine) -> _PaddedSource:
        wrap = self.context.options.wrap
        if wrap:
            margin = Size(engine.network.halo, engine.network.halo)
        else:
            margin = Size(*(max(0, _SMALLEST_SIDE - side + 1) // 2 for side in vips.size_of(image)))
        return _PaddedSource(resample.padded(image, margin, wrap=wrap), margin, self._to_network)

    def _pinned_means(self, engine: Engine, image: vips.Image, progress: Progress) -> Means:
        pinned, key = self.context.means, (type(self), engine)
        if key not in pinned:
            pinned[key] = engine.measure(self._padded(image, engine), lambda _: progress(0))
        return pinned[key]

    def _paint(
        self, canvas: Canvas, engine: Engine, image: vips.Image, box: Box, means: Means | None, progress: Progress
    ) -> None:
        source = self._padded(image, engine)
        margin = source.margin.times(engine.network.scale)
        for tile, pixels in engine.tiles(source, box.shifted(*source.margin), means, progress):
            tile = tile.shifted(-margin.width, -margin.height)
            parallel.run(partial(self._store, canvas, tile, pixels), tile.strips(_PIXELS_IN_CACHE))
            del pixels  # the floats would otherwise live on through the next tile

    def _store(self, canvas: Canvas, tile: Box, pixels: Pixels, strip: Box) -> None:
        pixels = self._from_network(pixels[strip.relative_to(tile).slices])
        if canvas.layout.bands == 1:
            pixels = pixels.clip(0, 1).mean(2, keepdims=True)
        canvas.write(strip, _levels(pixels, canvas.layout.format))


def _levels(pixels: Pixels, format: str) -> Levels:
    """OpenCV scales, rounds, clamps and narrows in one pass."""
    if pixels.shape[2] > 1 and pixels.strides[2] > pixels.itemsize:  # it would first interleave the floats, slowly
        return np.asarray(cv2.merge([_levels(plane[..., None], format) for plane in pixels.transpose(2, 0, 1)]))
    peak, depth = (65535, cv2.CV_16U) if format == "ushort" else (255, cv2.CV_8U)
    return cv2.addWeighted(pixels, peak, pixels, 0, 0, dtype=depth).reshape(pixels.shape)


def _with_halo(box: Box, engine: Engine) -> Box:
    return box.grown(engine.network.halo + engine.network.size_multiple)
