"""EIMN with folded weights, in plain torch. Features are channels-last, so that a 1x1 is one matrix product."""

import copy

import torch
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.backends.eimn.folding import FoldedBlock
from enlarger.core.networks import eimn
from enlarger.core.networks.pooling import picture_mean


def linear(layer: nn.Conv2d, x: Tensor) -> Tensor:
    return functional.linear(x, layer.weight.flatten(1), layer.bias)


def _spatial(layer: nn.Conv2d, x: Tensor) -> Tensor:
    return layer(x.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)


class TorchBlock(FoldedBlock):
    def forward(self, x: Tensor) -> Tensor:
        context = self.context(linear(self.query, x))
        x = x + linear(self.out, functional.silu(linear(self.fusion, context)).mul_(linear(self.value, x)))
        return self.finish(x, self.feed_forward(x))

    def finish(self, x: Tensor, y: Tensor) -> Tensor:
        """Apply DFFM, the residual and the last LayerNorm. `y` is the feed-forward layer's output for `x`."""
        normalised = self.normalise(y)
        mean = picture_mean(normalised.permute(0, 3, 1, 2), training=False)
        return self.modulate(x, y, linear(self.dffm.local_reduce, normalised), self.gates(mean))

    def context(self, query: Tensor) -> Tensor:
        region = _spatial(self.region, functional.gelu(query))
        near, untouched, far = region.split([eimn.NEAR, eimn.UNTOUCHED, eimn.FAR], dim=-1)
        return torch.cat([_spatial(self.near, near), untouched, _spatial(self.far, far)], dim=-1)

    def feed_forward(self, x: Tensor) -> Tensor:
        return linear(self.project, self.hidden(x))

    def hidden(self, x: Tensor) -> Tensor:
        gate, value = _spatial(self.sal, linear(self.expand, x)).chunk(2, dim=-1)
        return functional.gelu(gate).mul_(value)

    def normalise(self, y: Tensor) -> Tensor:
        norm = self.dffm.norm
        return functional.layer_norm(y, norm.normalized_shape, norm.weight, norm.bias, norm.eps)

    def modulate(self, x: Tensor, y: Tensor, local: Tensor, gates: Tensor) -> Tensor:
        spatial = (functional.gelu(local) @ self.spatial_weights + gates[-1]).sigmoid()
        x = x.addcmul(y * gates[:-1], spatial[..., None])
        return functional.layer_norm(x, self.norm.normalized_shape, self.norm.weight, self.norm.bias, self.norm.eps)


class FoldedEIMN(nn.Module):
    """EIMN built from folded blocks. A batch must be one picture, or patches of one picture."""

    def __init__(self, network: eimn.EIMN, block: type[TorchBlock]) -> None:
        super().__init__()
        self.scale = network.settings.scale
        self.head, self.tail = copy.deepcopy(network.head), copy.deepcopy(network.tail)
        self.blocks = nn.Sequential(*map(block, network.blocks))

    def forward(self, picture: Tensor) -> Tensor:
        shallow = self.head(picture)
        deep = self.blocks(shallow.permute(0, 2, 3, 1).contiguous()).permute(0, 3, 1, 2)
        return functional.pixel_shuffle(self.tail(deep + shallow), self.scale)
