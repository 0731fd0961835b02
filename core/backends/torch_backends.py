"""Any network through torch, as its definition stands."""

import numpy as np
import torch

from enlarger.core.backends.backend import Backend
from enlarger.core.backends.devices import Device
from enlarger.core.backends.probe import probe
from enlarger.core.backends.runner import Runner
from enlarger.core.backends.torch_runner import TorchRunner
from enlarger.core.errors import EnlargerError
from enlarger.core.networks import foreign
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.progress import unwatched

HALF_PRECISION_DECIBELS = 50


def full(device: Device) -> Backend:
    name = f"torch on {device.name}, float32"
    return Backend(name, device, lambda network: TorchRunner(network, device.name), _is_torchs)


def half(device: Device) -> Backend:
    def start(network: Descriptor) -> Runner:
        return proven(TorchRunner(network, device.name, torch.float16), network, device)

    name = f"torch on {device.name}, float16"
    return Backend(name, device, start, lambda network: _is_torchs(network) and network.half_precision, exact=False)


def proven(runner: Runner, network: Descriptor, device: Device) -> Runner:
    """`runner`, once it has agreed with the network's definition in float32."""
    pixels = probe(64)
    error = runner.run(pixels, None, unwatched) - TorchRunner(network, device.name).run(pixels, None, unwatched)
    if not np.mean(error**2) < 10 ** (-HALF_PRECISION_DECIBELS / 10):
        raise EnlargerError("Half precision gave a wrong picture")
    return runner


def _is_torchs(network: Descriptor) -> bool:
    return network.architecture != foreign.ARCHITECTURE
