"""What runs in a child process. ncnn is imported nowhere else, so neither it nor a driver can take the app down."""

import ctypes
import io
import os
import sys
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from enlarger.core.errors import EnlargerError
from enlarger.core.graphs.arena import Arena
from enlarger.core.graphs.layers import Floats
from enlarger.core.graphs.program import Program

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


class Failed(Exception):
    """ncnn's own status, such as for a lost device or a lack of memory."""


@dataclass
class _Pass:
    net: Any
    program: Program
    extractor: Any
    waist: Floats | None = field(default=None, init=False)


_nets: dict[int, tuple[Any, Program]] = {}
_passes: dict[int, _Pass] = {}
_idle: list[threading.Timer] = []
_arena = Arena()

# ncnn's pointers reach Python as capsules.
_as_address = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)
_as_pointer = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)(
    ("PyCapsule_New", ctypes.pythonapi)
)


def adapters() -> list[Adapter]:
    ncnn, found = _ncnn(), []
    for index in range(ncnn.get_gpu_count()):
        info = ncnn.get_gpu_info(index)
        driver = f"{info.vendor_id():x}:{info.device_id():x} {info.driver_version():x} ncnn {ncnn.__version__}"
        memory = ncnn.get_gpu_device(index).get_heap_budget() * 2**20
        type = _TYPES[info.type()] if 0 <= info.type() < len(_TYPES) else "other"
        found.append(Adapter(info.device_name(), type, info.vendor_id(), driver, memory))
    return found


def load(key: int, program: Program, setup: Setup) -> None:
    ncnn = _ncnn()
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
    if status := net.load_model(_reader(weights)):
        if setup.gpu is not None:
            raise Failed(status)
        raise EnlargerError("its .bin is cut short or damaged, or belongs to another .param.")
    if weights.read(1):
        raise EnlargerError("its .bin holds more than its layers take, so it belongs to another .param.")
    _nets[key] = net, program
    if len(_nets) > _NETS_KEPT:
        del _nets[next(iter(_nets))]


def begin(ticket: int, key: int, planes: Floats) -> bool:
    """Start a pass over channels, rows and columns. False if the net must be loaded first."""
    if key not in _nets:
        return False
    while _idle:
        _idle.pop().cancel()
    net, program = _nets[key] = _nets.pop(key)
    _passes[ticket] = _Pass(net, program, _extractor(net))
    _feed(_passes[ticket].extractor, {program.input: planes})
    return True


def advance(ticket: int, inputs: Mapping[str, Floats], blob: str) -> Floats:
    extractor = _passes[ticket].extractor
    _feed(extractor, inputs)
    return _extract(extractor, blob)


def strip(ticket: int, inputs: Mapping[str, Floats], index: int, count: int) -> Floats:
    """One of `count` strips of the output, for a program that has a waist."""
    state = _passes[ticket]
    waist = state.program.waist
    assert waist
    if state.waist is None:
        state.waist = advance(ticket, inputs, waist.blob)
        state.extractor.clear()
    height = state.waist.shape[1]
    top, bottom = height * index // count, height * (index + 1) // count
    first, last = max(0, top - waist.reach), min(height, bottom + waist.reach)
    extractor = _extractor(state.net)
    _feed(extractor, {waist.blob: state.waist[:, first:last]})
    output = _extract(extractor, state.program.output)
    zoom = output.shape[1] // (last - first)
    return np.ascontiguousarray(output[:, (top - first) * zoom : (bottom - first) * zoom])


def timed(step: Callable[[], Floats]) -> tuple[Floats, float]:
    start = time.perf_counter()
    return step(), time.perf_counter() - start


def end(ticket: int) -> None:
    if state := _passes.pop(ticket, None):
        state.extractor.clear()  # while its net is sure to be alive
    if not _passes and not _idle:
        _idle.append(threading.Timer(_IDLE_SECONDS, _arena.shrink))
        _idle[-1].start()


def trial(program: Program, pictures: list[Floats]) -> list[Floats]:
    """A stranger's graph on the CPU, in a child that serves nothing else."""
    if sys.platform == "linux":
        import resource

        if resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
            _ncnn()  # libraries reserve memory by the number of cores
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES_IN_A_TRIAL, resource.RLIM_INFINITY))
    load(0, program, Setup())
    outputs = []
    for planes in pictures:
        begin(0, 0, planes)
        outputs.append(advance(0, {}, program.output))
    return outputs


def _ncnn() -> Any:
    # Threads that spin as they wait are no faster, and several times slower if the computer has other work.
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")
    return import_module("ncnn")


@cache
def _allocator() -> Any:
    methods = {
        "fastMalloc": lambda _, size: _as_pointer(_arena.take(size), None, None),
        "fastFree": lambda _, pointer: _arena.give_back(_as_address(pointer, None)),
    }
    return type("Allocator", (_ncnn().PoolAllocator,), methods)()  # their base class cannot be subclassed


def _extractor(net: Any) -> Any:
    extractor = net.create_extractor()
    if not net.opt.use_vulkan_compute:
        extractor.set_blob_allocator(_allocator())
        extractor.set_workspace_allocator(_allocator())
    return extractor


def _reader(weights: io.BytesIO) -> Any:
    """ncnn's own reader of memory does not know where that ends, and its reader of files fails on Windows' names."""

    def read(_: object, buffer: object, size: int) -> int:
        return weights.readinto((ctypes.c_char * size).from_address(_as_address(buffer, None)))

    return type("Reader", (_ncnn().DataReader,), {"read": read})()


def _feed(extractor: Any, inputs: Mapping[str, Floats]) -> None:
    for blob, values in inputs.items():
        values = np.ascontiguousarray(values)  # a Mat does not keep its array alive
        if status := extractor.input(blob, _ncnn().Mat(values).clone()):
            raise Failed(status)


def _extract(extractor: Any, blob: str) -> Floats:
    status, values = extractor.extract(blob)
    if status or values.empty():
        raise Failed(status)
    return np.ascontiguousarray(values)
