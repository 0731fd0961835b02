import numpy as np
import pytest
import torch

from enlarger.core.backends import devices, torch_backends
from enlarger.core.engine.engine import Engine
from enlarger.core.models import files, library, loading
from enlarger.core.networks import attention_unet, gradients, pooling, resampling, table
from support import by_torch, decibels, floats, lively, photo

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
        assert np.array_equal(by_torch(loaded, pixels), by_torch(network, pixels))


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
def test_released_checkpoints_give_the_authors_output(data, id, scale):
    reference, card = np.load(data / "reference/eimn.npz"), library.find(id)
    network, pixels = loading.load(card, scale), floats(reference["input"])
    expected = reference[card.at(scale).file.removesuffix(".pth")]
    assert np.abs(by_torch(network, pixels) - expected).max() < 1e-4
    assert np.abs(Engine.on(network, "cpu", exact=True).enlarge(pixels) - expected.clip(0, 1)).max() < 1e-4
    assert decibels(Engine.on(network, "cpu").enlarge(pixels), expected.clip(0, 1)) > 85


@pytest.mark.parametrize(("channels", "kernel"), [(32, 3), (64, 3), (128, 5), (512, 5)])
def test_eca_kernel_grows_with_the_channels(channels, kernel):
    assert attention_unet.ECA(channels).across_channels.kernel_size == (kernel,)


def test_crac_gives_each_picture_of_a_batch_its_own_kernel():
    torch.manual_seed(0)
    layer, batch = attention_unet.CRAC(16), torch.randn(3, 16, 6, 6) * 5
    assert torch.allclose(layer(batch), torch.cat([layer(picture[None]) for picture in batch]), atol=1e-4)


@pytest.mark.parametrize("size", [(1, 2), (7, 9), (20, 13)])
def test_pooling_to_cells_is_torchs_adaptive_pooling(size):
    features = torch.rand(2, 4, *size)
    expected = torch.nn.functional.adaptive_avg_pool2d(features, 3)
    assert torch.allclose(pooling.picture_mean(features, training=True, side=3), expected, atol=1e-6)


def test_bicubic_keeps_a_ramp_straight_and_centred():
    ramp = np.broadcast_to(np.arange(20, dtype=np.float32)[None, :, None], (4, 20, 3)).copy()
    enlarged = by_torch(resampling.build("bicubic", 4), ramp)[0, 8:-8, 0]
    assert enlarged == pytest.approx((np.arange(8, 72) + 0.5) / 4 - 0.5, abs=1e-4)


@pytest.mark.parametrize("architecture", ["eimn", "attention-unet", "srcnn"])
def test_faster_gradients_are_the_same_gradients(architecture):
    picture = torch.rand(2, 3, 16, 20, dtype=torch.float64, generator=torch.Generator().manual_seed(0))
    settings = {"eimn": {"blocks": 1}, "attention-unet": {"width": 16}, "srcnn": {}}[architecture]
    plain, faster = (lively(architecture, **settings).module.double().train().requires_grad_() for _ in range(2))
    gradients.speed_up(faster)
    for module in (plain, faster):
        module(picture).square().sum().backward()
    for expected, found in zip(plain.parameters(), faster.parameters(), strict=True):
        torch.testing.assert_close(found.grad, expected.grad)
