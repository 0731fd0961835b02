"""Tracing one forward pass of a torch module, to record it as ncnn layers.

Operations that depend on the pixels become ncnn layers. Operations that depend only on the picture's means or on the
steering amounts are cheap and may be ones that ncnn lacks, so they stay in torch. They are replayed for each pass, and
their results are fed to the graph as inputs.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from enlarger.core.backends.ncnn import operations
from enlarger.core.backends.ncnn.layers import Floats, Layer, LayerSettings
from enlarger.core.backends.ncnn.operations import Operand
from enlarger.core.networks import pooling
from enlarger.core.networks.descriptor import Descriptor

_SIDE = 8

Values = dict[Tensor, Tensor]
"""Maps each tensor of the traced pass to its counterpart in the pass being replayed."""


@dataclass(frozen=True)
class _Call:
    function: Callable[..., Any]
    arguments: Sequence[Any]
    keywords: Mapping[str, Any]
    result: Any


@dataclass
class ReplaySegment:
    """The torch calls that can be replayed once `value` (the amounts, or one mean) is known, up to the next mean."""

    value: Tensor
    calls: list[_Call] = field(default_factory=list)
    inputs: dict[str, Tensor] = field(default_factory=dict)

    def replay(self, value: Floats, values: Values) -> dict[str, Floats]:
        """Replay the calls, and return the graph inputs that they make. `values` carries results between segments."""
        values[self.value] = torch.tensor(value).reshape(self.value.shape)
        for call in self.calls:
            keywords = {name: _substituted(each, values) for name, each in call.keywords.items()}
            result = call.function(*_substituted(call.arguments, values), **keywords)
            values.update(zip(_tensors(call.result), _tensors(result), strict=True))
        return {blob: _without_batch(values.get(tensor, tensor)) for blob, tensor in self.inputs.items()}


@dataclass(frozen=True)
class Trace:
    layers: list[Layer]
    amounts_segment: ReplaySegment
    """The calls that depend only on the amounts."""
    segments_by_mean: dict[str, ReplaySegment]
    """The calls that follow each mean, keyed by the blob that holds the mean."""


def trace(network: Descriptor) -> Trace:
    picture, amounts = torch.zeros(1, 3, _SIDE, _SIDE), torch.zeros(1, 4)
    inputs = (picture, amounts) if network.steerable else (picture,)
    tracer = _Tracer(picture, amounts, pooled=network.pooled)
    with torch.no_grad(), pooling.pooled_by(tracer.pool), tracer:
        network.module(*inputs)
    return Trace(tracer.layers, tracer.amounts_segment, tracer.segments_by_mean)


class _Tracer(TorchFunctionMode):
    def __init__(self, picture: Tensor, amounts: Tensor, *, pooled: bool) -> None:
        super().__init__()
        self.layers = [Layer("Input", [], ["picture"])]
        self.amounts_segment = self._segment = ReplaySegment(amounts)
        self.segments_by_mean: dict[str, ReplaySegment] = {}
        self._pooled = pooled
        self._blobs = {picture: "picture"}
        """The blob's name for each tensor that depends on the pixels."""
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
            self._segment.calls.append(_Call(function, arguments, keywords, result))
            self._replayed.update(made)
        return result

    def pool(self, features: Tensor, side: int) -> Tensor:
        mean = torch.zeros(1, features.shape[1], side, side)
        if self._pooled:  # a network that is not `pooled` ignores the mean, so zeros will do
            self._segment = ReplaySegment(mean)
            self.segments_by_mean[operations.mean(self, features, side)] = self._segment
            self._replayed.add(mean)
        return mean

    def add(
        self, kind: str, inputs: Sequence[Operand], settings: LayerSettings, *weights: Tensor, outputs: int = 1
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
        self._segment.inputs[name] = operand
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
