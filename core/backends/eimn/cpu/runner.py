"""Running the C kernel: allocating its memory, starting its threads and calling its phases in order."""

import copy
import ctypes
import math
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from enum import IntEnum
from functools import lru_cache, partial
from itertools import zip_longest
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray

from enlarger.core.amounts import TYPICAL
from enlarger.core.backends import devices
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.eimn import cpu
from enlarger.core.backends.eimn.cpu.weights import pack_blocks, pack_convolution, with_norm
from enlarger.core.backends.eimn.folded import TorchBlock
from enlarger.core.backends.eimn.folding import is_foldable, module_of
from enlarger.core.backends.runner import Means, Pixels, Sample
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.networks.eimn import EIMN, WIDTH
from enlarger.core.progress import Progress

_MARGIN = 2
_MIN_PITCH = 48
_OVERRUN_ROWS, _OVERRUN_FLOATS = 10, 256
"""How far past a plane's margin the kernel's last vector loads and stores may reach."""
_CACHE_LINE = 16
_STRIP = 46
_BAND_ROWS, _MIN_WORK_ITEMS = range(30, 127, 4), 24
"""The allowed heights of a band, which is one FEED_FORWARD work item.

The kernel computes two extra rows for each band, and works four rows at a time. Tall bands waste less, but there must
be enough bands to share among the threads.
"""
_PIXELS_PER_THREAD = 1024
_CACHED_RUNNERS = 4

Phase = IntEnum("Phase", "HEAD CONTEXT MIX FEED_FORWARD MODULATE SKIP CLEAR TAIL", start=0)


class _Job(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int32) for name in ("next_item", "pictures", "height", "width", "scale", "rim")),
        *((name, ctypes.c_int32) for name in ("band_rows", "pitch")),
        ("plane", ctypes.c_int64),
        *((name, ctypes.c_void_p) for name in ("colours", "x", "y", "sums", "output")),
        *((name, ctypes.c_void_p) for name in ("weights", "gates", "following")),
    )


