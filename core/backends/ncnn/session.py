"""Running one network's passes in an ncnn child process. Each device has one child, which all sessions share."""

import math
import threading
from collections.abc import Callable
from dataclasses import astuple, dataclass
from functools import partial
from itertools import count
from typing import TypeVar

import numpy as np
import torch

from enlarger.core.amounts import Amounts
from enlarger.core.backends import threads
from enlarger.core.backends.ncnn import child_process, tracing
from enlarger.core.backends.ncnn.binding import Failed
from enlarger.core.backends.ncnn.layers import Floats
from enlarger.core.backends.ncnn.program import Program
from enlarger.core.backends.ncnn.translation import translate
from enlarger.core.backends.runner import Fault, Means, Pixels
from enlarger.core.messages import Message
from enlarger.core.networks.descriptor import Descriptor, padded
from enlarger.core.progress import Progress
from enlarger.core.tasks.child import Child, Crashed, Hung

T = TypeVar("T")

WARM_UP_TIMEOUT = 90
"""A longer timeout in seconds, because a driver compiles its shaders when a net is loaded or in the first pass."""
STEP_TIMEOUT = 20
_PIXELS_PER_STRIP, _MIN_STRIP_ROWS = 2**14, 16
_NO_MEMORY = -100

_ids = count()
_children_lock = threading.Lock()
_children: dict[int | None, Child] = {}


def _child_for(gpu: int | None) -> Child:
    with _children_lock:
        if gpu in _children and not _children[gpu].alive:
            _children.pop(gpu).close()
        if gpu not in _children:
            _children[gpu] = Child()
        return _children[gpu]


@dataclass(frozen=True)
class PassResult:
    pixels: Pixels
    means: Means
    seconds: float
    longest_step: float
    """The seconds that the longest step took, which is an upper bound for any submission to the device."""


class _Pass:
    """Makes the calls to the child for one tile. It times each step, and reports progress between and during them."""

    def __init__(self, child: Child, progress: Progress, timeout: float | None) -> None:
        self.child, self.timeout, self._progress = child, timeout, progress
        self.id = next(_ids)
        self.step_count = 1
        self.seconds: list[float] = []

    def call(self, function: Callable[[], T]) -> T:
        self._report()
        return self.child.call(function, self.timeout, self._report)

    def advance(self, inputs: dict[str, Floats], blob: str) -> Floats:
        return self._step(partial(child_process.advance, self.id, inputs, blob))

    def strip(self, inputs: dict[str, Floats], index: int, count: int) -> Floats:
        return self._step(partial(child_process.strip, self.id, inputs, index, count))

    def _step(self, function: Callable[[], Floats]) -> Floats:
        values, seconds = self.call(partial(child_process.timed, function))
        self.seconds.append(seconds)
        return values

    def _report(self) -> None:
        self._progress(len(self.seconds) / self.step_count)


class Session:
    def __init__(self, network: Descriptor, gpu: int | None, *, half: bool = False) -> None:
        """With no `gpu`, the network runs on the CPU."""
        self._network, self._gpu, self._half = network, gpu, half
        self._translation = translate(network, exact=not half, on_cpu=gpu is None)
        self._net_id = next(_ids)

    @property
    def program(self) -> Program:
        return self._translation.program

    def run(
        self, pixels: Pixels, means: Means | None, amounts: Amounts, progress: Progress, *, warming_up: bool = False
    ) -> PassResult:
        """Run one tile. Any failure of the device or the child process is raised as a `Fault`."""
        timeout = WARM_UP_TIMEOUT if warming_up else STEP_TIMEOUT
        this_pass = _Pass(_child_for(self._gpu), progress, None if self._gpu is None else timeout)
        try:
            strips, means = self._run(this_pass, pixels, means, amounts)
        except (Crashed, Hung, Failed) as error:
            this_pass.child.close()
            raise Fault(self._describe_failure(error)) from error
        finally:
            this_pass.child.submit(partial(child_process.end, this_pass.id), WARM_UP_TIMEOUT)
        progress(1)
        return PassResult(self._joined(strips, pixels), means, sum(this_pass.seconds), max(this_pass.seconds))

    def _run(
        self, this_pass: _Pass, pixels: Pixels, pinned: Means | None, amounts: Amounts
    ) -> tuple[list[Floats], Means]:
        """Return the output's strips and the picture's means."""
        translation, program = self._translation, self.program
        height, width, _ = pixels.shape
        self._begin(this_pass, self._planes(pixels))
        strips = math.ceil(height / max(_MIN_STRIP_ROWS, _PIXELS_PER_STRIP // width)) if program.tail else 1
        this_pass.step_count = len(program.stops) + strips
        values: tracing.Values = {}
        means: list[Floats] = []
        with threads.at_most(1):
            inputs = translation.amounts_segment.replay(np.array(astuple(amounts), np.float32), values)
        for stop in program.stops:
            reached = this_pass.advance(inputs, stop)
            inputs = {}
            if segment := translation.segments_by_mean.get(stop):
                means.append(pinned[len(means)] if pinned else reached.reshape(segment.value.shape))
                with threads.at_most(1):
                    inputs = segment.replay(means[-1], values)
        if program.tail:
            return [this_pass.strip(inputs, index, strips) for index in range(strips)], tuple(means)
        return [this_pass.advance(inputs, program.output)], tuple(means)

    def _joined(self, strips: list[Floats], pixels: Pixels) -> Pixels:
        """Return the output for `pixels` as one float32 picture, without padding."""
        height, width = (side * self._network.scale for side in pixels.shape[:2])
        planes = np.atleast_3d(strips[0] if len(strips) == 1 else np.concatenate(strips, axis=1))
        with threads.at_most(1):
            output = torch.from_numpy(planes).float().numpy().transpose(1, 2, 0)[:height, :width]
        if output.shape != (height, width, 3):
            raise Fault(Message("A tile came back with the wrong size"))
        return output

    def _planes(self, pixels: Pixels) -> Floats:
        height, width, _ = pixels.shape
        planes, multiple = pixels.transpose(2, 0, 1), self._network.size_multiple
        if multiple == 1:
            return planes
        return padded(torch.tensor(planes)[None], -width % multiple, -height % multiple)[0].numpy()

    def _begin(self, this_pass: _Pass, planes: Floats) -> None:
        """Start the pass, loading the net if needed. This loops because more urgent work may evict the net again."""
        while not this_pass.call(partial(child_process.begin, this_pass.id, self._net_id, planes)):
            if this_pass.timeout:
                this_pass.timeout = WARM_UP_TIMEOUT
            setup = child_process.Setup(self._gpu, self._half, torch.get_num_threads())
            this_pass.call(partial(child_process.load, self._net_id, self.program, setup))

    def _describe_failure(self, error: Exception) -> Message:
        if isinstance(error, Failed) and error.args == (_NO_MEMORY,):
            return Message("Memory ran out")
        if self._gpu is None:
            return Message("ncnn failed")
        if isinstance(error, Crashed):
            return Message("The GPU's driver crashed")
        return Message("The GPU stopped answering") if isinstance(error, Hung) else Message("The GPU was lost")
