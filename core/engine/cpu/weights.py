"""Laying out weights as `kernel/job.h` declares them."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from enlarger.core.engine.folding import FoldedBlock, after_affine, bias_of
from enlarger.core.networks.eimn import HIDDEN

_TILE_OUTPUTS = 4


def _pointwise(layer: nn.Conv2d, order: Tensor | slice = slice(None)) -> list[Tensor]:
    weights = layer.weight.flatten(1)[order]
    # The bounds that `kernel/pairs.h` relies on, with room for rounding.
    step = torch.maximum(weights.norm(dim=1) / 65400, weights.abs().amax(1) / 32767).clamp(min=1e-30)
    pairs = (weights / step[:, None]).round().to(torch.int16).flatten().view(torch.float32)
    return [weights, bias_of(layer)[order], pairs, step]


def _depthwise(layer: nn.Conv2d) -> Tensor:
    return torch.cat([layer.weight.flatten(1), bias_of(layer)[:, None]], dim=1)


def _joined(parts: list[Tensor]) -> NDArray[np.int32]:
    return np.concatenate([part.detach().flatten().view(torch.int32).numpy() for part in parts])


def pack_block(block: FoldedBlock) -> NDArray[np.int32]:
    dffm = block.dffm
    alternating = torch.arange(2 * HIDDEN).view(2, HIDDEN).T.flatten()
    return _joined(
        [
            *(part for layer in (block.query, block.value, block.fusion, block.out) for part in _pointwise(layer)),
            *map(_depthwise, (block.region, block.near, block.far)),
            *_pointwise(block.expand, alternating),
            _depthwise(block.sal)[alternating],
            *_pointwise(block.project),
            *_pointwise(after_affine(dffm.local_reduce, dffm.norm.weight, dffm.norm.bias)),
            block.spatial_weights,
            block.norm.weight,
            block.norm.bias,
        ]
    )


def pack_convolution(layer: nn.Conv2d) -> NDArray[np.int32]:
    unused = -layer.out_channels % _TILE_OUTPUTS
    pad = nn.functional.pad
    return _joined([pad(layer.weight.flatten(1), (0, 0, 0, unused)), pad(bias_of(layer), (0, unused))])
