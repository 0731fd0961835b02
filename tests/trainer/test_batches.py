"""Training batches."""

import numpy as np

from enlarger.trainer.batches import TrainingBatches
from training_samples import PORTRAIT_RECIPE, decode_and_split


def test_portraits_stay_upright(portraits_folder):
    cache, training, _ = decode_and_split(portraits_folder)
    originals = TrainingBatches(cache, training, PORTRAIT_RECIPE)[0].original.numpy()
    portraits = originals[originals[:, 0, 0, 1] < 64]
    assert np.mean(portraits[:, 8, 24, 0] > portraits[:, 40, 24, 0]) > 0.9


def test_a_steered_network_is_sometimes_told_of_damage_that_is_not_there(portraits_folder):
    cache, training, _ = decode_and_split(portraits_folder)
    told = TrainingBatches(cache, training, PORTRAIT_RECIPE, steered=True)[0].amounts[:, :3].numpy()
    assert 0.02 < np.mean(told > 0.3) < 0.15
