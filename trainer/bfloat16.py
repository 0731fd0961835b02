"""Runs EIMN's blocks in bfloat16, for training on a CPU that has instructions for it.

The head, the tail and the skip between them carry the colours, and stay in float32.
"""

from types import MethodType

import torch
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.backends.eimn.folding import as_affine, bias_of
from enlarger.core.networks.convolution import convolve
from enlarger.core.networks.eimn import DFFM, EIMB, FAR, MOLRCM, NEAR, REDUCED, SADFFM, UNTOUCHED, WIDTH
from enlarger.core.networks.eimn_gradients import SPARE_CHANNELS, halves


def convert_blocks(module: nn.Module) -> None:
    for block in module.modules():
        if isinstance(block, EIMB) and isinstance(block.feed_forward, SADFFM):
            block.forward = MethodType(_block, block)  # type: ignore[method-assign]


def _block(block: EIMB, planes: Tensor) -> Tensor:
    """An EIMB's forward pass. It keeps channels last, so that a 1x1 convolution is one matrix product."""
    feed_forward = block.feed_forward
    assert isinstance(feed_forward, SADFFM)
    x = planes.permute(0, 2, 3, 1).bfloat16()
    x = x + _molrcm(block.molrcm, block.molrcm_norm, block.molrcm_scale, x)
    y = _feed_forward(feed_forward, block.feed_forward_norm, x)
    by_pixel, by_channel = _dffm_gates(feed_forward.dffm, y)
    x = torch.addcmul(x, y * by_pixel, (by_channel * block.feed_forward_scale).bfloat16())
    return functional.layer_norm(x, (WIDTH,), block.norm.weight, block.norm.bias).permute(0, 3, 1, 2)


def _linear(x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    return functional.linear(x, weight.flatten(1).bfloat16(), bias.bfloat16())


def _depthwise(x: Tensor, weight: Tensor, bias: Tensor, dilation: int = 1) -> Tensor:
    return convolve(x.permute(0, 3, 1, 2), weight.bfloat16(), bias.bfloat16(), dilation).permute(0, 2, 3, 1)


def _after_batch_norm(
    norm: nn.BatchNorm2d, x: Tensor, *layers: nn.Conv2d
) -> tuple[Tensor, list[tuple[Tensor, Tensor]]]:
    """Return the input, weights and biases for layers that follow a BatchNorm.

    A BatchNorm in training mode is applied to the input. A frozen one is folded into the weights and biases.
    """
    if norm.training:
        normalised = norm(x.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        return normalised, [(layer.weight, bias_of(layer)) for layer in layers]
    scale, shift = as_affine(norm)
    return x, [(layer.weight.flatten(1) * scale, bias_of(layer) + layer.weight.flatten(1) @ shift) for layer in layers]


def _molrcm(layer: MOLRCM, norm: nn.BatchNorm2d, scale: Tensor, x: Tensor) -> Tensor:
    x, (query, value) = _after_batch_norm(norm, x, layer.query, layer.value)
    region = _depthwise(functional.gelu(_linear(x, *query)), layer.region.weight, bias_of(layer.region))
    near, untouched, far = region.split([NEAR, UNTOUCHED, FAR], dim=-1)
    near = _depthwise(near, layer.near.weight, bias_of(layer.near), layer.near.dilation[0])
    far = _depthwise(far, layer.far.weight, bias_of(layer.far), layer.far.dilation[0])
    gate = layer.gate(_linear(torch.cat([near, untouched, far], dim=-1), layer.fusion.weight, bias_of(layer.fusion)))
    return _linear(gate * _linear(x, *value), layer.out.weight.flatten(1) * scale[:, None], bias_of(layer.out) * scale)


def _feed_forward(layer: SADFFM, norm: nn.BatchNorm2d, x: Tensor) -> Tensor:
    x, [(weight, bias)] = _after_batch_norm(norm, x, layer.expand)
    expand = zip(halves(weight), halves(bias), strict=True)
    sal = zip(halves(layer.sal.weight), halves(layer.sal.bias), strict=True)
    gate, value = (_depthwise(_linear(x, *first), *second) for first, second in zip(expand, sal, strict=True))
    project = functional.pad(layer.project.weight.flatten(1), (0, SPARE_CHANNELS))
    return _linear(functional.gelu(gate) * value, project, bias_of(layer.project))


def _dffm_gates(layer: DFFM, y: Tensor) -> tuple[Tensor, Tensor]:
    normalised = functional.layer_norm(y, (WIDTH,), layer.norm.weight, layer.norm.bias, layer.norm.eps)
    local = functional.gelu(_linear(normalised, layer.local_reduce.weight, bias_of(layer.local_reduce)))
    summary = bias_of(layer.global_reduce)
    if layer.global_reduce.weight.requires_grad:  # in a steered network this weight is frozen at zero
        summary = summary + normalised.mean((1, 2), keepdim=True).float() @ layer.global_reduce.weight.flatten(1).T
    summary = functional.gelu(summary)
    of_pixel, of_summary = layer.spatial_expand.weight.view(2, REDUCED, 1)
    by_pixel = local.float() @ of_pixel + summary @ of_summary + bias_of(layer.spatial_expand)
    by_channel = functional.linear(summary, layer.channel_expand.weight.flatten(1), layer.channel_expand.bias)
    return by_pixel.sigmoid().bfloat16(), by_channel.sigmoid()
