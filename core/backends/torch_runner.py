"""Running any network through torch, on any device."""

import copy
import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from enlarger.core.backends import cuda_settings, threads
from enlarger.core.backends.block_cache import BlockCache
from enlarger.core.backends.runner import Means, Pixels, Sample
from enlarger.core.networks import pooling
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.progress import Progress, ignore_progress

_after_layer: ContextVar[Progress] = ContextVar("after_layer", default=ignore_progress)
_PIXELS_PER_THREAD = 2**15


def _report_layer(share: float) -> None:
    # The callback may run other work that needs gradients, such as a local attribution map (LAM).
    with torch.inference_mode(False):
        _after_layer.get()(share)


class _Gpu:
    """A CUDA or MPS device. Threads take turns on it, because MPS is not thread-safe and each pass may fill memory."""

    def __init__(self, name: str) -> None:
        self.lock = threading.Lock()
        self.blocks = BlockCache(torch.get_device_module(name).empty_cache)


_gpus: dict[str, _Gpu] = {}


class TorchRunner:
    def __init__(
        self, network: Descriptor, device: str, dtype: torch.dtype = torch.float32, module: nn.Module | None = None
    ) -> None:
        """If `module` is given, it runs in place of the network's own module, and must be equivalent to it."""
        self.bytes_per_pixel = network.bytes_per_pixel * dtype.itemsize // 4
        self._network, self._device, self._dtype = network, device, dtype
        self._module = copy.deepcopy(network.module) if module is None else module
        with self._using_device(pixels=0):
            self._module.eval().to(device, dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        if device == "cpu":  # report progress after each layer; a GPU finishes a tile too quickly to need that
            layers = [layer for layer in self._module.modules() if isinstance(layer, nn.Conv2d)]
            for layer in layers:
                layer.register_forward_hook(lambda *_: _report_layer(1 / len(layers)))

    def measure(self, sample: Sample, progress: Progress) -> Means:
        progress(0)
        with self._using_device(sample.patches.size // 3):
            with pooling.measuring(sample.columns, sample.rim / sample.patches.shape[1]) as means:
                self._forward(sample.patches, progress)
            return tuple(mean.float().cpu().numpy() for mean in means)

    def run(self, pixels: Pixels, means: Means | None, progress: Progress) -> Pixels:
        progress(0)
        with self._using_device(pixels.size // 3):
            uploaded = None if means is None else [self._upload(mean) for mean in means]
            with pooling.pinned(uploaded):
                output = self._forward(pixels[None], progress)[0].permute(1, 2, 0).contiguous()
                if not output.is_cpu:  # CUDA copies to pinned memory about ten times as fast
                    output = torch.empty_like(output, device="cpu", pin_memory=output.is_cuda).copy_(output)
        progress(1)
        return torch.from_numpy(np.empty(output.shape, np.float32)).copy_(output).numpy()

    @contextmanager
    def _using_device(self, pixels: int) -> Iterator[None]:
        if not self._device.startswith(("cuda", "mps")):
            yield
            return
        gpu = _gpus.setdefault(self._device, _Gpu(self._device))
        with gpu.lock, cuda_settings.applied(self._device):
            gpu.blocks.prepare((self._network.architecture, self._network.scale, self._dtype), pixels)
            yield

    def _upload(self, array: NDArray[np.float32]) -> Tensor:
        return torch.tensor(array, device=self._device).to(self._dtype)

    def _forward(self, batch: NDArray[np.float32], progress: Progress) -> Tensor:
        layers_done = count(1)
        token = _after_layer.set(lambda share: progress(min(1.0, next(layers_done) * share)))
        try:
            few_threads = threads.at_most(math.ceil(batch.size / 3 / _PIXELS_PER_THREAD))
            with torch.inference_mode(), few_threads:
                return self._network.padded_call(self._upload(batch).permute(0, 3, 1, 2), self._module)
        finally:
            _after_layer.reset(token)
