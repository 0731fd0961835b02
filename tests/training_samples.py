"""Recipes and helpers that the trainer's tests share."""

import torch

from enlarger.trainer import pictures
from enlarger.trainer.recipe import Data, Recipe
from support import floats

RECIPE = """
scale = 2
steps = 30
initialise = "nearest"
network = { blocks = 1 }
data = { patch = 16, batch = 2, vary = true, drawn = 1, degradation = "everyday" }
optimiser = { rate = 2e-3, muon_rate = 0.01, average = 0.9, schedule = "trapezoid" }
"""

PORTRAIT_RECIPE = Recipe(steps=1, scale=2, data=Data(patch=24, batch=300, faces=0.2))


def decode_and_split(portraits_folder, recipe=PORTRAIT_RECIPE):
    cache = portraits_folder.parent / "run/decoded"
    pictures.decode(portraits_folder, cache, recipe, lambda: None)
    return cache, *pictures.split(cache, 1)


def planes(pixels):
    return torch.from_numpy(floats(pixels))[None].permute(0, 3, 1, 2)
