"""Enlarging any part of any picture in bounded memory, without seams, recovering from what devices do wrong."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import numpy as np

from enlarger.core.backends import devices, table, threads
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.runner import Fault, Means, Paced, Pixels, Runner
from enlarger.core.engine import sampling, tiling
from enlarger.core.engine.sources import ArraySource, Source
from enlarger.core.errors import Cancelled, EnlargerError, explain, log_failure
from enlarger.core.geometry import Box
from enlarger.core.messages import Message
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.progress import Progress, divide, unwatched

T = TypeVar("T")

SMALLEST_TILE = 16
LARGEST_TILE = 1024
"""Larger tiles would save little halo, and their output alone would fill the host's memory."""
_OVERLAP = 16


class Engine:
    def __init__(self, network: Descriptor, backends: Iterable[Backend], tile: int | None = None) -> None:
        """The first of `backends` is used until it fails in any way, at its start or later."""
        self.network = network
        self.notes: list[Message] = []
        """The recoveries that are in force, for users."""
        self.backend, *self._fallbacks = backends
        self._asked_tile = tile
        self._start()

    @classmethod
    def on(cls, network: Descriptor, device: str = "auto", tile: int | None = None, *, exact: bool = False) -> "Engine":
        """On one device, with no timing to choose it. `exact` rules out reduced precision."""
        chosen = devices.choose(device) if device == devices.AUTO else devices.named(device)[0]
        return cls(network, table.suited_to(network, chosen, exact=exact), tile)

    def enlarge(self, pixels: Pixels, progress: Progress = unwatched) -> Pixels:
        """A whole picture that fits in memory, clamped."""
        source = ArraySource(pixels)
        width, height = source.size.times(self.network.scale)
        output = np.empty((height, width, 3), np.float32)
        for box, tile in self.tiles(source, source.size.box, None, progress):
            output[box.slices] = tile.clip(0, 1)
        return output

    def measure(self, source: Source, progress: Progress = unwatched) -> Means:
        if not self.network.pooled:
            return ()
        sample = sampling.take(source, self.network)
        return self._recovering(lambda runner: _finite(*runner.measure(sample, progress)))

    def tiles(
        self, source: Source, region: Box, means: Means | None, progress: Progress
    ) -> Iterator[tuple[Box, Pixels]]:
        """The enlargement of `region`, unclamped, as boxes of the whole output and their pixels."""
        network, whole = self.network, source.size.box
        self._keep_pace(progress)
        overlap = min(_OVERLAP, self._tile // 2) if network.blended else 0

        def reach(tile: Box) -> Box:
            return Box(tile.left, tile.top, tile.width + overlap, tile.height + overlap).within(region)

        tiles = tiling.cheapest(region, self._tile, lambda tile: self._has_room(reach(tile), source))
        one_pass = tiles == [whole] and sampling.is_its_own_sample(source.size, network)
        if means is None and not one_pass:
            patches = sampling.patches(source.size, network)[0] if network.pooled else []
            sampled = sum(box.size.area for box in patches)
            measuring, progress = divide(progress, [sampled, region.size.area])
            means = self.measure(source, measuring)
        blender = tiling.Blender()
        for tile, step in zip(tiles, divide(progress, [tile.size.area for tile in tiles]), strict=True):
            box, pixels = tile.times(network.scale), self._render(source, reach(tile), means, step)
            yield box, blender.blend(box, pixels) if overlap else pixels
            del pixels
            step(1)

    def _start(self) -> None:
        try:
            with threads.at_most(1):
                self.runner = self.backend.start(self.network)
            room = self.backend.memory // self.runner.bytes_per_pixel
        except Exception as error:
            self._move_on(error)
            return
        self._room = 0 if self._asked_tile else min(room, LARGEST_TILE**2)
        """A part of any shape is one tile if it has no more pixels than this, with its halo."""
        self._tile = self._asked_tile or max(SMALLEST_TILE, min(LARGEST_TILE, self._side_within(room)))

    def _side_within(self, pixels: int) -> int:
        return math.isqrt(pixels) - 2 * self.network.halo - (_OVERLAP if self.network.blended else 0)

    def _context(self, box: Box, source: Source) -> Box:
        return box.grown(self.network.halo).aligned(self.network.size_multiple).within(source.size.box)

    def _has_room(self, box: Box, source: Source) -> bool:
        return self._context(box, source).size.area <= self._room

    def _keep_pace(self, progress: Progress) -> None:
        """A device's own limit goes before the size that was asked for."""
        most = self._recovering(lambda runner: _most_pixels(runner, progress))
        if most is not None:
            self._room = min(self._room, most)
            self._tile = min(self._tile, max(SMALLEST_TILE, self._side_within(most)))

    def _is_one_tile(self, box: Box, source: Source, progress: Progress) -> bool:
        self._keep_pace(progress)
        return max(box.size) <= self._tile + (_OVERLAP if self.network.blended else 0) or self._has_room(box, source)

    def _render(self, source: Source, box: Box, means: Means | None, progress: Progress) -> Pixels:
        network, context = self.network, self._context(box, source)
        while self._is_one_tile(box, source, progress):
            runner, pixels = self.runner, source.read(context)
            try:
                (output,) = _finite(runner.run(pixels, means or None, progress))
            except Cancelled:
                raise
            except Exception as error:
                self._recover(runner, error, max(box.size))
            else:
                return output[box.relative_to(context).times(network.scale).slices]
        means = self.measure(source, progress) if means is None else means
        output = np.empty((box.height * network.scale, box.width * network.scale, 3), np.float32)
        parts = tiling.cut(box, self._tile)
        for part, step in zip(parts, divide(progress, [1] * len(parts)), strict=True):
            output[part.relative_to(box).times(network.scale).slices] = self._render(source, part, means, step)
        return output

    def _recovering(self, work: Callable[[Runner], T]) -> T:
        """For work that cannot be divided."""
        while True:
            runner = self.runner
            try:
                return work(runner)
            except Cancelled:
                raise
            except Exception as error:
                self._recover(runner, error, side=0)

    def _recover(self, failed: Runner, error: Exception, side: int) -> None:
        if failed is not self.runner:  # work that overtook ours has already seen to it
            return
        if side <= 4 * SMALLEST_TILE or not (isinstance(error, Fault) or _is_out_of_memory(error)):
            self._move_on(error)
            return
        log_failure(self.backend.name, error)
        self._tile, self._room = min(self._tile, math.ceil(side / 2)), 0
        if isinstance(error, Fault):
            trouble, name = error.message, self.backend.name
            self._note(Message("{trouble} ({backend}), so smaller tiles were used.", trouble=trouble, backend=name))
        else:
            self._note(Message("Memory ran out, so smaller tiles were used."))

    def _move_on(self, error: Exception) -> None:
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


def _most_pixels(runner: Runner, progress: Progress) -> int | None:
    return runner.most_pixels(lambda _: progress(0)) if isinstance(runner, Paced) else None


def _finite(*arrays: Pixels) -> tuple[Pixels, ...]:
    sums = [np.einsum("i->", array.ravel("K")) for array in arrays]  # one quick pass, with no copy
    if not np.isfinite(sums).all():
        raise EnlargerError("The model gave values that are not numbers")
    return arrays


def _is_out_of_memory(error: Exception) -> bool:
    # torch says so in a RuntimeError, in other words on each device.
    phrases = ("out of memory", "allocate memory", "not enough memory")
    return isinstance(error, MemoryError) or any(phrase in str(error) for phrase in phrases)
