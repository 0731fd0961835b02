"""The functions that call ncnn. They run in a child process, so that a crash in ncnn or a driver spares the app.

The parent calls `load` for a network. For each tile it then calls `begin`, `advance` or `strip` for each step, and
`end`.
"""

import io
import sys
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

import numpy as np

from enlarger.core.backends.block_cache import BlockCache
from enlarger.core.backends.ncnn import binding
from enlarger.core.backends.ncnn.binding import Failed
from enlarger.core.backends.ncnn.layers import Floats
from enlarger.core.backends.ncnn.program import Program
from enlarger.core.errors import EnlargerError

_MAX_LOADED_NETS = 6
_IDLE_SECONDS = 60
_TRIAL_MEMORY_LIMIT = 4 * 2**30
_TYPES = ("discrete", "integrated", "virtual", "software")


@dataclass(frozen=True)
class Adapter:
    """A Vulkan device."""

    name: str
    type: str
    vendor: int
    driver: str
    """Identifies the GPU, its driver's version and ncnn's version."""
    memory: int


@dataclass(frozen=True)
class Setup:
    """How to load a network. With no `gpu`, it runs on the CPU."""

    gpu: int | None = None
    half: bool = False
    threads: int = 1


@dataclass
class _Pass:
    net: Any
    program: Program
    setup: Setup
    extractor: Any
    tail_input: Floats | None = field(default=None, init=False)


_nets: dict[int, tuple[Any, Program, Setup]] = {}
"""The loaded networks by id, least recently used first."""
_passes: dict[int, _Pass] = {}
_idle_timers: list[threading.Timer] = []


@cache
def _blocks_of(gpu: int) -> BlockCache:
    return BlockCache(partial(binding.free_gpu_memory, gpu))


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
        if setup.gpu >= ncnn.get_gpu_count():  # ncnn would silently fall back to the CPU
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
    _nets[net_id] = net, program, setup
    if len(_nets) > _MAX_LOADED_NETS:
        oldest = next(iter(_nets))
        del _nets[oldest]


def begin(pass_id: int, net_id: int, planes: Floats) -> bool:
    """Start a pass on input of shape (channels, height, width). Returns False if the net must be loaded first."""
    if net_id not in _nets:
        return False
    while _idle_timers:
        _idle_timers.pop().cancel()
    net, program, setup = _nets[net_id] = _nets.pop(net_id)
    if setup.gpu is not None:
        _blocks_of(setup.gpu).prepare(net_id, planes[0].size)
    _passes[pass_id] = _Pass(net, program, setup, binding.new_extractor(net))
    binding.feed(_passes[pass_id].extractor, {program.input: planes})
    return True


def advance(pass_id: int, inputs: Mapping[str, Floats], blob: str) -> Floats:
    """Feed further `inputs` to a pass, run it as far as `blob`, and return that blob.

    A pass in half precision returns its output as float16, which halves the time that the GPU waits for the pipe.
    """
    state = _passes[pass_id]
    binding.feed(state.extractor, inputs)
    return binding.extract(state.extractor, blob, half=state.setup.half and blob == state.program.output)


def strip(pass_id: int, inputs: Mapping[str, Floats], index: int, count: int) -> Floats:
    """Return one of `count` horizontal strips of the output. The program must have an upsampling tail."""
    state = _passes[pass_id]
    tail = state.program.tail
    assert tail
    if state.tail_input is None:
        state.tail_input = advance(pass_id, inputs, tail.blob)
        state.extractor.clear()
    height = state.tail_input.shape[1]
    top, bottom = height * index // count, height * (index + 1) // count
    first, last = max(0, top - tail.reach), min(height, bottom + tail.reach)
    extractor = binding.new_extractor(state.net)
    binding.feed(extractor, {tail.blob: state.tail_input[:, first:last]})
    output = binding.extract(extractor, state.program.output, half=state.setup.half)
    zoom = output.shape[1] // (last - first)
    return np.ascontiguousarray(output[:, (top - first) * zoom : (bottom - first) * zoom])


def timed(step: Callable[[], Floats]) -> tuple[Floats, float]:
    start = time.perf_counter()
    values = step()
    return values, time.perf_counter() - start


def end(pass_id: int) -> None:
    """Free a pass. Its memory is kept for the next, and goes back to the system if none starts for a while."""
    if not (state := _passes.pop(pass_id, None)):
        return
    state.extractor.clear()  # clear it now, while its net is certainly still alive
    if _passes:  # this pass interrupted another, so it took memory beyond the budget
        _release_memory(state.setup.gpu)
    elif not _idle_timers:
        _idle_timers.append(threading.Timer(_IDLE_SECONDS, _release_memory, [state.setup.gpu]))
        _idle_timers[-1].start()


def _release_memory(gpu: int | None) -> None:
    binding.arena.shrink()
    if gpu is not None:
        _blocks_of(gpu).empty()


def trial(program: Program, pictures: list[Floats]) -> list[Floats]:
    """Run an untrusted graph on the CPU with limited memory. The limit stays, so call this in a child of its own."""
    binding.arena.max_bytes = _TRIAL_MEMORY_LIMIT
    if sys.platform == "linux":  # here memory outside the arena can be limited too
        import resource

        if resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
            binding.ncnn()  # import before setting the limit, since libraries reserve memory for each core
            resource.setrlimit(resource.RLIMIT_DATA, (_TRIAL_MEMORY_LIMIT, resource.RLIM_INFINITY))
    net_id = pass_id = 0
    load(net_id, program, Setup())
    outputs = []
    for planes in pictures:
        begin(pass_id, net_id, planes)
        outputs.append(advance(pass_id, {}, program.output))
    return outputs
