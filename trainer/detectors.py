"""The training loop and command line that the inspection's small networks share."""

import argparse
import math
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np
import torch
from numpy.random import Generator
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from enlarger.core.backends import devices
from enlarger.trainer import loading, optimisers, pictures, speedups
from enlarger.trainer.loading import Batch
from enlarger.trainer.recipe import Optimiser, Recipe

_SCHEDULE = Optimiser(rate=3e-3, muon_rate=0.015, schedule="trapezoid")
_FINE_TUNING_RATE = 0.5
_ROUND = 500
"""The steps between saves. Loader processes start anew for each round, and so learn of the latest mistakes."""


@dataclass(frozen=True)
class Run:
    pictures: Path
    output: Path
    steps: int
    minutes: float = math.inf
    start: Path | None = None
    """Weights to continue from, at a lower learning rate."""
    seed: int = 0
    echoes: int = 0
    device: str = "cpu"

    @classmethod
    def from_command_line(cls, description: str | None, steps: int) -> "Run":
        parser = argparse.ArgumentParser(description=description)
        parser.add_argument("pictures", type=Path)
        parser.add_argument("output", type=Path)
        parser.add_argument("--steps", type=int, default=steps)
        parser.add_argument("--minutes", type=float, default=math.inf, help="a time limit")
        parser.add_argument("--start", type=Path, help="weights to continue from")
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--echoes", type=int, default=3, help="how many more steps each example serves in")
        parser.add_argument("--device", type=lambda id: devices.choose(id).name, default="auto")
        speedups.keep_freed_memory()
        cv2.setNumThreads(0)  # OpenCV's thread pool does not survive the fork that starts a data loader
        return cls(**vars(parser.parse_args()))


class Lesson(Protocol):
    """What one network is to learn."""

    def batch(self, random: Generator) -> Batch: ...

    def mirrored(self, batch: Batch) -> Batch: ...

    def loss(self, network: nn.Module, batch: Batch) -> Tensor: ...


@contextmanager
def decoded(run: Run, recipe: Recipe) -> Iterator[tuple[Path, list[pictures.Decoded], list[pictures.Decoded]]]:
    """Yields a temporary folder of decoded pictures, those to train on, and those held out."""
    with tempfile.TemporaryDirectory() as scratch:
        cache = Path(scratch, "decoded")
        pictures.decode(run.pictures, cache, recipe, lambda: None)
        yield cache, *pictures.split(cache, recipe.data.validation)


def fit(
    network: nn.Module,
    lesson: Lesson,
    run: Run,
    schedule: Optimiser = _SCHEDULE,
    before_round: Callable[[Generator], None] = lambda random: None,
) -> None:
    """Trains the network and saves it."""
    device = torch.device(run.device)
    if run.start:
        network.load_state_dict(load_file(run.start))
        rate, muon_rate = (_FINE_TUNING_RATE * each for each in (schedule.rate, schedule.muon_rate))
        schedule = replace(schedule, rate=rate, muon_rate=muon_rate)
    speedups.lay_out(network, device)
    both_optimisers = optimisers.build(network, schedule)

    def save() -> None:
        save_file({name: tensor.contiguous() for name, tensor in network.state_dict().items()}, run.output)

    def batches() -> Iterator[Batch]:
        for first in count(0, _ROUND):
            before_round(np.random.default_rng([run.seed, first, 1]))
            yield from loading.loaded(partial(_batch, lesson, run.seed), range(first, first + _ROUND), device)
            save()

    started = time.monotonic()
    for step, batch in enumerate(loading.echoed(batches(), run.echoes, lesson.mirrored)):
        fraction = max(step / run.steps, (time.monotonic() - started) / 60 / run.minutes)
        if fraction >= 1:
            break
        loss = lesson.loss(network.train(), batch)
        loss.backward()
        for optimiser in both_optimisers:
            optimisers.set_rate(optimiser, schedule, fraction)
            optimiser.step()
            optimiser.zero_grad()
        if step % _ROUND == 0:
            print(f"Step {step}, {fraction:.0%}: loss {loss.item():.3f}", flush=True)
    save()


def _batch(lesson: Lesson, seed: int, number: int) -> Batch:
    return lesson.batch(np.random.default_rng([seed, number]))
