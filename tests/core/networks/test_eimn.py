"""EIMN against its paper and its authors' outputs."""

import numpy as np
import pytest

from enlarger.core.engine.engine import Engine
from enlarger.core.models import library, loading
from enlarger.core.networks import table
from support import by_torch, decibels, floats


@pytest.mark.parametrize(
    ("settings", "thousands"),
    [
        ({"scale": 2}, 981.7),
        ({"blocks": 14}, 880.9),
        ({}, 1002),
        ({"feed_forward": "plain"}, 896),
        ({"feed_forward": "sal"}, 937),
        ({"feed_forward": "sal+ca"}, 945),
        ({"feed_forward": "sal+sa"}, 953),
        ({"kernels": "3-3-5"}, 968),
        ({"kernels": "7-7-9"}, 1053),
    ],
)
def test_eimn_and_its_ablations_have_the_papers_parameter_counts(settings, thousands):
    count = sum(parameter.numel() for parameter in table.build("eimn", settings).module.parameters())
    assert count / 1000 == pytest.approx(thousands, abs=0.6)


@pytest.mark.usefixtures("released")
@pytest.mark.parametrize(("id", "scale"), [("eimn-a", 2), ("eimn-a", 3), ("eimn-a", 4), ("eimn", 2), ("eimn", 3)])
@pytest.mark.slow
def test_released_checkpoints_give_the_authors_output(data, id, scale):
    reference, card = np.load(data / "reference/eimn.npz"), library.find(id)
    network, pixels = loading.load(card, scale), floats(reference["input"])
    expected = reference[card.at(scale).file.removesuffix(".pth")]
    assert np.abs(by_torch(network, pixels) - expected).max() < 1e-4
    assert np.abs(Engine.on(network, "cpu", exact=True).enlarge(pixels) - expected.clip(0, 1)).max() < 1e-4
    assert decibels(Engine.on(network, "cpu").enlarge(pixels), expected.clip(0, 1)) > 85
