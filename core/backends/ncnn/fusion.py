"""Merging layers into the convolutions beside them, since each layer of its own is another trip through memory."""

from collections import defaultdict

from enlarger.core.backends.ncnn import constants
from enlarger.core.backends.ncnn import layers as graph
from enlarger.core.backends.ncnn.layers import Layer


def fused(layers: list[Layer]) -> list[Layer]:
    """It changes the layers that it keeps, but never their arrays, which are the network's own."""
    makers: dict[str, Layer] = {}
    readers: dict[str, list[Layer]] = defaultdict(list)
    for layer in layers:
        for blob in layer.inputs:
            readers[blob].append(layer)
    kept = []
    for layer in layers:
        source = layer.inputs[0] if layer.inputs else None
        if source and len(readers[source]) == 1 and _merge_backward(makers[source], layer):
            makers[source].outputs = layer.outputs
            makers[layer.outputs[0]] = makers[source]
        elif source and _merge_forward(layer, readers[layer.outputs[0]]):
            readers[source] += readers[layer.outputs[0]]
        else:
            kept.append(layer)
            makers |= dict.fromkeys(layer.outputs, layer)
    return kept


def _merge_backward(convolution: Layer, layer: Layer) -> bool:
    """Merge a layer into the convolution before it. False if that cannot be done."""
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
    """Merge a Scale into its readers. False unless all are 1x1 convolutions: a larger one pads with unscaled zeros."""
    pointwise = all(each.kind == "Convolution" and each.weights and not each.reach for each in readers)
    if layer.kind != "Scale" or not readers or not pointwise:
        return False
    gain, shift = layer.weights
    for reader in readers:
        weight, bias = reader.weights
        reader.weights = [weight * gain[:, None, None], bias + (weight[:, :, 0, 0] * shift).sum(1)]
        reader.inputs = layer.inputs.copy()
    return True
