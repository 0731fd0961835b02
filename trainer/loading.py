"""Feeds a device with batches. A GPU learns from examples faster than a few cores can make them."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import torch
from torch import Tensor
from torch.utils.data import DataLoader

Batch = Sequence[Tensor]
_MAX_LOADERS = 8
_STEPS_BETWEEN_ECHOES = 30
"""This is longer than the optimisers' momentum lasts, so that an echo does more than repeat a recent step."""


def loaded(make: Callable[[int], Batch], numbers: range, device: torch.device) -> Iterator[Batch]:
    """The batch that `make` gives for each number, on the device. For a GPU, other processes make them."""
    on_cuda = device.type == "cuda"
    dataset: Any = numbers
    # On the CPU, use no loader processes: the network needs every core, and making a batch is cheap.
    workers = 0 if device.type == "cpu" else min(_MAX_LOADERS, torch.get_num_threads())
    for batch in DataLoader(dataset, batch_size=None, collate_fn=make, num_workers=workers, pin_memory=on_cuda):  # type: ignore[arg-type]
        # On MPS, a non-blocking copy can read its source after that has been freed.
        yield [part.to(device, non_blocking=on_cuda) for part in batch]


def echoed(batches: Iterable[Batch], echoes: int, mirrored: Callable[[Batch], Batch]) -> Iterator[Batch]:
    """Join each batch with `echoes` later ones, so that every example serves in that many more steps.

    This is data echoing (Choi et al., 2019). An example is mirrored each time that it comes back.
    """
    window: deque[Batch] = deque(maxlen=echoes * _STEPS_BETWEEN_ECHOES + 1)
    for batch in batches:
        window.append(batch)
        if len(window) == window.maxlen:
            chosen = islice(window, 0, None, _STEPS_BETWEEN_ECHOES)
            views = [mirrored(each) if number % 2 else each for number, each in enumerate(chosen)]
            yield [torch.cat(parts) for parts in zip(*views, strict=True)]
