"""Running a branch's network over a region, in as many passes as its scale factor takes."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial

import cv2
import numpy as np

from enlarger.core.amounts import Amounts
from enlarger.core.backends.runner import Means, Pixels
from enlarger.core.engine import engines, tiling
from enlarger.core.engine.engine import Engine
from enlarger.core.geometry import Box, Size
from enlarger.core.images import colour, resample, vips
from enlarger.core.images.vips import Levels
from enlarger.core.messages import Message
from enlarger.core.pipeline.canvas import Canvas, Canvases, CanvasShape
from enlarger.core.pipeline.treatment import Branch
from enlarger.core.progress import Progress, divide
from enlarger.core.tasks import parallel

_SMALLEST_SIDE = 16
"""Below this a network sees more padding than picture, and shifts the colours."""
_PIXELS_IN_CACHE, _PIXELS_WORTH_THREADS = 2**17, 2**14
_FLAT_CELL = 256


@dataclass(eq=False)
class Workspace:
    """Where one frame is rendered, and what happened there."""

    device: str
    tile: int | None
    is_animation: bool = False
    canvases: Canvases = field(default_factory=Canvases)
    means: dict[Hashable, Means] = field(default_factory=dict)
    """Measured once for each network, and then used for every region."""
    notes: list[Message] = field(default_factory=list)
    device_used: str | None = None


@dataclass(frozen=True)
class _PaddedSource:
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


class Network:
    def __init__(self, branch: Branch, source: vips.Image, workspace: Workspace, *, wrap: bool) -> None:
        assert branch.card
        self.source, self.workspace, self.wrap, self._branch = source, workspace, wrap, branch
        self.size = vips.size_of(source).times(branch.factor)
        amounts = [branch.amounts] * len(branch.passes)
        if branch.amounts and "detail" in branch.card.controls:  # after the first pass, no damage is left to undo
            amounts[1:] = [Amounts(detail=branch.amounts.detail)] * (len(amounts) - 1)
        exact = source.format == "ushort"
        self._engines = [
            engines.get(card, scale, each, device=workspace.device, tile=workspace.tile, exact=exact)
            for (card, scale), each in zip(branch.runs, amounts, strict=True)
        ]

    def run(self, region: Box, progress: Progress) -> Canvas:
        """A canvas that holds `region` of the output."""
        first = image = self.source
        if self._branch.softening:
            first = image = colour.rounded(
                resample.blurred(image, self._branch.softening, wrap=self.wrap), image.format
            )
        boxes = self._inputs(region)
        for engine, box, share in zip(
            self._engines, boxes, divide(progress, [box.size.area for box in boxes]), strict=True
        ):
            # Given its whole input, the engine finds the same means by itself, often at no cost. Later passes take
            # theirs from the first one's input, or a preview would need the whole of the pass before.
            sees_everything = image is first and region == self.size.box and not self.workspace.is_animation
            means = None if sees_everything else self._means(engine, first, share)
            scale, format = engine.network.scale, first.format if box is boxes[-1] else "ushort"
            shape = CanvasShape(vips.size_of(image).times(scale), box.times(scale), image.bands, format)
            canvas = self.workspace.canvases.new(shape)
            paint = self._paint_edges if self._branch.skips_flat_areas else self._paint
            paint(canvas, engine, image, box, means, share)
            image = canvas.image()
            self.workspace.notes += engine.notes
            self.workspace.device_used = engine.backend.device.name
        return canvas

    def _inputs(self, region: Box) -> list[Box]:
        """For each pass, the part of its input that it must enlarge."""
        boxes: list[Box] = []
        size = self.size
        for network in (engine.network for engine in reversed(self._engines)):
            smaller = size.divided(network.scale)
            boxes.insert(0, region.mapped(size, smaller))
            region, size = boxes[0].padded(network.halo + network.size_multiple, smaller, wrap=self.wrap), smaller
        return boxes

    def _padded(self, image: vips.Image, engine: Engine) -> _PaddedSource:
        margin = Size(engine.network.halo, engine.network.halo)
        if not self.wrap:
            margin = Size(*(max(0, _SMALLEST_SIDE - side + 1) // 2 for side in vips.size_of(image)))
        return _PaddedSource(resample.padded(image, margin, wrap=self.wrap), margin, self._conditioned)

    def _means(self, engine: Engine, image: vips.Image, progress: Progress) -> Means:
        known, key = self.workspace.means, (self._branch, engine)
        if key not in known:
            known[key] = engine.measure(self._padded(image, engine), lambda _: progress(0))
        return known[key]

    def _paint(
        self, canvas: Canvas, engine: Engine, image: vips.Image, box: Box, means: Means | None, progress: Progress
    ) -> None:
        source = self._padded(image, engine)
        margin = source.margin.times(engine.network.scale)
        for tile, pixels in engine.tiles(source, box.shifted(*source.margin), means, progress):
            tile = tile.shifted(-margin.width, -margin.height)
            parallel.run(partial(self._store, canvas, tile, pixels), tile.strips(_PIXELS_IN_CACHE))
            del pixels  # the floats would otherwise stay in memory through the next tile

    def _paint_edges(
        self, canvas: Canvas, engine: Engine, image: vips.Image, box: Box, means: Means | None, progress: Progress
    ) -> None:
        """Fills flat cells directly. Most of a large cut-out's alpha is wholly opaque or wholly clear."""
        cells = tiling.cut(box, _FLAT_CELL)
        if means is None and len(cells) > 1:
            means = self._means(engine, image, progress)
        for cell, step in zip(cells, divide(progress, [1] * len(cells)), strict=True):
            around = vips.levels(image, cell.padded(2, vips.size_of(image), wrap=self.wrap))
            if around.min() == around.max():
                place = cell.times(engine.network.scale)
                levels = canvas.shape.empty(place.size)
                levels.fill(int(around.max()) * np.iinfo(levels.dtype).max // colour.peak(image))
                canvas.write(place, levels)
            else:
                self._paint(canvas, engine, image, cell, means, step)

    def _conditioned(self, pixels: Pixels) -> Pixels:
        gain = self._branch.gain
        return _saturated(pixels * np.float32(gain) if gain > 1 else pixels, self._branch.saturation)

    def _store(self, canvas: Canvas, tile: Box, pixels: Pixels, strip: Box) -> None:
        pixels = _saturated(pixels[strip.relative_to(tile).slices], 1 / self._branch.saturation)
        if self._branch.gain > 1:
            pixels = pixels.clip(0, 1) / np.float32(self._branch.gain)
        if canvas.shape.bands == 1:
            pixels = pixels.clip(0, 1).mean(2, keepdims=True)
        canvas.write(strip, _levels(pixels, canvas.shape.format))


def _saturated(pixels: Pixels, factor: float) -> Pixels:
    if factor == 1:
        return pixels
    mixing = factor * np.eye(3) + (1 - factor) * np.array([colour.LUMA] * 3)
    return np.asarray(cv2.transform(pixels, mixing), np.float32)


def _levels(pixels: Pixels, format: str) -> Levels:
    """OpenCV scales, rounds, clamps and narrows in one pass."""
    if pixels.shape[2] > 1 and pixels.strides[2] > pixels.itemsize:  # it would first interleave the floats, slowly
        return np.asarray(cv2.merge([_levels(plane[..., None], format) for plane in pixels.transpose(2, 0, 1)]))
    peak, depth = (65535, cv2.CV_16U) if format == "ushort" else (255, cv2.CV_8U)
    return cv2.addWeighted(pixels, peak, pixels, 0, 0, dtype=depth).reshape(pixels.shape)
