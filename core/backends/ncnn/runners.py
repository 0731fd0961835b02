"""The ncnn back ends: a simple runner for the CPU, and a Vulkan runner that guards against faulty GPU drivers."""

import math
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial

import numpy as np

from enlarger.core.amounts import TYPICAL
from enlarger.core.backends import threads, timing
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.device import AMD, APPLE, CPU, NVIDIA, Device
from enlarger.core.backends.ncnn import foreign, tile_check, translation
from enlarger.core.backends.ncnn.session import PassResult, Session
from enlarger.core.backends.probe import MIN_PSNR_FLOAT16, MIN_PSNR_FLOAT32, agree, probe
from enlarger.core.backends.runner import Fault, Means, Pixels, Runner, Sample
from enlarger.core.errors import EnlargerError
from enlarger.core.messages import Message
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.progress import Progress

SECONDS_PER_SUBMISSION = 0.5
"""The target time for one submission to the GPU: a quarter of Windows' limit, since other programs share the GPU."""
MAX_FAULTS = 3
_VERIFICATION_SIDE = 32
_TIMED_SIDES = (32, 64, 128, 256)
_MIN_TIMED_SECONDS = 0.03
"""A shorter step is mostly fixed overhead, and predicts the time of larger tiles poorly."""
_CHECK_TIME_FRACTION = 0.1
_CACHED_SESSIONS = 8
_MAX_FLAT_VALUES = 65_535 * 32 * 4
"""Vulkan promises only 65,535 workgroups along a dimension. Each has 32 threads or more, which take 4 values each."""
_VENDORS_WITH_MORE_WORKGROUPS = (AMD, APPLE, NVIDIA)

StartReference = Callable[[Descriptor], Runner]


def _bytes_per_pixel(network: Descriptor, rrdb_share: float) -> int:
    """Estimate ncnn's memory use. RRDB needs only a share of torch's, because its upsampling layers run in strips."""
    return int(network.bytes_per_pixel * (rrdb_share if network.architecture == "rrdb" else 1))


class CpuRunner:
    """Runs a network through ncnn on the CPU. It supports only networks that do not use `picture_mean`."""

    def __init__(self, network: Descriptor) -> None:
        self.bytes_per_pixel = _bytes_per_pixel(network, rrdb_share=0.29)
        self._session = Session(network, gpu=None)

    def measure(self, sample: Sample, progress: Progress) -> Means:
        return ()

    def run(self, pixels: Pixels, means: Means | None, progress: Progress) -> Pixels:
        return self._session.run(pixels, means, TYPICAL, progress).pixels


@dataclass
class _GpuState:
    """The state of one network on one GPU. All steered versions of a network share it, so shaders compile once."""

    session: Session
    max_pixels: int | None = None
    """None until the GPU has been verified and timed."""
    fatal_error: EnlargerError | None = None
    """Once set, this is raised in place of using the GPU again."""
    faults: int = 0
    seconds_running: float = 0
    seconds_checking: float = 0


@lru_cache(_CACHED_SESSIONS)
def _state_of(network: Descriptor, pooled: bool, device: Device, half: bool) -> _GpuState:
    return _GpuState(Session(replace(network, pooled=pooled), device.index, half=half))


