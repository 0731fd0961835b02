"""Enlarging any region of a picture in seamless tiles, in bounded memory, and recovering when a device fails."""

import math
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import TypeVar

import numpy as np

from enlarger.core.backends import devices, table, threads
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.runner import Fault, HasTileLimit, Means, Pixels, Runner
from enlarger.core.engine import sampling, tiling
from enlarger.core.engine.background import BackgroundPass
from enlarger.core.engine.sources import ArraySource, Source
from enlarger.core.errors import Cancelled, EnlargerError, explain, log_failure
from enlarger.core.geometry import Box
from enlarger.core.messages import Message
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.progress import Progress, divide, ignore_progress

T = TypeVar("T")

SMALLEST_TILE = 16
LARGEST_TILE = 1024
"""Larger tiles would save little of the halos' cost, and their output alone would fill main memory."""
_OVERLAP = 16


class Engine:
    def __init__(self, network: Descriptor, backends: Iterable[Backend], tile: int | None = None) -> None:
        """Use the first of `backends`, and fall back to the next whenever one fails, at its start or later."""
        self.network = network
        self.notes: list[Message] = []
        """Messages that tell the user which fallbacks are in effect."""
        self.backend, *self._fallbacks = backends
        self._requested_tile = tile
        self._start()

    @classmethod
    def on(cls, network: Descriptor, device: str = "auto", tile: int | None = None, *, exact: bool = False) -> "Engine":
        """Make an engine for one device, without timing devices to choose it. `exact` rules out reduced precision."""
        chosen = devices.choose(device) if device == devices.AUTO else devices.named(device)[0]
        return cls(network, table.suited_to(network, chosen, exact=exact), tile)

    def enlarge(self, pixels: Pixels, progress: Progress = ignore_progress) -> Pixels:
        """Enlarge a whole picture that fits in memory, and clamp the result to [0, 1]."""
        source = ArraySource(pixels)
        width, height = source.size.times(self.network.scale)
        output = np.empty((height, width, 3), np.float32)
        for box, tile in self.tiles(source, source.size.box, None, progress):
            output[box.slices] = tile.clip(0, 1)
        return output

    def measure(self, source: Source, progress: Progress = ignore_progress) -> Means:
        """Measure the whole-picture means that every tile of `source` must share."""
        if not self.network.pooled:
            return ()
        sample = sampling.take(source, self.network)
        return self._with_fallback(lambda runner: _require_finite(*runner.measure(sample, progress)))

    def tiles(
        self, source: Source, region: Box, means: Means | None, progress: Progress
    ) -> Iterator[tuple[Box, Pixels]]:
        """Enlarge `region`, and yield each tile's box in the whole output together with its unclamped pixels."""
        network, whole = self.network, source.size.box
        self._apply_device_limit(progress)
        overlap = min(_OVERLAP, self._tile // 2) if network.blended else 0

        def with_overlap(tile: Box) -> Box:
            return Box(tile.left, tile.top, tile.width + overlap, tile.height + overlap).within(region)

        tiles = tiling.fewest_tiles(region, self._tile, lambda tile: self._fits_in_one_tile(with_overlap(tile), source))
        one_pass = tiles == [whole] and sampling.is_measured_whole(source.size, network)
        if means is None and not one_pass:
            patches = sampling.patches(source.size, network)[0] if network.pooled else []
            sampled = sum(box.size.area for box in patches)
            measuring, progress = divide(progress, [sampled, region.size.area])
            means = self.measure(source, measuring)
        blender = tiling.Blender()
        steps = divide(progress, [tile.size.area for tile in tiles])
        with closing(self._render_each(source, list(map(with_overlap, tiles)), means, steps)) as outputs:
            for tile, step in zip(tiles, steps, strict=True):
                box, pixels = tile.times(network.scale), next(outputs)
                yield box, blender.blend(box, pixels) if overlap else pixels
                del pixels
                step(1)

    def _start(self) -> None:
        try:
            with threads.at_most(1):
                self.runner = self.backend.start(self.network)
            affordable_pixels = self.backend.memory // self.runner.bytes_per_pixel
        except Exception as error:
            self._fall_back(error)
            return
        self._max_tile_pixels = 0 if self._requested_tile else min(affordable_pixels, LARGEST_TILE**2)
        """A region of any shape can run as one tile if, with its halo, it has no more pixels than this."""
        self._tile = self._requested_tile or max(
            SMALLEST_TILE, min(LARGEST_TILE, self._tile_side_for(affordable_pixels))
        )

    def _tile_side_for(self, pixels: int) -> int:
        return math.isqrt(pixels) - 2 * self.network.halo - (_OVERLAP if self.network.blended else 0)

    def _with_halo(self, box: Box, source: Source) -> Box:
        return box.grown(self.network.halo).aligned(self.network.size_multiple).within(source.size.box)

    def _without_halo(self, output: Pixels, box: Box, source: Source) -> Pixels:
        return output[box.relative_to(self._with_halo(box, source)).times(self.network.scale).slices]

    def _fits_in_one_tile(self, box: Box, source: Source) -> bool:
        return self._with_halo(box, source).size.area <= self._max_tile_pixels

    def _apply_device_limit(self, progress: Progress) -> None:
        """Shrink the tiles to the runner's own limit, which overrides a tile size that the user requested."""
        limit = self._with_fallback(lambda runner: _max_pixels(runner, progress))
        if limit is not None:
            self._max_tile_pixels = min(self._max_tile_pixels, limit)
            self._tile = min(self._tile, max(SMALLEST_TILE, self._tile_side_for(limit)))

    def _can_run_whole(self, box: Box, source: Source, progress: Progress) -> bool:
        self._apply_device_limit(progress)
        return max(box.size) <= self._tile + (_OVERLAP if self.network.blended else 0) or self._fits_in_one_tile(
            box, source
        )

    def _render_each(
        self, source: Source, boxes: list[Box], means: Means | None, steps: list[Progress]
    ) -> Generator[Pixels]:
        """Enlarge each box. A GPU is given the next box before the last one's pixels are checked and handed over."""
        started: dict[Box, tuple[Runner, BackgroundPass]] = {}

        def start(box: Box, progress: Progress) -> None:
            # Check the device last, because finding its tile limit may fall back to the CPU.
            if box not in started and self._can_run_whole(box, source, progress) and self.backend.device != devices.CPU:
                run = partial(_run, self.runner, source.read(self._with_halo(box, source)), means)
                previous = next((background for _, background in started.values()), None)
                started[box] = self.runner, BackgroundPass(run, after=previous)

        def cancel() -> None:
            while started:
                _, (_, newest) = started.popitem()
                newest.cancel()

        def finish(box: Box, progress: Progress) -> Pixels:
            if box in started:
                runner, background = started[box]
                try:
                    output = background.result(progress)
                except Cancelled:
                    raise
                except Exception as error:
                    self._recover(runner, error, max(box.size))
                else:
                    del started[box]
                    return self._without_halo(output, box, source)
            cancel()
            return self._render(source, box, means, progress)

        try:
            for index, (box, step) in enumerate(zip(boxes, steps, strict=True)):
                for upcoming in boxes[index : index + 2] if len(boxes) > 1 else ():
                    start(upcoming, step)
                yield finish(box, step)
        finally:
            cancel()

    def _render(self, source: Source, box: Box, means: Means | None, progress: Progress) -> Pixels:
        """Enlarge `box`. If recovery from a failure has shrunk the tiles, split the box and render its parts."""
        network = self.network
        while self._can_run_whole(box, source, progress):
            runner, pixels = self.runner, source.read(self._with_halo(box, source))
            try:
                output = _run(runner, pixels, means, progress)
            except Cancelled:
                raise
            except Exception as error:
                self._recover(runner, error, max(box.size))
            else:
                return self._without_halo(output, box, source)
        means = self.measure(source, progress) if means is None else means
        output = np.empty((box.height * network.scale, box.width * network.scale, 3), np.float32)
        parts = tiling.cut(box, self._tile)
        for part, step in zip(parts, divide(progress, [1] * len(parts)), strict=True):
            output[part.relative_to(box).times(network.scale).slices] = self._render(source, part, means, step)
        return output

    def _with_fallback(self, work: Callable[[Runner], T]) -> T:
        """Run work that cannot be split into smaller tiles, falling back to the next back end on any failure."""
        while True:
            runner = self.runner
            try:
                return work(runner)
            except Cancelled:
                raise
            except Exception as error:
                self._recover(runner, error, side=0)

    def _recover(self, failed: Runner, error: Exception, side: int) -> None:
        """Halve the tile size if that could cure the failure of a tile of this `side`, and otherwise fall back."""
        if failed is not self.runner:  # more urgent work ran meanwhile, and has already replaced the runner
            return
        if side <= 4 * SMALLEST_TILE or not (isinstance(error, Fault) or _is_out_of_memory(error)):
            self._fall_back(error)
            return
        log_failure(self.backend.name, error)
        self._tile, self._max_tile_pixels = min(self._tile, math.ceil(side / 2)), 0
        if isinstance(error, Fault):
            trouble, name = error.message, self.backend.name
            self._note(Message("{trouble} ({backend}), so smaller tiles were used.", trouble=trouble, backend=name))
        else:
            self._note(Message("Memory ran out, so smaller tiles were used."))

    def _fall_back(self, error: Exception) -> None:
        """Switch to the next back end. After a GPU's `Fault`, skip that GPU's other back ends too."""
        log_failure(self.backend.name, error)
        trouble, failed = Message("Memory ran out") if _is_out_of_memory(error) else explain(error), self.backend
        if isinstance(error, Fault) and failed.device != devices.CPU:
            self._fallbacks = [backend for backend in self._fallbacks if backend.device != failed.device]
        if not self._fallbacks:
            raise EnlargerError(
                "{trouble} ({backend}), and there is no safer way left to run it.", trouble=trouble, backend=failed.name
            ) from error
        self.backend = self._fallbacks.pop(0)
        self._note(
            Message(
                "{trouble} ({backend}), so it was redone ({safer}).",
                trouble=trouble,
                backend=failed.name,
                safer=self.backend.name,
            )
        )
        self._start()

    def _note(self, note: Message) -> None:
        if note not in self.notes:
            self.notes.append(note)


def _run(runner: Runner, pixels: Pixels, means: Means | None, progress: Progress) -> Pixels:
    return _require_finite(runner.run(pixels, means or None, progress))[0]


def _max_pixels(runner: Runner, progress: Progress) -> int | None:
    return runner.max_pixels(lambda _: progress(0)) if isinstance(runner, HasTileLimit) else None


def _require_finite(*arrays: Pixels) -> tuple[Pixels, ...]:
    sums = [np.einsum("i->", array.ravel("K")) for array in arrays]  # a fast sum that copies nothing
    if not np.isfinite(sums).all():
        raise EnlargerError("The model gave values that are not numbers")
    return arrays


def _is_out_of_memory(error: Exception) -> bool:
    # torch raises a RuntimeError, whose wording depends on the device.
    phrases = ("out of memory", "allocate memory", "not enough memory")
    return isinstance(error, MemoryError) or any(phrase in str(error) for phrase in phrases)
