"""Guessing which of our architectures an ncnn graph is, from the sizes of its weights."""

import io
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from enlarger.core.backends.ncnn.layers import Layer
from enlarger.core.errors import UsageError
from enlarger.core.networks import table
from enlarger.core.networks.descriptor import Descriptor

_PRECISIONS = {0: "<f4", 0x0002C056: "<f4", 0x01306B47: "<f2"}
"""The dtype for each tag that can precede a convolution's weights. Other tags mark quantised weights."""
_WEIGHTLESS = {"Input", "Split", "Concat", "BinaryOp", "Eltwise", "ReLU", "Interp", "PixelShuffle", "Reorg"}
_CONVOLUTIONS_PER_BLOCK, _CONVOLUTIONS_AROUND_BLOCKS = 15, 6


def guess_network(layers: Sequence[Layer], content: bytes, scale: int) -> Descriptor | None:
    """Return a Compact or RRDB network with the graph's weights, or None. The caller must compare their outputs."""
    tensors = _tensors(layers, content)
    widths = [layer.number("num_output") for layer in layers if layer.kind == "Convolution"]
    if tensors is None or len(widths) < 2:
        return None
    if any(layer.kind == "PReLU" for layer in layers):
        architecture, settings = "compact", {"depth": len(widths) - 2}
    else:
        blocks = (len(widths) - _CONVOLUTIONS_AROUND_BLOCKS) // _CONVOLUTIONS_PER_BLOCK
        architecture, settings = "rrdb", {"blocks": max(1, blocks), "growth": widths[1]}
    try:
        with torch.device("meta"):
            network = table.build(architecture, settings | {"scale": scale, "width": widths[0]})
    except UsageError:
        return None
    # ncnn and our modules both store weights in the order in which they are used.
    ours = network.module.state_dict()
    if [tensor.numel() for tensor in ours.values()] != [tensor.numel() for tensor in tensors]:
        return None
    state = {name: theirs.reshape(ours[name].shape) for name, theirs in zip(ours, tensors, strict=True)}
    network.module.load_state_dict(state, assign=True)
    return network


def _tensors(layers: Sequence[Layer], content: bytes) -> list[Tensor] | None:
    """Read the weights in order. Returns None for a layer type or a precision that none of our networks has."""
    file = io.BytesIO(content)
    tensors = []

    def take(count: int, dtype: str = "<f4") -> Tensor:
        size = count * np.dtype(dtype).itemsize
        padding = -size % 4
        return torch.from_numpy(np.frombuffer(file.read(size + padding), dtype, count).astype(np.float32))

    for layer in layers:
        if layer.kind == "Convolution":
            dtype = _PRECISIONS.get(int.from_bytes(file.read(4), "little"))
            if dtype is None:
                return None
            tensors.append(take(layer.number("weight_data_size"), dtype))
            outputs = layer.number("num_output")
            tensors.append(take(outputs) if layer.number("bias_term") else torch.zeros(outputs))
        elif layer.kind == "PReLU":
            tensors.append(take(layer.number("num_slope")))
        elif layer.kind not in _WEIGHTLESS:
            return None
    return tensors
