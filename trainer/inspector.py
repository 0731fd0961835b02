"""Trains the inspector's network, which measures damage. The pictures are those that Restore is trained on."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from enlarger.core.inspection import sample
from enlarger.core.inspection.network import DamageNetwork
from enlarger.trainer import detectors, inspector_examples, pictures, recipe
from enlarger.trainer.degradations import Degraded
from enlarger.trainer.inspector_examples import MOST_DEBLUR, SIDE
from enlarger.trainer.loading import Batch

STEPS = 24_000
_BATCH, _PATCHES = 4, 6
_SCHEDULE = recipe.Optimiser(rate=2e-3, muon_rate=0.008, schedule="trapezoid")
_ERROR_WEIGHTS = (1.5, 1, 1)


def _batch(examples: list[Degraded], patches: int, random: Generator) -> tuple[Tensor, Tensor]:
    """Some patches of each example, and its deblur, denoise and deblock."""
    chosen, truth = [], []
    for pixels, amounts in examples:
        turned = np.rot90(pixels, int(random.integers(4)))
        corners = random.integers(0, SIDE - sample.PATCH + 1, (2 * patches, 2))
        candidates = np.stack([turned[top : top + sample.PATCH, left : left + sample.PATCH] for top, left in corners])
        chosen.append(sample.most_telling(candidates, patches))
        truth.append([min(amounts.deblur, MOST_DEBLUR), amounts.denoise, amounts.deblock])
    return torch.from_numpy(np.stack(chosen)), torch.tensor(truth, dtype=torch.float32)


def _errors(network: nn.Module, patches: Tensor, truth: Tensor) -> Tensor:
    return (network(patches) - truth).abs().mean(0)


@dataclass(frozen=True)
class DamageLesson:
    """Damaging a picture costs more than learning from it, so each gives a second set of patches for its echoes."""

    cache: Path
    among: list[pictures.Decoded]
    data: recipe.Data

    def batch(self, random: Generator, count: int = _BATCH) -> Batch:
        examples = list(islice(self._examples(random), count))
        (first, truth), (second, _) = (_batch(examples, _PATCHES, random) for _ in range(2))
        return first, second, truth

    def mirrored(self, batch: Batch) -> Batch:
        first, second, truth = batch
        return second, first, truth

    def loss(self, network: nn.Module, batch: Batch) -> Tensor:
        patches, _, truth = batch
        return _errors(network, patches, truth) @ truth.new_tensor(_ERROR_WEIGHTS)

    def _examples(self, random: Generator) -> Iterator[Degraded]:
        chances = pictures.sampling_weights(self.among, self.data.faces / 2)
        previous = None
        while True:
            picture = self.among[random.choice(len(self.among), p=chances)]
            whole = np.load(self.cache / picture.original, mmap_mode="r")
            example = inspector_examples.example(whole, picture, self.data, random)
            if previous and picture.drawn == "text" and random.random() < 0.3:
                example = inspector_examples.with_inset(example, previous, random)
            yield (previous := example)


def train(run: detectors.Run) -> list[float]:
    """Returns the mean errors of the three amounts on held-out pictures."""
    torch.manual_seed(run.seed)
    network, restore = DamageNetwork(), recipe.load("restore-continued-x4")
    with detectors.decoded(run, restore) as (cache, *parts):
        training, held_out = (DamageLesson(cache, part, restore.data) for part in parts)
        *patches, truth = held_out.batch(np.random.default_rng(run.seed), min(400, run.steps))
        detectors.fit(network, training, run, _SCHEDULE)
    with torch.inference_mode():
        return _errors(network.eval().cpu(), torch.cat(patches, 1), truth).tolist()


if __name__ == "__main__":
    errors = train(detectors.Run.from_command_line(__doc__, STEPS))
    print("Errors in deblur, denoise and deblock:", *np.round(errors, 3))
