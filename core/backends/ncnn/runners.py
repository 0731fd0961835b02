"""ncnn's back ends: plain on the CPU, and on a GPU behind checks that assume the worst of its driver."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial

import numpy as np

from enlarger.core.amounts import TYPICAL
from enlarger.core.backends import threads, timing
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.device import CPU, Device
from enlarger.core.backends.ncnn import foreign, tile_check, translation
from enlarger.core.backends.ncnn.session import Outcome, Session
from enlarger.core.backends.probe import LEAST_DECIBELS_IN_FULL, LEAST_DECIBELS_IN_HALF, agree, probe
from enlarger.core.backends.runner import Fault, Means, Pixels, Runner, Sample
from enlarger.core.errors import EnlargerError
from enlarger.core.messages import Message
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.progress import Progress

SECONDS_A_SUBMISSION = 0.5
"""A quarter of what Windows allows, since other programs share the GPU."""
MOST_FAULTS = 3
_PROOF_SIDE = 32
_TIMED_SIDES = (32, 64, 128, 256)
_MIN_TIMED_SECONDS = 0.03
"""A shorter step is mostly the cost of any submission, and says little about larger tiles."""
_SHARE_FOR_CHECKS = 0.1
_SESSIONS_KEPT = 8

StartReference = Callable[[Descriptor], Runner]


def _bytes_per_pixel(network: Descriptor) -> int:
    """RRDB's enlarged layers take most of what torch needs, and here they go in strips."""
    return network.bytes_per_pixel * 4 // 9 if network.architecture == "rrdb" else network.bytes_per_pixel


class CpuRunner:
    """For networks that take no means."""

    def __init__(self, network: Descriptor) -> None:
        self.bytes_per_pixel = _bytes_per_pixel(network)
        self._session = Session(network, gpu=None)

    def measure(self, sample: Sample, progress: Progress) -> Means:
        return ()

    def run(self, pixels: Pixels, means: Means | None, progress: Progress) -> Pixels:
        return self._session.run(pixels, means, TYPICAL, progress).pixels


@dataclass
class _GpuState:
    """What is known of one network on one GPU. Every steering of it shares this, so its shaders are compiled once."""

    session: Session
    most_pixels: int | None = None
    """None until it has been proven and timed."""
    refusal: EnlargerError | None = None
    faults: int = 0
    seconds_running: float = 0
    seconds_checking: float = 0


@lru_cache(_SESSIONS_KEPT)
def _state_of(network: Descriptor, pooled: bool, device: Device, half: bool) -> _GpuState:
    return _GpuState(Session(replace(network, pooled=pooled), device.index, half=half))


class VulkanRunner:
    def __init__(self, network: Descriptor, device: Device, start_reference: StartReference, *, half: bool) -> None:
        self.bytes_per_pixel = _bytes_per_pixel(network) // (2 if half else 1)
        unsteered, self._amounts = network.folded_from or (network, TYPICAL)
        self._network, self._start_reference, self._half = network, start_reference, half
        self._state = _state_of(unsteered, network.pooled, device, half)

    def most_pixels(self, progress: Progress) -> int:
        if self._state.refusal:
            raise self._state.refusal.with_traceback(None)
        if self._state.most_pixels is None:
            self._prove(progress)
            self._state.most_pixels = self._timed_limit(progress)
        return self._state.most_pixels

    def measure(self, sample: Sample, progress: Progress) -> Means:
        """A whole picture goes to the GPU. Patches are little work, and would each need a pass of their own."""
        count, height, width, _ = sample.patches.shape
        if count > 1 or height * width > self.most_pixels(lambda _: progress(0)):
            return self._reference.measure(sample, progress)
        return self._checked(sample.patches[0], None, progress).means

    def run(self, pixels: Pixels, means: Means | None, progress: Progress) -> Pixels:
        return self._checked(pixels, means, progress).pixels

    @cached_property
    def _reference(self) -> Runner:
        with threads.at_most(1):
            return self._start_reference(self._network)

    def _checked(self, pixels: Pixels, means: Means | None, progress: Progress) -> Outcome:
        most_pixels = self.most_pixels(lambda _: progress(0))
        try:
            outcome = self._state.session.run(pixels, means, self._amounts, progress)
            self._check(pixels, outcome)
        except Fault as fault:
            self._state.faults += 1
            height, width, _ = pixels.shape
            self._state.most_pixels = min(most_pixels, height * width // 2)
            if self._state.faults >= MOST_FAULTS:
                self._state.refusal = Fault(fault.message)
            raise
        return outcome

    def _check(self, pixels: Pixels, outcome: Outcome) -> None:
        """Every tile that looks odd, and as many of the others as a small share of the time allows."""
        self._state.seconds_running += outcome.seconds
        spot, looks_odd = tile_check.oddest_spot(pixels, outcome.pixels)
        has_time = self._state.seconds_checking <= _SHARE_FOR_CHECKS * self._state.seconds_running
        if not (looks_odd or self._state.faults or has_time):
            return
        if self._half and not np.isfinite(outcome.pixels).all():
            return  # an overflow, for which the engine moves on to float32
        start = time.perf_counter()
        if not tile_check.agrees(self._network, self._reference, pixels, outcome.means or None, outcome.pixels, spot):
            is_black = not outcome.pixels.any()
            raise Fault(Message("The GPU gave a black tile") if is_black else Message("The GPU gave a wrong tile"))
        self._state.seconds_checking += time.perf_counter() - start

    def _prove(self, progress: Progress) -> None:
        pixels = probe(_PROOF_SIDE)
        output = self._trial(pixels, progress).pixels
        expected = self._reference.run(pixels, None, lambda _: progress(0))
        if not agree(output, expected, LEAST_DECIBELS_IN_HALF if self._half else LEAST_DECIBELS_IN_FULL):
            culprit = Message("Half precision") if self._half else Message("The GPU")
            self._state.refusal = EnlargerError("{culprit} gave a wrong picture", culprit=culprit)
            raise self._state.refusal

    def _timed_limit(self, progress: Progress) -> int:
        """Return the pixels in a tile whose longest step would take `SECONDS_A_SUBMISSION`."""
        seconds_per_pixel = timing.seconds_per_pixel(
            lambda pixels: self._trial(pixels, progress).longest_step, _MIN_TIMED_SECONDS, _TIMED_SIDES
        )
        return math.floor(SECONDS_A_SUBMISSION / seconds_per_pixel)

    def _trial(self, pixels: Pixels, progress: Progress) -> Outcome:
        """Its shaders may be new. A GPU that fails at so little is not asked again."""
        try:
            return self._state.session.run(pixels, None, self._amounts, lambda _: progress(0), warming_up=True)
        except Fault as fault:
            self._state.refusal = Fault(fault.message)
            raise


def on_vulkan(device: Device, start_reference: StartReference, *, half: bool) -> Backend:
    return Backend(
        f"ncnn on {device.name}, {'float16' if half else 'float32'}",
        device,
        partial(VulkanRunner, device=device, start_reference=start_reference, half=half),
        runs=lambda network: network.architecture in translation.ARCHITECTURES,
        exact=not half,
    )


ON_THE_CPU = Backend(
    "ncnn on cpu, float32",
    CPU,
    CpuRunner,
    runs=lambda network: network.architecture in ("compact", "rrdb", foreign.ARCHITECTURE),
)
