"""Coordinates the processes that `torchrun` starts for distributed training. A single process is rank 0 of 1."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

import torch
from torch import distributed, nn

from enlarger.core.backends import devices


@dataclass(frozen=True)
class Ranks:
    device: torch.device
    rank: int = 0
    local_rank: int = 0
    count: int = 1

    def barrier(self) -> None:
        if self.count > 1:
            distributed.barrier()

    def max_across_ranks(self, *values: float) -> list[float]:
        """The maximum of each value over all ranks, so that they decide alike though their clocks and losses differ."""
        if self.count == 1:
            return list(values)
        shared = torch.tensor(values, dtype=torch.float64, device=self.device)
        distributed.all_reduce(shared, distributed.ReduceOp.MAX)
        return shared.tolist()

    def synchronised(self, module: nn.Module) -> nn.Module:
        return nn.parallel.DistributedDataParallel(module) if self.count > 1 else module


@contextmanager
def joined(device: str) -> Iterator[Ranks]:
    kind = devices.choose(device).name
    if "WORLD_SIZE" not in os.environ:
        yield Ranks(torch.device(kind))
        return
    local_rank = int(os.environ["LOCAL_RANK"])
    if kind == "cuda":
        torch.cuda.set_device(local_rank)
    # The timeout is long because the other ranks wait while one decodes the whole data set.
    distributed.init_process_group("nccl" if kind == "cuda" else "gloo", timeout=timedelta(hours=3))
    try:
        yield Ranks(torch.device(kind), distributed.get_rank(), local_rank, distributed.get_world_size())
    finally:
        distributed.destroy_process_group()
