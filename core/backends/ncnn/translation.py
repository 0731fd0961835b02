"""Translating a network into a program that ncnn can run."""

from dataclasses import dataclass, replace

import torch

from enlarger.core.backends import threads
from enlarger.core.backends.ncnn import constants, foreign, fusion, rewriting, tracing
from enlarger.core.backends.ncnn import layers as graph
from enlarger.core.backends.ncnn.layers import Layer
from enlarger.core.backends.ncnn.program import Program
from enlarger.core.networks.descriptor import Descriptor

ARCHITECTURES = ("eimn", "steered-eimn", "attention-unet", "compact", "rrdb", foreign.ARCHITECTURE)


@dataclass(frozen=True)
class Translation:
    program: Program
    amounts_segment: tracing.ReplaySegment
    segments_by_mean: dict[str, tracing.ReplaySegment]


def translate(network: Descriptor, *, exact: bool = True, on_cpu: bool = False) -> Translation:
    if isinstance(network.module, foreign.Graph):
        return Translation(network.module.program, tracing.ReplaySegment(torch.zeros(1, 4)), {})
    with threads.at_most(1):
        traced = tracing.trace(replace(network, module=rewriting.rewritten(network.module, on_cpu=on_cpu)))
    layers = fusion.fused(traced.layers)
    if exact:
        layers = [each for layer in layers for each in _with_exact_gelu(layer)]
    program = Program.of(layers, graph.packed_weights(layers), wanted=traced.segments_by_mean)
    return Translation(program, traced.amounts_segment, traced.segments_by_mean)


def _with_exact_gelu(layer: Layer) -> list[Layer]:
    """Expand a GELU layer into its erf formula. ncnn's approximation on Vulkan is off by a few 16-bit levels."""
    if layer.kind != "GELU":
        return [layer]
    (x,), (output,) = layer.inputs, layer.outputs
    scaled, erf, raised, share = (f"{output}.{step}" for step in range(4))
    return [
        _with_scalar(x, constants.MULTIPLY, 0.5**0.5, scaled),
        Layer("Erf", [scaled], [erf]),
        _with_scalar(erf, constants.ADD, 1.0, raised),
        _with_scalar(raised, constants.MULTIPLY, 0.5, share),
        Layer.of("BinaryOp", [x, share], [output], {"op_type": constants.MULTIPLY}),
    ]


def _with_scalar(blob: str, operation: int, scalar: float, output: str) -> Layer:
    return Layer.of("BinaryOp", [blob], [output], {"op_type": operation, "with_scalar": 1, "b": scalar})
