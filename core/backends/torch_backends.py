"""Back ends that run a network's unmodified torch module, in float32 or float16."""

import torch

from enlarger.core.backends.backend import Backend
from enlarger.core.backends.devices import Device
from enlarger.core.backends.ncnn import foreign
from enlarger.core.backends.probe import MIN_PSNR_FLOAT16, agree, probe
from enlarger.core.backends.runner import Runner
from enlarger.core.backends.torch_runner import TorchRunner
from enlarger.core.errors import EnlargerError
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.progress import ignore_progress


def full(device: Device) -> Backend:
    name = f"torch on {device.name}, float32"
    return Backend(name, device, lambda network: TorchRunner(network, device.name), _torch_can_run)


def half(device: Device) -> Backend:
    def start(network: Descriptor) -> Runner:
        return verified(TorchRunner(network, device.name, torch.float16), network, device)

    def runs(network: Descriptor) -> bool:
        return _torch_can_run(network) and network.half_precision

    return Backend(f"torch on {device.name}, float16", device, start, runs, exact=False)


def verified(runner: Runner, network: Descriptor, device: Device) -> Runner:
    """Return `runner` if it agrees with the float32 torch module on a test picture, and otherwise raise an error."""
    pixels = probe(64)
    output = runner.run(pixels, None, ignore_progress)
    expected = TorchRunner(network, device.name).run(pixels, None, ignore_progress)
    if not agree(output, expected, MIN_PSNR_FLOAT16):
        raise EnlargerError("Half precision gave a wrong picture")
    return runner


def _torch_can_run(network: Descriptor) -> bool:
    return network.architecture != foreign.ARCHITECTURE
