"""Enlarging any part of any picture in bounded memory, without seams, recovering from what devices do wrong."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import numpy as np

from enlarger.core.backends import devices, table, threads
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.runner import Means, Pixels, Runner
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


class _TileTooLarge(Exception):
    pass


class Engine:
    def __init__(self, network: Descriptor, backends: Iterable[Backend], tile: int | None = None) -> None:
        """The first of `backends` is used until it fails in any way, at its start or later."""
        self.network = network
        self.notes: list[Message] = []
        """The recoveries that are in force, for users."""
        self._fallbacks = iter(backends)
        self._asked_tile = tile
        self.backend = next(self._fallbacks)
        self._start()

    @classmethod
    def on(cls, network: Descriptor, device: str = "auto", tile: int | None = None, *, exact: bool = False) -> "Engine":
        """`exact` rules out reduced precision."""
        return cls(network, table.suited_to(network, devices.choose(device), exact=exact), tile)

    def enlarge(self, pixels: Pixels, progress: Progress = unwatched) -> Pixels:
        """A whole picture that fits in memory."""
        source = ArraySource(pixels)
        width, height = source.size.times(self.network.scale)
        output = np.empty((height, width, 3), np.float32)
        for box, tile in self.tiles(source, source.size.box, None, progress):
            output[box.slices] = tile
        return output

    def measure(self, source: Source, progress: Progress = unwatched) -> Means:
        if not self.network.pooled:
            return ()
        sample = sampling.take(source, self.network)
        return self._recovering(lambda runner: _finite(*runner.measure(sample, progress)), divisible=False)

    def tiles(
        self, source: Source, region: Box, means: Means | None, progress: Progress
    ) -> Iterator[tuple[Box, Pixels]]:
        """The enlargement of `region`, clamped, as boxes of the whole output and their pixels."""
        network, whole = self.network, source.size.box
        tiles = tiling.cut(region, self._tile)
        one_pass = tiles == [whole] and sampling.is_its_own_sample(source.size, network)
        if means is None and not one_pass:
            patches = sampling.patches(source.size, network)[0] if network.pooled else []
            sampled = sum(box.size.area for box in patches)
            measuring, progress = divide(progress, [sampled, region.size.area])
            means = self.measure(source, measuring)
        overlap = min(_OVERLAP, self._tile // 2) if network.blended else 0
        blender = tiling.Blender()
        for tile, step in zip(tiles, divide(progress, [tile.size.area for tile in tiles]), strict=True):
            reach = Box(tile.left, tile.top, tile.width + overlap, tile.height + overlap).within(region)
            box, pixels = tile.times(network.scale), self._render(source, reach, means, step)
            yield box, blender.blend(box, pixels) if overlap else pixels
            del pixels
            step(1)

    def _start(self) -> None:
        try:
            with threads.at_most(1):
                self.runner = self.backend.start(self.network)
            fitting = math.isqrt(self.backend.memory // self.runner.bytes_per_pixel) - 2 * self.network.halo
        except Exception as error:
            self._move_on(error)
        else:
            self._tile = self._asked_tile or max(SMALLEST_TILE, min(LARGEST_TILE, fitting))

    def _move_on(self, error: Exception) -> None:
        log_failure(self.backend.name, error)
        trouble = Message("Memory ran out") if _is_out_of_memory(error) else explain(error)
        failed, safer = self.backend, next(self._fallbacks, None)
        if safer is None:
            raise EnlargerError(
                "{trouble} ({backend}), and there is no safer way left to run it.", trouble=trouble, backend=failed.name
            ) from error
        self._note(
            Message(
                "{trouble} ({backend}), so it was redone ({safer}).",
                trouble=trouble,
                backend=failed.name,
                safer=safer.name,
            )
        )
        self.backend = safer
        self._start()

    def _render(self, source: Source, box: Box, means: Means | None, progress: Progress) -> Pixels:
        network = self.network
        if max(box.size) <= self._tile + (_OVERLAP if network.blended else 0):
            context = box.grown(network.halo).aligned(network.size_multiple).within(source.size.box)
            pixels = source.read(context)
            try:
                (output,) = self._recovering(
                    lambda runner: _finite(runner.run(pixels, means, progress)),
                    divisible=max(box.size) > 4 * SMALLEST_TILE,
                )
            except _TileTooLarge:
                self._tile = math.ceil(max(box.size) / 2)
                self._note(Message("Memory ran out, so smaller tiles were used."))
            else:
                output = output[box.relative_to(context).times(network.scale).slices]
                return output.clip(0, 1, out=output)
        means = self.measure(source, progress) if means is None else means
        output = np.empty((box.height * network.scale, box.width * network.scale, 3), np.float32)
        parts = tiling.cut(box, self._tile)
        for part, step in zip(parts, divide(progress, [1] * len(parts)), strict=True):
            output[part.relative_to(box).times(network.scale).slices] = self._render(source, part, means, step)
        return output

    def _recovering(self, work: Callable[[Runner], T], *, divisible: bool) -> T:
        while True:
            try:
                return work(self.runner)
            except Cancelled:
                raise
            except Exception as error:
                if divisible and _is_out_of_memory(error):
                    raise _TileTooLarge from None
                self._move_on(error)

    def _note(self, note: Message) -> None:
        if note not in self.notes:
            self.notes.append(note)


def _finite(*arrays: Pixels) -> tuple[Pixels, ...]:
    if not all(np.isfinite(array.min()) and np.isfinite(array.max()) for array in arrays):
        raise EnlargerError("The model gave values that are not numbers")
    return arrays


def _is_out_of_memory(error: Exception) -> bool:
    # torch says so in a RuntimeError, in other words on each device.
    phrases = ("out of memory", "allocate memory", "not enough memory")
    return isinstance(error, MemoryError) or any(phrase in str(error) for phrase in phrases)
