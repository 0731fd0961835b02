"""Watching one pass of a torch module, and writing down what it does.

What depends on the pixels becomes ncnn's layers. What depends only on the picture's means or on the amounts is small
and can be anything, so it stays in torch: those calls are replayed for each pass, and their results fed to the graph.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from enlarger.core.backends.ncnn import operations
from enlarger.core.backends.ncnn.layers import Floats, Layer, Settings
from enlarger.core.backends.ncnn.operations import Operand
from enlarger.core.networks import pooling
from enlarger.core.networks.descriptor import Descriptor

_SIDE = 8

Values = dict[Tensor, Tensor]
"""For a tensor of the watched pass, what stands in its place in another."""


@dataclass(frozen=True)
class _Call:
    function: Callable[..., Any]
    arguments: Sequence[Any]
    keywords: Mapping[str, Any]
    result: Any


@dataclass
class ReplaySegment:
    """The calls to replay once `value` is known, which is the amounts or one mean, up to the next mean."""

    value: Tensor
    calls: list[_Call] = field(default_factory=list)
    inputs: dict[str, Tensor] = field(default_factory=dict)

    def replay(self, value: Floats, values: Values) -> dict[str, Floats]:
        """The graph's inputs that follow from `value`. `values` carries what earlier stretches worked out."""
        values[self.value] = torch.tensor(value).reshape(self.value.shape)
        for call in self.calls:
            keywords = {name: _substituted(each, values) for name, each in call.keywords.items()}
            result = call.function(*_substituted(call.arguments, values), **keywords)
            values.update(zip(_tensors(call.result), _tensors(result), strict=True))
        return {blob: _without_batch(values.get(tensor, tensor)) for blob, tensor in self.inputs.items()}


@dataclass(frozen=True)
class Trace:
    layers: list[Layer]
    opening: ReplaySegment
    """It follows from the amounts."""
    after_means: dict[str, ReplaySegment]
    """By the blob that holds the mean."""


def trace(network: Descriptor) -> Trace:
    picture, amounts = torch.zeros(1, 3, _SIDE, _SIDE), torch.zeros(1, 4)
    inputs = (picture, amounts) if network.steerable else (picture,)
    tracer = _Tracer(picture, amounts, pooled=network.pooled)
    with torch.no_grad(), pooling.pooled_by(tracer.pool), tracer:
        network.module(*inputs)
    return Trace(tracer.layers, tracer.opening, tracer.after_means)


class _Tracer(TorchFunctionMode):
    def __init__(self, picture: Tensor, amounts: Tensor, *, pooled: bool) -> None:
        super().__init__()
        self.layers = [Layer("Input", [], ["picture"])]
        self.opening = self._stretch = ReplaySegment(amounts)
        self.after_means: dict[str, ReplaySegment] = {}
        self._pooled = pooled
        self._blobs = {picture: "picture"}
        """The tensors that depend on the pixels."""
        self._replayed = {amounts}
        """The tensors that depend only on the means or the amounts."""

    def __torch_function__(
        self, function: Any, _: Any, arguments: Sequence[Any] = (), keywords: Mapping[str, Any] | None = None
    ) -> Any:
        keywords = keywords or {}
        result = function(*arguments, **keywords)
        read = list(_tensors([arguments, list(keywords.values())]))
        made = [tensor for tensor in _tensors(result) if not any(tensor is each for each in read)]
        if made and any(tensor in self._blobs for tensor in read):
            if function not in operations.OPERATIONS:
                raise NotImplementedError(f"ncnn has no layer for {function.__name__}")
            self._blobs.update(zip(made, operations.OPERATIONS[function](self, *arguments, **keywords), strict=True))
        elif made and any(tensor in self._replayed for tensor in read):
            self._stretch.calls.append(_Call(function, arguments, keywords, result))
            self._replayed.update(made)
        return result

    def pool(self, features: Tensor, side: int) -> Tensor:
        mean = torch.zeros(1, features.shape[1], side, side)
        if self._pooled:  # otherwise the network makes nothing of it
            self._stretch = ReplaySegment(mean)
            self.after_means[operations.mean(self, features, side)] = self._stretch
            self._replayed.add(mean)
        return mean

    def add(
        self, kind: str, inputs: Sequence[Operand], settings: Settings, *weights: Tensor, outputs: int = 1
    ) -> list[str]:
        read = [self.blob(operand) for operand in inputs]
        made = [f"{len(self.layers)}.{number}" for number in range(outputs)]
        layer = Layer.of(kind, read, made, settings)
        layer.weights = [each.detach().numpy() for each in weights]
        self.layers.append(layer)
        return made.copy()

    def blob(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        if operand in self._blobs:
            return self._blobs[operand]
        (name,) = self.add("Input", [], {})
        self._stretch.inputs[name] = operand
        return name

    def is_constant(self, tensor: Tensor) -> bool:
        return tensor not in self._blobs and tensor not in self._replayed


def _without_batch(tensor: Tensor) -> Floats:
    array = tensor.detach().numpy()
    return array[0] if array.ndim == 4 and len(array) == 1 else array


def _tensors(nested: Any) -> Iterator[Tensor]:
    if isinstance(nested, Tensor):
        yield nested
    elif isinstance(nested, list | tuple):
        for each in nested:
            yield from _tensors(each)


def _substituted(nested: Any, values: Values) -> Any:
    if isinstance(nested, Tensor):
        return values.get(nested, nested)
    if isinstance(nested, list | tuple):
        return type(nested)(_substituted(each, values) for each in nested)
    return nested
