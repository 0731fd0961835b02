"""Merging scales and activations into adjacent convolutions, since each separate layer is another pass over memory."""

from collections import defaultdict

from enlarger.core.backends.ncnn import constants
from enlarger.core.backends.ncnn import layers as graph
from enlarger.core.backends.ncnn.layers import Layer


def fused(layers: list[Layer]) -> list[Layer]:
    """Return the merged layers. The `Layer` objects are modified, but not their arrays, which belong to the network."""
    producers: dict[str, Layer] = {}
    readers: dict[str, list[Layer]] = defaultdict(list)
    for layer in layers:
        for blob in layer.inputs:
            readers[blob].append(layer)
    kept = []
    for layer in layers:
        source = layer.inputs[0] if layer.inputs else None
        if source and len(readers[source]) == 1 and _merge_backward(producers[source], layer):
            producers[source].outputs = layer.outputs
            producers[layer.outputs[0]] = producers[source]
        elif source and _merge_forward(layer, readers[layer.outputs[0]]):
            readers[source] += readers[layer.outputs[0]]
        else:
            kept.append(layer)
            producers |= dict.fromkeys(layer.outputs, layer)
    return kept


def _merge_backward(convolution: Layer, layer: Layer) -> bool:
    """Merge a layer into the convolution before it. Returns False if that is not possible."""
    if convolution.kind not in graph.CONVOLUTIONS or not convolution.weights or convolution.number("activation_type"):
        return False
    if layer.kind == "Scale":
        weight, bias = convolution.weights
        gain, shift = layer.weights
        convolution.weights = [weight * gain[:, None, None, None], bias * gain + shift]
    elif layer.kind == "ReLU":
        slope = graph.array([layer.setting("slope", 0.0)])
        convolution.update({"activation_type": constants.LEAKY_RELU, "activation_params": slope})
    elif layer.kind == "Sigmoid":
        convolution.update({"activation_type": constants.SIGMOID})
    else:
        return False
    return True


def _merge_forward(layer: Layer, readers: list[Layer]) -> bool:
    """Merge a Scale layer into the layers that read it. Returns False unless all of them are 1x1 convolutions.

    A larger convolution pads its input with zeros, to which the merged shift would wrongly apply.
    """
    pointwise = all(each.kind == "Convolution" and each.weights and not each.reach for each in readers)
    if layer.kind != "Scale" or not readers or not pointwise:
        return False
    gain, shift = layer.weights
    for reader in readers:
        weight, bias = reader.weights
        reader.weights = [weight * gain[:, None, None], bias + (weight[:, :, 0, 0] * shift).sum(1)]
        reader.inputs = layer.inputs.copy()
    return True
