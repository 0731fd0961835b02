"""Preparing an ncnn graph to run in short steps.

ncnn submits all the work that a blob needs to the GPU at once, and Windows resets a GPU that is busy for two seconds.
So we split the work by extracting one pixel from many layers along the way. These blobs are called stops. At each stop
the work can also be cancelled, or preempted by more urgent work.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from enlarger.core.backends.ncnn import blob_sizes, constants
from enlarger.core.backends.ncnn import layers as graph
from enlarger.core.backends.ncnn.layers import Layer

_MAX_STOPS, _MIN_WEIGHTS_PER_STEP = 32, 30_000
_FIRST_PIXEL = {"woffset": 0, "hoffset": 0, "coffset": 0, "outw": 1, "outh": 1, "outc": constants.ALL}
_FLAT_LAYERS = {
    *("AbsVal", "CELU", "Clip", "Dropout", "ELU", "Eltwise", "Erf", "GELU", "HardSigmoid", "HardSwish", "Mish"),
    *("ReLU", "SELU", "Shrink", "Sigmoid", "Softplus", "Swish", "TanH", "UnaryOp"),
}
"""The layers whose Vulkan shaders put all their workgroups along one dimension."""


@dataclass(frozen=True)
class UpsamplingTail:
    """The last layers of a graph, if they only upsample and convolve. They need the most memory, so run in strips."""

    blob: str
    """The tail's input."""
    reach: int
    """How many rows of that input a strip needs above and below itself."""


@dataclass(frozen=True)
class Program:
    """An ncnn graph with its weights and stops, ready to send to the child process."""

    text: str
    weights: bytes
    input: str
    output: str
    stops: tuple[str, ...]
    """The blobs to extract, in order, before the output."""
    tail: UpsamplingTail | None
    flat_values: int
    """The most values for each input pixel that one of `_FLAT_LAYERS` takes."""

    @classmethod
    def of(cls, layers: Sequence[Layer], weights: bytes, wanted: Collection[str] = ()) -> "Program":
        """Make a program from the first layer to the last. The `wanted` blobs become stops too, and are read whole."""
        start_of_tail, tail = _find_tail(layers)
        weights_per_step = max(_MIN_WEIGHTS_PER_STEP, sum(map(_weight_count, layers)) // _MAX_STOPS)
        with_stops: list[Layer] = []
        stops: list[str] = []
        since_stop = 0
        for layer in layers[:start_of_tail]:
            with_stops.append(layer)
            since_stop += _weight_count(layer)
            if layer.outputs[0] in wanted:
                stops.append(layer.outputs[0])
                since_stop = 0
            elif since_stop >= weights_per_step and layer is not layers[-1]:
                stop = f"{layer.outputs[0]}/stop"
                stops.append(stop)
                with_stops.append(Layer.of("Crop", [layer.outputs[0]], [stop], _FIRST_PIXEL))
                since_stop = 0
        if tail:  # give the tail an input blob of its own, which no stop shares
            first, *rest = layers[start_of_tail:]
            with_stops.append(Layer("Split", first.inputs, [tail.blob]))
            with_stops += [Layer(first.kind, [tail.blob], first.outputs, first.settings), *rest]
        text = graph.text(graph.with_splits(with_stops))
        flat_values = blob_sizes.largest_output(layers, _FLAT_LAYERS)
        return cls(text, weights, layers[0].outputs[0], layers[-1].outputs[0], tuple(stops), tail, flat_values)


def _weight_count(layer: Layer) -> int:
    """Return a convolution's number of weights, as an estimate of its cost. Other layers count as 0."""
    return layer.number("weight_data_size") if layer.kind in graph.CONVOLUTIONS else 0


def _find_tail(layers: Sequence[Layer]) -> tuple[int, UpsamplingTail | None]:
    """Return the index of the upsampling tail's first layer and the tail, or `len(layers)` and None without one."""
    start = next((index for index, layer in enumerate(layers) if layer.kind == "Interp"), len(layers))
    rest = layers[start:]
    zoom, reach = 1, 0.0
    for earlier, layer in zip(layers[start - 1 :], rest, strict=False):
        repeats_pixels = layer.kind == "Interp" and layer.number("resize_type") == constants.NEAREST
        factor = layer.number("height_scale") if repeats_pixels else 1
        convolves = layer.kind == "Convolution" and not layer.strides
        if layer.inputs != earlier.outputs or not (factor > 1 or convolves):
            return len(layers), None
        zoom *= factor
        reach += layer.reach / zoom
    if not reach:
        return len(layers), None
    return start, UpsamplingTail(f"{rest[0].inputs[0]}/tail", math.ceil(reach))
