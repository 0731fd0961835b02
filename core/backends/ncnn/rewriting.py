"""Rewriting parts of a network into equivalent forms that ncnn runs faster. The result is only for tracing."""

import copy
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.networks import eimn, eimn_gradients, rrdb


def rewritten(module: nn.Module, *, on_cpu: bool) -> nn.Module:
    forms: dict[type, Callable[[Any, Tensor], Tensor]] = {eimn.SADFFM: _feed_forward}
    if on_cpu:  # no GPU has timed this form
        forms[rrdb.DenseBlock] = _dense_block
    module = copy.deepcopy(module)
    for layer in module.modules():
        if form := forms.get(type(layer)):
            layer.forward = partial(form, layer)
    return module


def _feed_forward(layer: eimn.SADFFM, x: Tensor) -> Tensor:
    """Compute the gate and the value in separate layers, since ncnn copies a blob to slice it.

    Each is padded to 176 channels, because ncnn vectorises only channel counts that are a multiple of four.
    """

    def convolve(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        return functional.conv2d(x, weight, bias, padding=weight.shape[-1] // 2, groups=x.shape[1] // weight.shape[1])

    return eimn_gradients.feed_forward(layer, x, convolve)


def _dense_block(block: rrdb.DenseBlock, x: Tensor) -> Tensor:
    """Regroup the five convolutions, so that each input is multiplied for several outputs at once.

    The multiplications are the same, but ncnn's Winograd convolution transforms half as many input channels, and a
    third as many are concatenated.
    """
    first, second, third, fourth = block.layers
    width, growth = x.shape[1], (block.fusion.in_channels - x.shape[1]) // 4

    def partial_sums(layers: Sequence[Any], start: int, inputs: Tensor) -> Tensor:
        """Return what `inputs`, which are the channels from `start` on, contribute to each of `layers`."""
        weight = torch.cat([layer.weight[:, start : start + inputs.shape[1]] for layer in layers])
        return functional.conv2d(
            inputs, weight, None if start else torch.cat([each.bias for each in layers]), padding=1
        )

    def next_two(sum_a: Tensor, sum_b: Tensor, layer_b: nn.Module, start: int) -> list[Tensor]:
        a = functional.leaky_relu(sum_a, rrdb.SLOPE)
        return [a, functional.leaky_relu(sum_b + partial_sums([layer_b], start, a), rrdb.SLOPE)]

    sum_1, sum_2 = partial_sums([first, second], 0, x).chunk(2, dim=1)
    seen = torch.cat([x, *next_two(sum_1, sum_2, second, width)], dim=1)
    sum_3, sum_4, fused = partial_sums([third, fourth, block.fusion], 0, seen).split([growth, growth, width], dim=1)
    rest = torch.cat(next_two(sum_3, sum_4, fourth, seen.shape[1]), dim=1)
    return x + rrdb.RESIDUAL_SHARE * (fused + partial_sums([block.fusion], seen.shape[1], rest))
