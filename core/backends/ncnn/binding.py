"""Helpers that work around gaps in ncnn's Python binding. Only a child process calls them."""

import ctypes
import io
import os
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from enlarger.core.backends.ncnn.arena import Arena
from enlarger.core.backends.ncnn.layers import Floats

arena = Arena()
_MAX_PASSES = 4
"""How many passes can be open on a GPU at once: one for each priority. Each takes allocators of its own."""
_gpu_allocators: set[Any] = set()
"""These must stay alive, because the binding destroys an allocator with its Python object, though ncnn owns it."""

# ncnn's pointers reach Python as capsules.
_as_address = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)
_as_pointer = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)(
    ("PyCapsule_New", ctypes.pythonapi)
)


class Failed(Exception):
    """ncnn returned an error status, such as for a lost device or a lack of memory. The status is the argument."""


def ncnn() -> Any:
    """Import the ncnn library and return it."""
    # OpenMP threads that spin while they wait are no faster, and several times slower on a busy computer.
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")
    return import_module("ncnn")


@cache
def _allocator() -> Any:
    methods = {
        "fastMalloc": lambda _, size: _as_pointer(arena.allocate(size), None, None),
        "fastFree": lambda _, pointer: arena.free(_as_address(pointer, None)),
    }
    return type("Allocator", (ncnn().PoolAllocator,), methods)()  # ncnn.Allocator cannot be subclassed


def new_extractor(net: Any) -> Any:
    extractor = net.create_extractor()
    extractor.set_blob_allocator(_allocator())  # also for a GPU, or ncnn would keep an output of every size
    extractor.set_workspace_allocator(_allocator())
    return extractor


def free_gpu_memory(gpu: int) -> None:
    """Free the blocks that a GPU's idle allocators keep for reuse."""
    device = ncnn().get_gpu_device(gpu)
    for acquire, reclaim in (
        (device.acquire_blob_allocator, device.reclaim_blob_allocator),
        (device.acquire_staging_allocator, device.reclaim_staging_allocator),
    ):
        for allocator in [acquire() for _ in range(_MAX_PASSES)]:
            _gpu_allocators.add(allocator)
            allocator.clear()
            reclaim(allocator)


def reader(weights: io.BytesIO) -> Any:
    """Return an ncnn `DataReader` for `weights`.

    ncnn's own memory reader does not check for the end of the data, and its file reader fails on Windows file names.
    """

    def read(_: object, buffer: object, size: int) -> int:
        return weights.readinto((ctypes.c_char * size).from_address(_as_address(buffer, None)))

    return type("Reader", (ncnn().DataReader,), {"read": read})()


def feed(extractor: Any, inputs: Mapping[str, Floats]) -> None:
    for blob, values in inputs.items():
        values = np.ascontiguousarray(values)  # a Mat does not keep its array alive
        if status := extractor.input(blob, ncnn().Mat(values).clone()):
            raise Failed(status)


def extract(extractor: Any, blob: str, *, half: bool = False) -> Floats:
    """Return a blob, as float16 if `half` is set."""
    status, values = extractor.extract(blob)
    if status or values.empty():
        raise Failed(status)
    if half:  # NumPy's own conversion is many times slower
        full, values = values, ncnn().Mat()
        ncnn().cast_float32_to_float16(full, values, ncnn().Option())
    return np.ascontiguousarray(values)
