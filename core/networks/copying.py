"""Copying layers quickly, because a steered network's weights are folded again for each picture."""

import copy
from typing import TypeVar

from torch import nn

Layer = TypeVar("Layer", bound=nn.Module)


def frozen_copy(layer: Layer) -> Layer:
    """Return an independent copy of a layer, with gradients off, in a fraction of `deepcopy`'s time."""
    copied = copy.copy(layer)
    vars(copied).update({name: value.copy() for name, value in vars(layer).items() if isinstance(value, dict | set)})
    copied._parameters = {
        name: None if tensor is None else nn.Parameter(tensor.detach().clone(), requires_grad=False)
        for name, tensor in layer._parameters.items()
    }
    copied._buffers = {name: None if tensor is None else tensor.clone() for name, tensor in layer._buffers.items()}
    copied._modules = {name: frozen_copy(child) for name, child in layer.named_children()}
    return copied


def with_layer(parent: Layer, name: str, layer: nn.Module) -> Layer:
    """Return a shallow copy of `parent` in which the child called `name` is replaced by `layer`."""
    changed = copy.copy(parent)
    changed._modules = parent._modules | {name: layer}
    return changed
