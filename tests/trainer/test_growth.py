"""Adding blocks and steering to a trained network."""

from dataclasses import astuple

import numpy as np
import torch

from enlarger.core.amounts import Amounts
from enlarger.core.models import library, loading
from enlarger.trainer import growth
from support import by_torch, decibels, floats, photo
from training_samples import planes


def test_folded_amounts_give_an_ordinary_eimn_with_the_same_result(steered):
    results = []
    for amounts in (Amounts(0.9, 0.1, 0.4, 1), Amounts(0, 0.7, 0, 0)):
        folded = steered.steered(amounts)
        assert folded.architecture == "eimn"
        assert not folded.steerable
        results.append(folded.module(planes(photo())))
        told = steered.module(planes(photo()), torch.tensor([astuple(amounts)], dtype=torch.float32))
        torch.testing.assert_close(results[-1], told, atol=1e-4, rtol=0)
    assert (results[0] - results[1]).abs().mean() > 0.005


def test_a_steered_network_sees_nothing_beyond_its_reach(steered):
    picture = floats(photo(160, 40))
    changed = picture.copy()
    changed[:, 100:] = (0, 1, 0)
    network = steered.steered(Amounts())
    np.testing.assert_allclose(by_torch(network, picture)[:, :60], by_torch(network, changed)[:, :60], atol=1e-5)


def test_a_grown_network_starts_close_to_its_parent():
    parent = loading.load(library.find("eimn-mini"), 4)
    grown = growth.with_steering(growth.deepened(parent, 2))
    assert len(grown.module.blocks) == len(parent.module.blocks) + 2
    assert decibels(by_torch(grown.steered(Amounts()), floats(photo())), by_torch(parent, floats(photo()))) > 35
