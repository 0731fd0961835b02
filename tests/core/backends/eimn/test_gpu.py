"""EIMN's back ends for GPUs."""

import sys
from types import SimpleNamespace

import pytest
import torch

from enlarger.core.backends import devices
from enlarger.core.backends.eimn import gpu
from enlarger.core.engine.engine import Engine
from fake_devices import CUDA
from support import by_torch, decibels, floats, lively, photo


def test_the_folded_network_for_gpus_is_the_same_network():
    network, pixels = lively(blocks=2), floats(photo())
    output = Engine(network, [gpu.folded(devices.CPU)], tile=30).enlarge(pixels)
    assert decibels(output, by_torch(network, pixels).clip(0, 1)) > 100


@pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no CUDA device")
@pytest.mark.parametrize("size", [(1, 1), (67, 3), (5, 50), (600, 500)])
def test_the_cuda_kernels_agree_with_the_definition(size):
    network, pixels = lively(blocks=2), floats(photo(*size))
    output = Engine(network, [gpu.cuda_kernels(devices.named("cuda")[0])], tile=256).enlarge(pixels)
    assert decibels(output, Engine.on(network, "cpu").enlarge(pixels)) > 55


@pytest.mark.parametrize(("bindings", "installed"), [("12.9.4", True), ("13.0.3", False), (None, False)])
def test_the_cuda_kernels_need_bindings_for_torchs_cuda(bindings, installed, monkeypatch):
    monkeypatch.setattr(torch.version, "cuda", "12.8")
    monkeypatch.setitem(
        sys.modules, "cuda", bindings and SimpleNamespace(bindings=SimpleNamespace(__version__=bindings))
    )
    assert gpu.cuda_kernels(CUDA).installed() == installed
