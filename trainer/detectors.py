"""The training loop and command line that the inspection's small networks share."""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from enlarger.trainer import optimisers, pictures, speedups
from enlarger.trainer.recipe import Optimiser, Recipe

_FINE_TUNING_RATE = 0.3


@dataclass(frozen=True)
class Run:
    pictures: Path
    output: Path
    steps: int
    start: Path | None = None
    """Weights to continue from, at a lower learning rate."""
    seed: int = 0

    @classmethod
    def from_command_line(cls, description: str | None, steps: int) -> "Run":
        parser = argparse.ArgumentParser(description=description)
        parser.add_argument("pictures", type=Path)
        parser.add_argument("output", type=Path)
        parser.add_argument("--steps", type=int, default=steps)
        parser.add_argument("--start", type=Path, help="weights to continue from")
        parser.add_argument("--seed", type=int, default=0)
        speedups.keep_freed_memory()
        return cls(**vars(parser.parse_args()))


@contextmanager
def decoded(run: Run, recipe: Recipe) -> Iterator[tuple[Path, list[pictures.Decoded], list[pictures.Decoded]]]:
    """Yields a temporary folder of decoded pictures, those to train on, and those held out."""
    with tempfile.TemporaryDirectory() as scratch:
        cache = Path(scratch, "decoded")
        pictures.decode(run.pictures, cache, recipe, lambda: None)
        yield cache, *pictures.split(cache, recipe.data.validation)


def fit(network: nn.Module, run: Run, schedule: Optimiser, next_loss: Callable[[], Tensor]) -> None:
    """Trains the network and saves it."""
    if run.start:
        network.load_state_dict(load_file(run.start))
        rate, muon_rate = (_FINE_TUNING_RATE * each for each in (schedule.rate, schedule.muon_rate))
        schedule = replace(schedule, rate=rate, muon_rate=muon_rate)
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    both_optimisers = optimisers.build(network, schedule)
    for step in range(run.steps):
        next_loss().backward()
        for optimiser in both_optimisers:
            optimisers.set_rate(optimiser, schedule, step / run.steps)
            optimiser.step()
            optimiser.zero_grad()
    save_file({name: tensor.contiguous() for name, tensor in network.eval().state_dict().items()}, run.output)
