"""The back ends that run a network's own torch module."""

from enlarger.core.backends import devices, torch_backends
from enlarger.core.engine.engine import Engine
from support import lively

PLAIN = torch_backends.full(devices.CPU)


def test_half_precision_must_agree_before_it_is_trusted():
    network = lively(blocks=1)
    half = torch_backends.half(devices.CPU)
    assert Engine(network, [half, PLAIN]).backend is half
    network.module.head.weight.mul_(1e6)  # past the largest number that half precision has
    assert Engine(network, [half, PLAIN]).backend is PLAIN
