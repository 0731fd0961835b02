"""Loading the embedded weights of the inspection's small networks."""

import threading
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import TypeVar, cast

import torch
from safetensors.torch import load_file
from torch import nn
from torch.nn.utils import fuse_conv_bn_weights

from enlarger.core.models.library import EMBEDDED

Network = TypeVar("Network", bound=nn.Module)

_lock = threading.Lock()


def load(build: Callable[[], Network], name: str) -> Network:
    """A network that is ready for inference, with each BatchNorm merged into the convolution before it."""
    with _lock:  # the inspector's threads ask at the same moment, and each would load a copy
        return cast(Network, _load(build, name))


@cache
def _load(build: Callable[[], nn.Module], name: str) -> nn.Module:
    with torch.device("meta"):
        network = build()
    network.load_state_dict(load_file(EMBEDDED / f"{name}.safetensors"), assign=True)
    for layers in [module for module in network.modules() if isinstance(module, nn.Sequential)]:
        for index, (convolution, norm) in enumerate(pairwise(list(layers)), 1):
            if isinstance(convolution, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                assert norm.running_mean is not None
                assert norm.running_var is not None
                convolution.weight, convolution.bias = fuse_conv_bn_weights(
                    convolution.weight, None, norm.running_mean, norm.running_var, norm.eps, norm.weight, norm.bias
                )
                layers[index] = nn.Identity()
    return network.eval().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
