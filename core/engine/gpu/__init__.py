"""Running networks on CUDA and MPS."""

from collections.abc import Iterator

import numpy as np
import torch

from enlarger.core.engine.folding import foldable
from enlarger.core.engine.gpu import fused
from enlarger.core.engine.gpu.folded import FoldedEIMN, TorchBlock
from enlarger.core.engine.probe import probe
from enlarger.core.engine.runner import Runner
from enlarger.core.engine.torch_runner import TorchRunner
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.progress import unwatched

HALF_PRECISION_DECIBELS = 50


def runners(network: Descriptor, device: str, *, exact: bool) -> Iterator[Runner]:
    """Half precision if it proves to agree with float32 on this device, and then float32."""
    module = foldable(network)
    full = TorchRunner(network, device, torch.float32, module and FoldedEIMN(module, TorchBlock))
    if network.half_precision and not exact:
        block = fused.CudaBlock if module and device == "cuda" and fused.kernels() else TorchBlock
        half = TorchRunner(network, device, torch.float16, module and FoldedEIMN(module, block))
        if agree(half, full):
            yield half
    yield full


def agree(first: Runner, second: Runner) -> bool:
    error = first.run(probe(64), None, unwatched) - second.run(probe(64), None, unwatched)
    return bool(np.mean(error**2) < 10 ** (-HALF_PRECISION_DECIBELS / 10))
