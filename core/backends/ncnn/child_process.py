"""What runs in a child process, so that neither ncnn nor a driver can take the app down."""

import io
import sys
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from enlarger.core.backends.ncnn import binding
from enlarger.core.backends.ncnn.binding import Failed
from enlarger.core.backends.ncnn.layers import Floats
from enlarger.core.backends.ncnn.program import Program
from enlarger.core.errors import EnlargerError

_NETS_KEPT = 6
_IDLE_SECONDS = 60
_MOST_BYTES_IN_A_TRIAL = 4 * 2**30
_TYPES = ("discrete", "integrated", "virtual", "software")


@dataclass(frozen=True)
class Adapter:
    """A Vulkan device."""

    name: str
    type: str
    vendor: int
    driver: str
    """Changes with the card, its driver or ncnn."""
    memory: int


@dataclass(frozen=True)
class Setup:
    gpu: int | None = None
    half: bool = False
    threads: int = 1


@dataclass
class _Pass:
    net: Any
    program: Program
    extractor: Any
    waist: Floats | None = field(default=None, init=False)


_nets: dict[int, tuple[Any, Program]] = {}
"""The least recently used comes first."""
_passes: dict[int, _Pass] = {}
_idle_timers: list[threading.Timer] = []


def adapters() -> list[Adapter]:
    ncnn = binding.ncnn()
    found = []
    for index in range(ncnn.get_gpu_count()):
        info = ncnn.get_gpu_info(index)
        driver = f"{info.vendor_id():x}:{info.device_id():x} {info.driver_version():x} ncnn {ncnn.__version__}"
        memory = ncnn.get_gpu_device(index).get_heap_budget() * 2**20
        type = _TYPES[info.type()] if 0 <= info.type() < len(_TYPES) else "other"
        found.append(Adapter(info.device_name(), type, info.vendor_id(), driver, memory))
    return found


def load(net_id: int, program: Program, setup: Setup) -> None:
    ncnn = binding.ncnn()
    net = ncnn.Net()
    options = net.opt
    options.num_threads, options.openmp_blocktime = setup.threads, 0
    options.use_fp16_packed = options.use_fp16_storage = setup.half
    options.use_fp16_arithmetic = options.use_bf16_packed = options.use_bf16_storage = False
    if setup.gpu is not None:
        if setup.gpu >= ncnn.get_gpu_count():  # or ncnn would quietly use the CPU
            raise Failed(-1)
        options.use_vulkan_compute = True
        net.set_vulkan_device(setup.gpu)
    if net.load_param_mem(program.text):
        raise EnlargerError("ncnn does not know one of its layers, or their settings.")
    weights = io.BytesIO(program.weights)
    if status := net.load_model(binding.reader(weights)):
        if setup.gpu is not None:
            raise Failed(status)
        raise EnlargerError("its .bin is cut short or damaged, or belongs to another .param.")
    if weights.read(1):
        raise EnlargerError("its .bin holds more than its layers take, so it belongs to another .param.")
    _nets[net_id] = net, program
    if len(_nets) > _NETS_KEPT:
        oldest = next(iter(_nets))
        del _nets[oldest]


def begin(pass_id: int, net_id: int, planes: Floats) -> bool:
    """Start a pass over channels, rows and columns. False if the net must be loaded first."""
    if net_id not in _nets:
        return False
    while _idle_timers:
        _idle_timers.pop().cancel()
    net, program = _nets.pop(net_id)
    _nets[net_id] = net, program
    _passes[pass_id] = _Pass(net, program, binding.new_extractor(net))
    binding.feed(_passes[pass_id].extractor, {program.input: planes})
    return True


def advance(pass_id: int, inputs: Mapping[str, Floats], blob: str) -> Floats:
    extractor = _passes[pass_id].extractor
    binding.feed(extractor, inputs)
    return binding.extract(extractor, blob)


def strip(pass_id: int, inputs: Mapping[str, Floats], index: int, count: int) -> Floats:
    """One of `count` strips of the output, for a program that has a waist."""
    state = _passes[pass_id]
    waist = state.program.waist
    assert waist
    if state.waist is None:
        state.waist = advance(pass_id, inputs, waist.blob)
        state.extractor.clear()
    height = state.waist.shape[1]
    top, bottom = height * index // count, height * (index + 1) // count
    first, last = max(0, top - waist.reach), min(height, bottom + waist.reach)
    extractor = binding.new_extractor(state.net)
    binding.feed(extractor, {waist.blob: state.waist[:, first:last]})
    output = binding.extract(extractor, state.program.output)
    zoom = output.shape[1] // (last - first)
    return np.ascontiguousarray(output[:, (top - first) * zoom : (bottom - first) * zoom])


def timed(step: Callable[[], Floats]) -> tuple[Floats, float]:
    start = time.perf_counter()
    values = step()
    return values, time.perf_counter() - start


def end(pass_id: int) -> None:
    if state := _passes.pop(pass_id, None):
        state.extractor.clear()  # while its net is sure to be alive
    if not _passes and not _idle_timers:
        _idle_timers.append(threading.Timer(_IDLE_SECONDS, binding.arena.shrink))
        _idle_timers[-1].start()


def trial(program: Program, pictures: list[Floats]) -> list[Floats]:
    """A stranger's graph on the CPU, in a child that serves nothing else."""
    binding.arena.most_bytes = _MOST_BYTES_IN_A_TRIAL
    if sys.platform == "linux":  # where all the rest can be limited too
        import resource

        if resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
            binding.ncnn()  # libraries reserve memory by the number of cores
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES_IN_A_TRIAL, resource.RLIM_INFINITY))
    net_id = pass_id = 0
    load(net_id, program, Setup())
    outputs = []
    for planes in pictures:
        begin(pass_id, net_id, planes)
        outputs.append(advance(pass_id, {}, program.output))
    return outputs