class VulkanRunner:
    """Runs a network on a Vulkan device, and checks its output against a reference runner on the CPU."""

    def __init__(self, network: Descriptor, device: Device, start_reference: StartReference, *, half: bool) -> None:
        self.bytes_per_pixel = _bytes_per_pixel(network, rrdb_share=0.44) // (2 if half else 1)
        unsteered, self._amounts = network.folded_from or (network, TYPICAL)
        self._network, self._start_reference, self._half = network, start_reference, half
        self._state = _state_of(unsteered, network.pooled, device, half)
        flat_values = 0 if device.vendor in _VENDORS_WITH_MORE_WORKGROUPS else self._state.session.program.flat_values
        self._dispatch_limit = _MAX_FLAT_VALUES // flat_values if flat_values else sys.maxsize

    def max_pixels(self, progress: Progress) -> int:
        if self._state.fatal_error:
            raise self._state.fatal_error.with_traceback(None)
        if self._state.max_pixels is None:
            self._verify(progress)
            self._state.max_pixels = min(self._dispatch_limit, self._measure_max_pixels(progress))
        return self._state.max_pixels

    def measure(self, sample: Sample, progress: Progress) -> Means:
        """Measure a whole picture on the GPU, but patches on the CPU, since each would need a GPU pass of its own."""
        count, height, width, _ = sample.patches.shape
        if count > 1 or height * width > self.max_pixels(lambda _: progress(0)):
            return self._reference.measure(sample, progress)
        return self._run_checked(sample.patches[0], None, progress).means

    def run(self, pixels: Pixels, means: Means | None, progress: Progress) -> Pixels:
        return self._run_checked(pixels, means, progress).pixels

    @cached_property
    def _reference(self) -> Runner:
        with threads.at_most(1):
            return self._start_reference(self._network)

    def _run_checked(self, pixels: Pixels, means: Means | None, progress: Progress) -> PassResult:
        """Run and check a tile. A fault halves the tile limit, and repeated faults disable the GPU for this network."""
        max_pixels = self.max_pixels(lambda _: progress(0))
        try:
            outcome = self._state.session.run(pixels, means, self._amounts, progress)
            self._check_tile(pixels, outcome)
        except Fault as fault:
            self._state.faults += 1
            height, width, _ = pixels.shape
            self._state.max_pixels = min(max_pixels, height * width // 2)
            if self._state.faults >= MAX_FAULTS:
                self._state.fatal_error = Fault(fault.message)
            raise
        return outcome

    def _check_tile(self, pixels: Pixels, outcome: PassResult) -> None:
        """Check every suspicious tile, every tile after a fault, and as many others as the time budget allows."""
        self._state.seconds_running += outcome.seconds
        spot, is_suspicious = tile_check.most_suspicious_spot(pixels, outcome.pixels)
        has_time = self._state.seconds_checking <= _CHECK_TIME_FRACTION * self._state.seconds_running
        if not (is_suspicious or self._state.faults or has_time):
            return
        if self._half and not np.isfinite(outcome.pixels).all():
            return  # float16 overflowed; the engine will see that and fall back to float32
        start = time.perf_counter()
        if not tile_check.agrees(self._network, self._reference, pixels, outcome.means or None, outcome.pixels, spot):
            is_black = not outcome.pixels.any()
            raise Fault(Message("The GPU gave a black tile") if is_black else Message("The GPU gave a wrong tile"))
        self._state.seconds_checking += time.perf_counter() - start

    def _verify(self, progress: Progress) -> None:
        """Raise an error unless the GPU agrees with the CPU on a test picture."""
        pixels = probe(_VERIFICATION_SIDE)
        output = self._run_trial(pixels, progress).pixels
        expected = self._reference.run(pixels, None, lambda _: progress(0))
        if not agree(output, expected, MIN_PSNR_FLOAT16 if self._half else MIN_PSNR_FLOAT32):
            culprit = Message("Half precision") if self._half else Message("The GPU")
            self._state.fatal_error = EnlargerError("{culprit} gave a wrong picture", culprit=culprit)
            raise self._state.fatal_error

    def _measure_max_pixels(self, progress: Progress) -> int:
        """Return the pixels in a tile whose longest step would take `SECONDS_PER_SUBMISSION`."""
        sides = [min(side, math.isqrt(self._dispatch_limit)) for side in _TIMED_SIDES]
        seconds_per_pixel = timing.seconds_per_pixel(
            lambda pixels: self._run_trial(pixels, progress).longest_step, _MIN_TIMED_SECONDS, sides
        )
        return math.floor(SECONDS_PER_SUBMISSION / seconds_per_pixel)

    def _run_trial(self, pixels: Pixels, progress: Progress) -> PassResult:
        """Run a test picture, allowing time to compile shaders. A fault on so small an input disables the GPU."""
        try:
            return self._state.session.run(pixels, None, self._amounts, lambda _: progress(0), warming_up=True)
        except Fault as fault:
            self._state.fatal_error = Fault(fault.message)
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
