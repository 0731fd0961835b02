"""Copying layers quickly, since a steered network is folded anew for each picture."""

import copy
from typing import TypeVar

from torch import nn

Layer = TypeVar("Layer", bound=nn.Module)


def frozen_copy(layer: Layer) -> Layer:
    """With tensors, sublayers and lists of hooks of its own, in a fraction of `deepcopy`'s time."""
    own = copy.copy(layer)
    vars(own).update({name: value.copy() for name, value in vars(layer).items() if isinstance(value, dict | set)})
    own._parameters = {
        name: None if tensor is None else nn.Parameter(tensor.detach().clone(), requires_grad=False)
        for name, tensor in layer._parameters.items()
    }
    own._buffers = {name: None if tensor is None else tensor.clone() for name, tensor in layer._buffers.items()}
    own._modules = {name: frozen_copy(child) for name, child in layer.named_children()}
    return own


def with_layer(parent: Layer, name: str, layer: nn.Module) -> Layer:
    """Like `parent`, and sharing all else with it."""
    changed = copy.copy(parent)
    changed._modules = parent._modules | {name: layer}
    return changed
