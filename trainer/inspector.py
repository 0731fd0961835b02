"""Trains the inspector's network, which measures damage. The pictures are those that Restore is trained on."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from enlarger.core.inspection import sample
from enlarger.core.inspection.network import DamageNetwork
from enlarger.trainer import detectors, inspector_examples, pictures, recipe
from enlarger.trainer.degradations import Degraded
from enlarger.trainer.inspector_examples import MOST_DEBLUR, SIDE

STEPS = 24_000
_PICTURES_A_STEP, _PATCHES = 14, 6
_POOL, _NEW_A_STEP = 3000, 4
"""Damaging a picture costs more than learning from it, so each is seen a few times, in other patches."""
_SCHEDULE = recipe.Optimiser(rate=2e-3, muon_rate=0.008, schedule="trapezoid")
_ERROR_WEIGHTS = (1.5, 1, 1)


def _examples(cache: Path, among: list[pictures.Decoded], data: recipe.Data, random: Generator) -> Iterator[Degraded]:
    chances = pictures.sampling_weights(among, data.faces / 2)
    previous = None
    while True:
        picture = among[random.choice(len(among), p=chances)]
        example = inspector_examples.example(np.load(cache / picture.original, mmap_mode="r"), picture, data, random)
        if previous and picture.drawn == "text" and random.random() < 0.3:
            example = inspector_examples.with_inset(example, previous, random)
        yield (previous := example)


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


def _errors(network: DamageNetwork, patches: Tensor, truth: Tensor) -> Tensor:
    return (network(patches) - truth).abs().mean(0)


def train(run: detectors.Run) -> list[float]:
    """Returns the mean errors of the three amounts on held-out pictures."""
    torch.manual_seed(run.seed)
    random, network = np.random.default_rng(run.seed), DamageNetwork()
    restore = recipe.load("restore-continued-x4")
    with detectors.decoded(run, restore) as (cache, *parts):
        training, held_out = (_examples(cache, part, restore.data, random) for part in parts)
        validation = _batch(list(islice(held_out, min(400, run.steps))), 2 * _PATCHES, random)
        pool = deque(islice(training, _PICTURES_A_STEP), _POOL)

        def next_loss() -> Tensor:
            pool.extend(islice(training, _NEW_A_STEP))
            batch = _batch([pool[at] for at in random.choice(len(pool), _PICTURES_A_STEP)], _PATCHES, random)
            return _errors(network, *batch) @ torch.tensor(_ERROR_WEIGHTS)

        detectors.fit(network, run, _SCHEDULE, next_loss)
    with torch.inference_mode():
        return _errors(network, *validation).tolist()


if __name__ == "__main__":
    errors = train(detectors.Run.from_command_line(__doc__, STEPS))
    print("Errors in deblur, denoise and deblock:", *np.round(errors, 3))
