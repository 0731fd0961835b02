"""Averages over a whole picture that stay the same when the picture is cut into tiles.

A layer that averages its whole input would see different values in each tile, and the tiles would show. So every
such layer calls `picture_mean`, and the engine first measures those means, then pins them.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

import torch
from torch import Tensor

Pool = Callable[[Tensor, int], Tensor]


def _average(features: Tensor, side: int) -> Tensor:
    if side == 1:
        return features.mean((2, 3), keepdim=True)

    # Adaptive pooling, spelt out: torch's own cannot be exported for any size, and MPS lacks it for most.
    def shares(length: int) -> Tensor:
        places = torch.arange(length, device=features.device)
        cells = torch.arange(side, device=features.device)[:, None]
        inside = ((places + 1) * side > cells * length) & (places * side < (cells + 1) * length)
        return (inside / inside.sum(1, keepdim=True)).to(features.dtype)

    return shares(features.shape[2]) @ features @ shares(features.shape[3]).T


# A context variable, not module state: a preview may run the same network in the middle of a batch's tile.
_pool: ContextVar[Pool] = ContextVar("pool", default=_average)


def picture_mean(features: Tensor, *, training: bool, side: int = 1) -> Tensor:
    """Pool the picture's features down to `side` by `side` cells."""
    return _average(features, side) if training else _pool.get()(features, side)


@contextmanager
def pooled_by(pool: Pool) -> Iterator[None]:
    token = _pool.set(pool)
    try:
        yield
    finally:
        _pool.reset(token)


@contextmanager
def pinned(means: Sequence[Tensor] | None) -> Iterator[None]:
    """For one forward pass, use these means in order. With None, each picture gets its own."""
    remaining = iter(means or ())
    with pooled_by(_average if means is None else lambda features, side: next(remaining)):
        yield


@contextmanager
def measuring(columns: int, rim: float) -> Iterator[list[Tensor]]:
    """For one forward pass, treat the batch as a grid of patches from one picture, and collect its means.

    `rim` is the share of a patch's side that is left out at each edge, where padding distorts the features.
    """
    means: list[Tensor] = []

    def pool(features: Tensor, side: int) -> Tensor:
        height, width = features.shape[-2:]
        margin = int(rim * height)
        cores = features[..., margin : height - margin, margin : width - margin]
        mosaic = cores.unflatten(0, (-1, columns)).permute(2, 0, 3, 1, 4).flatten(3, 4).flatten(1, 2)
        means.append(_average(mosaic[None].float(), side).to(features.dtype))
        return means[-1]

    with pooled_by(pool):
        yield means