def _aligned_zeros(floats: int, lead: int = 0) -> NDArray[np.float32]:
    """Return an array of zeros in which the element at index `lead` starts a cache line."""
    spare = np.zeros(floats + _CACHE_LINE, np.float32)
    start = -(spare.ctypes.data // 4 + lead) % _CACHE_LINE
    return spare[start : start + floats]


def _address(array: NDArray[Any] | None) -> int | None:
    return None if array is None else array.ctypes.data


def _band_rows(height: int, strips: int) -> int:
    """Choose the band height. It ignores the thread count, which would otherwise change how the means are summed."""
    bands = max(math.ceil(_MIN_WORK_ITEMS / strips), math.ceil(height / _BAND_ROWS[-1]))
    return next(rows for rows in _BAND_ROWS if rows * bands >= height)


class _Pass:
    """The memory of one pass over a batch. Unless `rim` is None, the pass also measures means inside that rim."""

    def __init__(self, build: str, batch: NDArray[np.float32], scale: int, rim: int | None, threads: int) -> None:
        assert cpu.library
        self._library, self._build = cpu.library, cpu.library.builds()[build]
        pictures, height, width, _ = batch.shape
        pitch = max(width + _MARGIN, _MIN_PITCH)
        first_pixel = _MARGIN * pitch + _MARGIN
        # An odd number of cache lines, so that the channels of one pixel do not compete for a cache set.
        floats = (height + 2 * _MARGIN + _OVERRUN_ROWS) * pitch + _OVERRUN_FLOATS
        lines = floats // _CACHE_LINE + 1
        plane = (lines | 1) * _CACHE_LINE
        self._colours, self._x = (_aligned_zeros(pictures * n * plane, first_pixel) for n in (3, WIDTH))
        rows = self._colours.reshape(pictures, 3, plane)[..., first_pixel : first_pixel + height * pitch]
        rows.reshape(pictures, 3, height, pitch)[..., :width] = batch.transpose(0, 3, 1, 2)
        # The output reuses y's memory, since fresh memory costs a page fault for every few pixels.
        output_floats = batch.size * scale**2
        self._y = _aligned_zeros(max(self._x.size, output_floats), first_pixel)
        self.output = self._y[:output_floats].reshape(pictures, height * scale, width * scale, 3)
        strips = pictures * math.ceil(width / _STRIP)
        band_rows = _band_rows(height, strips)
        self._sums = None if rim is None else np.empty((strips * math.ceil(height / band_rows), WIDTH), np.float32)
        addresses = map(_address, (self._colours, self._x, self._y, self._sums, self.output))
        self._job = _Job(0, pictures, height, width, scale, rim or 0, band_rows, pitch, plane, *addresses)
        scratch_floats = self._library.scratch_bytes(self._build, ctypes.addressof(self._job)) // 4
        self._scratches = [_aligned_zeros(scratch_floats) for _ in range(threads)]
        self.helpers = ThreadPoolExecutor(max(1, threads - 1), "kernel")

    def run(
        self,
        phase: Phase,
        weights: NDArray[np.int32],
        gates: NDArray[np.float32] | None = None,
        following: NDArray[np.int32] | None = None,
    ) -> None:
        """Run one phase on all threads, and wait for it to finish."""
        job = self._job
        job.next_item = 0
        job.weights, job.gates, job.following = map(_address, (weights, gates, following))
        mine, *others = [
            (self._build, ctypes.addressof(job), phase, scratch.ctypes.data) for scratch in self._scratches
        ]
        helping = [self.helpers.submit(self._library.run, *arguments) for arguments in others]
        self._library.run(*mine)
        for helper in helping:
            helper.result()

    def normalised_mean(self) -> torch.Tensor:
        """Return each channel's mean over the normalised output of the last FEED_FORWARD phase."""
        assert self._sums is not None
        job = self._job
        pixels = job.pictures * (job.height - 2 * job.rim) * (job.width - 2 * job.rim)
        return torch.from_numpy(self._sums.sum(0, np.float64) / pixels).float()


class KernelRunner:
    def __init__(self, network: EIMN, build: str) -> None:
        self._build, self._scale = build, network.settings.scale
        self.bytes_per_pixel = 4 * (6 + WIDTH + max(WIDTH, 3 * self._scale**2))  # the input twice, x, and y
        self._head, self._tail = pack_convolution(network.head), pack_convolution(network.tail)
        self._blocks = [TorchBlock(block) for block in network.blocks]
        self._packed = pack_blocks(network.head, self._blocks)
        assert cpu.library
        assert (self._packed[0].nbytes, ctypes.sizeof(_Job)) == (cpu.library.BLOCK_SIZE, cpu.library.JOB_SIZE)

    def with_steering_of(self, network: EIMN) -> Self:
        """Return a runner for `network`, which must be the same steerable network folded with other amounts.

        Only the layers that differ are packed again, since packing all of them takes longer than a small picture.
        """
        runner = copy.copy(self)
        runner._head = pack_convolution(network.head)
        norms = (block.get_submodule("norm") for block in network.blocks)
        runner._packed = list(map(with_norm, self._packed, norms))
        return runner

    def measure(self, sample: Sample, progress: Progress) -> Means:
        with self._start(sample.patches, sample.rim) as state:
            return self._run_blocks(state, None, progress)

    def run(self, pixels: Pixels, means: Means | None, progress: Progress) -> Pixels:
        with self._start(pixels[None], rim=0 if means is None else None) as state:
            self._run_blocks(state, means, progress)
            state.run(Phase.SKIP, self._head)
            state.run(Phase.CLEAR, self._tail)
            state.run(Phase.TAIL, self._tail)
            return state.output[0]

    @contextmanager
    def _start(self, batch: NDArray[np.float32], rim: int | None) -> Iterator[_Pass]:
        threads = min(torch.get_num_threads(), math.ceil(batch.size / 3 / _PIXELS_PER_THREAD))
        state = _Pass(self._build, batch, self._scale, rim, threads)
        with state.helpers:
            state.run(Phase.HEAD, self._head, following=self._packed[0])
            yield state

    def _run_blocks(self, state: _Pass, pinned: Means | None, progress: Progress) -> Means:
        means = []
        for index, (block, weights, following) in enumerate(zip_longest(self._blocks, self._packed, self._packed[1:])):
            for phase in (Phase.CONTEXT, Phase.MIX, Phase.FEED_FORWARD):
                progress((index + (phase - Phase.CONTEXT) / 6) / len(self._blocks))
                state.run(phase, weights)
            if pinned is None:
                norm = block.dffm.norm
                means.append((state.normalised_mean() * norm.weight + norm.bias).view(1, -1, 1, 1).numpy())
            else:
                means.append(pinned[index])
            state.run(Phase.MODULATE, weights, block.gates(torch.from_numpy(means[-1])).numpy(), following)
        return tuple(means)


def _start(network: Descriptor, *, exact: bool) -> KernelRunner:
    build = next(build for build in cpu.builds() if not (exact and _is_16_bit(build)))
    if network.folded_from:
        steerable, _ = network.folded_from
        return _typical_runner(steerable, build).with_steering_of(module_of(network))
    return KernelRunner(module_of(network), build)


@lru_cache(_CACHED_RUNNERS)
def _typical_runner(steerable: Descriptor, build: str) -> KernelRunner:
    return KernelRunner(module_of(steerable.steered(TYPICAL)), build)


def _is_16_bit(build: str) -> bool:
    return build.endswith("int16")


KERNEL = Backend("fused kernel", devices.CPU, partial(_start, exact=True), is_foldable, lambda: bool(cpu.builds()))
KERNEL_16_BIT = Backend(
    "fused 16-bit kernel",
    devices.CPU,
    partial(_start, exact=False),
    is_foldable,
    installed=lambda: any(map(_is_16_bit, cpu.builds()[:1])),
    exact=False,
)
