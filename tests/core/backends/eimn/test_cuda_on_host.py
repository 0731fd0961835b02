"""The fused CUDA kernels, compiled as C++ for the CPU and driven by the real `CudaBlock`."""

import ctypes
import platform
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import torch

from enlarger.core.backends.eimn.cuda import fused
from enlarger.core.backends.eimn.folded import FoldedEIMN
from enlarger.core.backends.runner import Sample
from enlarger.core.backends.torch_runner import TorchRunner
from enlarger.core.progress import ignore_progress
from support import by_torch, decibels, floats, lively, photo

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        (platform.system(), platform.machine()) != ("Linux", "x86_64") or not shutil.which("g++"),
        reason="the stand-in for CUDA needs g++ on x86 Linux",
    ),
]


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cuda")
    source = Path(fused.__file__).with_suffix(".cu").read_text()
    (folder / "kernels.cu").write_text(re.sub(r"(?ms)^__device__ \w+ (un)?pack\(.*?^}", "", source))
    shim = Path(__file__).with_name("host_cuda.cpp")
    subprocess.run(["g++", "-O1", "-shared", "-fPIC", "-I", folder, shim, "-o", folder / "kernels.so"], check=True)
    return ctypes.CDLL(folder / "kernels.so")


@pytest.fixture
def network():
    return lively(blocks=2)


@pytest.fixture
def runner(network, library, monkeypatch):
    def launch(name, grid, *arguments):
        values = (ctypes.c_long * 9)(*(each if isinstance(each, int) else each.data_ptr() for each in arguments))
        library.launch(library[name], *grid, fused._THREADS, values)

    monkeypatch.setattr(fused, "_launch", launch)
    return TorchRunner(network, "cpu", torch.float16, FoldedEIMN(network.module, fused.CudaBlock))


@pytest.mark.parametrize("size", [(1, 1), (21, 3), (5, 27)])
def test_the_kernels_agree_with_the_definition(runner, network, size):
    pixels = floats(photo(*size))
    assert decibels(runner.run(pixels, None, ignore_progress), by_torch(network, pixels)) > 65


def test_the_kernels_keep_the_patches_of_a_batch_apart(runner, network):
    sample = Sample(np.stack([floats(photo(9, 9)), 1 - floats(photo(9, 9))]), columns=2)
    expected = TorchRunner(network, "cpu").measure(sample, ignore_progress)
    assert decibels(runner.measure(sample, ignore_progress), expected) > 55
