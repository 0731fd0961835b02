"""Laying out weights as `kernel/job.h` declares them."""

import copy

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from enlarger.core.backends.eimn.folding import FoldedBlock, after_affine, bias_of
from enlarger.core.backends.probe import probe
from enlarger.core.networks.eimn import EIMN, HIDDEN

_TILE_OUTPUTS = 4

Inputs = dict[str, Tensor]
"""Typical inputs of a block's layers, as pixels by channels, under the layers' names."""


@torch.inference_mode()
def typical_inputs(network: EIMN) -> list[Inputs]:
    network = copy.deepcopy(network).eval()
    seen: dict[nn.Module, Tensor] = {}
    for layer in network.blocks.modules():
        layer.register_forward_pre_hook(lambda layer, inputs: seen.update({layer: inputs[0]}))
    network(torch.from_numpy(probe(24))[None].permute(0, 3, 1, 2))
    return [
        {name: seen[layer][0].flatten(1).T for name, layer in block.named_modules() if layer in seen}
        for block in network.blocks
    ]


def _pointwise(layer: nn.Conv2d, inputs: Tensor, order: Tensor | slice = slice(None)) -> list[Tensor]:
    weights, bias = layer.weight.flatten(1)[order], bias_of(layer)[order]
    # For 16 bits, each input is centred, and scaled so that it and its weights share the rounding: 15 dB less error.
    spread, centre = torch.std_mean(inputs, dim=0)
    importance = weights.norm(dim=0)
    scale = ((importance + 0.1 * importance.mean() + 1e-12) / (spread + 0.1 * spread.mean() + 1e-12)).sqrt()
    balanced = weights / scale
    # The bounds that `kernel/pairs.h` relies on, with room for rounding.
    step = torch.maximum(balanced.norm(dim=1) / 65400, balanced.abs().amax(1) / 32767).clamp(min=1e-30)
    pairs = (balanced / step[:, None]).round().to(torch.int16).flatten().view(torch.float32)
    return [weights, bias, scale, -centre * scale, pairs, step, bias + weights @ centre]


def _depthwise(layer: nn.Conv2d) -> Tensor:
    return torch.cat([layer.weight.flatten(1), bias_of(layer)[:, None]], dim=1)


def _joined(parts: list[Tensor]) -> NDArray[np.int32]:
    return np.concatenate([part.detach().flatten().view(torch.int32).numpy() for part in parts])


def pack_block(block: FoldedBlock, inputs: Inputs) -> NDArray[np.int32]:
    dffm = block.dffm
    alternating = torch.arange(2 * HIDDEN).view(2, HIDDEN).T.flatten()
    normalised = nn.functional.layer_norm(inputs["feed_forward.dffm"], dffm.norm.normalized_shape)
    return _joined(
        [
            *_pointwise(block.query, inputs["molrcm_norm"]),
            *_pointwise(block.value, inputs["molrcm_norm"]),
            *_pointwise(block.fusion, inputs["molrcm.fusion"]),
            *_pointwise(block.out, inputs["molrcm.out"]),
            *map(_depthwise, (block.region, block.near, block.far)),
            *_pointwise(block.expand, inputs["feed_forward_norm"], alternating),
            _depthwise(block.sal)[alternating],
            *_pointwise(block.project, inputs["feed_forward.project"]),
            *_pointwise(after_affine(dffm.local_reduce, dffm.norm.weight, dffm.norm.bias), normalised),
            block.spatial_weights,
            block.norm.weight,
            block.norm.bias,
        ]
    )


def pack_convolution(layer: nn.Conv2d) -> NDArray[np.int32]:
    unused = -layer.out_channels % _TILE_OUTPUTS
    pad = nn.functional.pad
    return _joined([pad(layer.weight.flatten(1), (0, 0, 0, unused)), pad(bias_of(layer), (0, unused))])
