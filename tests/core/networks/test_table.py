"""The tests that every architecture must pass."""

import numpy as np
import pytest

from enlarger.core.backends import devices, torch_backends
from enlarger.core.engine.engine import Engine
from enlarger.core.models import files
from enlarger.core.networks import table
from support import by_torch, floats, lively, photo

NETWORKS = [
    ("eimn", {"blocks": 2, "scale": 3}),
    ("eimn", {"blocks": 1, "kernels": "7-7-9", "gate": "relu", "feed_forward": "sal+ca"}),
    ("steered-eimn", {"blocks": 2, "scale": 2}),
    ("attention-unet", {"width": 8}),
    ("attention-unet", {"width": 8, "scale": 3, "eca": False, "cran": False}),
    ("srcnn", {"scale": 2}),
    ("rrdb", {"blocks": 1, "width": 8, "growth": 4}),
    ("rrdb", {"blocks": 1, "width": 8, "growth": 4, "scale": 2}),
    ("compact", {"width": 8, "depth": 3}),
]


def test_every_architecture_is_tested_here():
    assert {name for name, _ in NETWORKS} == set(table.ARCHITECTURES)


@pytest.mark.parametrize(("name", "settings"), NETWORKS)
class TestEveryArchitecture:
    @pytest.mark.parametrize("size", [(1, 1), (13, 7)])
    def test_enlarges_any_size_exactly(self, name, settings, size):
        network = lively(name, **settings)
        assert by_torch(network, floats(photo(*size))).shape == (size[1] * network.scale, size[0] * network.scale, 3)

    def test_tiles_without_seams(self, name, settings):
        network, pixels = lively(name, **settings), floats(photo(101, 88))
        tiled = Engine(network, [torch_backends.full(devices.CPU)], tile=37).enlarge(pixels)
        assert np.abs(tiled - by_torch(network, pixels).clip(0, 1)).max() < 0.5 / 255

    def test_survives_saving(self, name, settings, tmp_path):
        network, pixels = lively(name, **settings), floats(photo(9, 8))
        files.save(tmp_path / "model", network, files.Label(name="Mine"))
        loaded, label = files.read(tmp_path / "model")
        assert label.name == "Mine"
        np.testing.assert_array_equal(by_torch(loaded, pixels), by_torch(network, pixels))
