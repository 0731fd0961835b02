"""Compiling CUDA source at run time, with the compiler library that comes with torch's CUDA builds."""

import ctypes
from typing import Any

import torch
from cuda.bindings import driver, nvrtc
from torch import Tensor


def _checked(result: tuple[Any, ...]) -> Any:
    status, *values = result
    if status.value:
        raise RuntimeError(f"CUDA: {status.name.replace('_', ' ').lower()}")
    return values[0] if values else None


class Kernels:
    def __init__(self, source: bytes) -> None:
        torch.zeros(1, device="cuda")  # makes torch's context current on this thread
        major, minor = torch.cuda.get_device_capability()
        program = _checked(nvrtc.nvrtcCreateProgram(source, b"fused.cu", 0, [], []))
        _checked(nvrtc.nvrtcCompileProgram(program, 2, [f"-arch=sm_{major}{minor}".encode(), b"-std=c++17"]))
        binary = b" " * _checked(nvrtc.nvrtcGetCUBINSize(program))
        _checked(nvrtc.nvrtcGetCUBIN(program, binary))
        self._module = _checked(driver.cuModuleLoadData(binary))

    def launch(self, name: str, grid: tuple[int, int, int], threads: int, *arguments: Tensor | int) -> None:
        function = _checked(driver.cuModuleGetFunction(self._module, name.encode()))
        values = tuple(value if isinstance(value, int) else value.data_ptr() for value in arguments)
        types = tuple(ctypes.c_int if isinstance(value, int) else ctypes.c_void_p for value in arguments)
        stream = torch.cuda.current_stream().cuda_stream
        _checked(driver.cuLaunchKernel(function, *grid, threads, 1, 1, 0, stream, (values, types), 0))
