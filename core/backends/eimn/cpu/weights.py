"""Packing weights into the memory layout that `kernel/job.h` declares."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.backends.eimn.folded import TorchBlock, linear
from enlarger.core.backends.eimn.folding import after_affine, bias_of
from enlarger.core.backends.probe import probe
from enlarger.core.networks.eimn import HIDDEN

_TILE_OUTPUTS = 4
_PROBE_SIDE = 24


def _pointwise(layer: nn.Conv2d, inputs: Tensor, order: Tensor | slice = slice(None)) -> list[Tensor]:
    """Return the fields of a POINTWISE struct. The 16-bit weights are calibrated on the typical `inputs`."""
    weights, bias = layer.weight.flatten(1)[order], bias_of(layer)[order]
    # Centre each input, and scale it to balance its rounding error with its weights'. That cuts the error by 15 dB.
    pixels = inputs.flatten(0, -2)
    centre = pixels.mean(0)
    spread = (pixels - centre).square_().mean(0).sqrt()  # `std` is several times slower across rows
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


def _pack_block(block: TorchBlock, x: Tensor) -> tuple[NDArray[np.int32], Tensor]:
    """Pack a block, calibrated on the typical input `x`. Also return its output, to calibrate the next block on."""
    context = block.context(linear(block.query, x))
    gated = functional.silu(linear(block.fusion, context)) * linear(block.value, x)
    mixed = x + linear(block.out, gated)
    hidden = block.hidden(mixed)
    y, dffm = linear(block.project, hidden), block.dffm
    normalised = functional.layer_norm(y, dffm.norm.normalized_shape)
    alternating = torch.arange(2 * HIDDEN).view(2, HIDDEN).T.flatten()
    packed = _joined(
        [
            *_pointwise(block.query, x),
            *_pointwise(block.value, x),
            *_pointwise(block.fusion, context),
            *_pointwise(block.out, gated),
            *map(_depthwise, (block.region, block.near, block.far)),
            *_pointwise(block.expand, mixed, alternating),
            _depthwise(block.sal)[alternating],
            *_pointwise(block.project, hidden),
            *_pointwise(after_affine(dffm.local_reduce, dffm.norm.weight, dffm.norm.bias), normalised),
            block.spatial_weights,
            block.norm.weight,
            block.norm.bias,
        ]
    )
    return packed, block.finish(mixed, y)


@torch.no_grad()
def pack_blocks(head: nn.Conv2d, blocks: list[TorchBlock]) -> list[NDArray[np.int32]]:
    x = head(torch.from_numpy(probe(_PROBE_SIDE))[None].permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
    all_packed = []
    for block in blocks:
        packed, x = _pack_block(block, x)
        all_packed.append(packed)
    return all_packed


def with_norm(packed: NDArray[np.int32], norm: nn.Module) -> NDArray[np.int32]:
    """Return a copy of a packed block in which the last LayerNorm is replaced by `norm`."""
    ending = _joined([norm.get_parameter("weight"), norm.get_parameter("bias")])
    return np.concatenate([packed[: -len(ending)], ending])


def pack_convolution(layer: nn.Conv2d) -> NDArray[np.int32]:
    unused = -layer.out_channels % _TILE_OUTPUTS
    pad = functional.pad
    return _joined([pad(layer.weight.flatten(1), (0, 0, 0, unused)), pad(bias_of(layer), (0, unused))])
