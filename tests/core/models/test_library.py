"""The catalogue, and the cards of added models."""

import json
import shutil
from dataclasses import asdict, replace

import numpy as np
import pytest

import enlarger
from enlarger.core import folders, storage
from enlarger.core.models import files, library, loading
from enlarger.core.models.cards import Card, Role, Weights
from ncnn_samples import compact_pair
from support import by_torch, decibels, floats, lively, photo, tiny_model

EMBEDDED = [(card.id, w.scale) for card in library.catalogue() for w in card.weights if not w.url]


@pytest.mark.parametrize(("id", "scale"), EMBEDDED)
def test_every_embedded_model_gives_back_the_picture_when_shrunk(id, scale):
    pixels = photo()
    enlarged = enlarger.upscale(pixels, model=id, scale=scale)
    assert decibels(enlarged.reshape(36, scale, 48, scale, 3).mean((1, 3)), pixels, 255) > 28


def test_embedded_weights_stay_under_fifteen_megabytes():
    assert sum(path.stat().st_size for path in library.EMBEDDED.glob("*.safetensors")) < 15e6


@pytest.mark.parametrize(
    ("make", "role"),
    [
        (lambda path: shutil.copy(library.locate(library.listed("eimn-mini").at(3)), path), Role.CLEAN),
        (lambda path: files.save(path, lively("steered-eimn", blocks=1), files.Label()), Role.RESTORER),
        (tiny_model, Role.REPAIR),
    ],
    ids=["published weights", "a steered network", "unknown weights"],
)
def test_a_file_gets_its_role_and_an_added_card_keeps_it(tmp_path, make, role):
    make(path := tmp_path / "mine.safetensors")
    assert library.find(str(path)).role is role
    assert library.find(library.add(path).id).role is role


def test_a_card_of_version_1_gets_a_role_and_controls(tmp_path):
    files.save(path := tmp_path / "mine.safetensors", lively("steered-eimn", blocks=1), files.Label())
    card = library.add(path)
    new_keys = ("role", "controls", "low_denoise_model")
    old = {key: value for key, value in asdict(card).items() if key not in new_keys} | {"version": 1, "gentler": ""}
    (folders.models() / f"{card.id}.card.json").write_text(json.dumps(old))
    assert library.find(card.id) == card


def test_denoise_interpolates_between_siblings(tmp_path, server, remote, monkeypatch):
    network = files.read(server[0] / "remote.safetensors")[0]
    network.module.tail.bias.add_(0.2)
    files.save(path := server[0] / "gentle.safetensors", network, files.Label())
    weights = Weights(4, path.name, path.stat().st_size, storage.sha256(path), url=f"{server[1]}/{path.name}")
    cards = (
        *library.catalogue(),
        replace(remote, controls=("denoise",), low_denoise_model="gentle"),
        replace(remote, id="gentle", weights=(weights,)),
    )
    monkeypatch.setattr(library, "catalogue", lambda: cards)

    def level(**options):
        return np.median(enlarger.upscale(photo(), model="remote", as_is=True, **options)[..., 0] - strong[..., 0])

    strong = enlarger.upscale(photo(), model="remote", as_is=True)
    assert level(denoise=1) == 0
    assert server[2] == ["/remote.safetensors"]
    assert [level(denoise=0.5), level(denoise=0)] == pytest.approx([25.5, 51], abs=1)


class TestKnownCopies:
    @pytest.fixture
    def pair(self, tmp_path, monkeypatch):
        """An ncnn pair in the user's folder, the network in it, and a card that lists the pair as a copy."""
        monkeypatch.setenv("ENLARGER_MODELS", str(tmp_path))
        path, network = compact_pair(tmp_path / "any name.param")
        (copy,) = files.card_of(path).weights
        weights = Weights(2, "published.pth", sha256="0" * 64, copies={copy.sha256: copy.bytes})
        return path, network, Card("published", "Published", "compact", (weights,))

    def test_a_copy_loads_in_place_of_the_published_file(self, pair):
        _, network, card = pair
        pixels = floats(photo())
        np.testing.assert_allclose(by_torch(loading.load(card, 2), pixels), by_torch(network, pixels), atol=1e-5)

    def test_a_file_that_only_has_a_copys_size_is_not_taken(self, pair):
        path, _, card = pair
        weights = path.with_suffix(".bin")
        weights.write_bytes(weights.read_bytes()[::-1])
        assert library.missing(card, 2) == list(card.weights)

    def test_half_a_pair_is_not_taken(self, pair):
        path, _, card = pair
        path.with_suffix(".bin").unlink()
        assert library.missing(card, 2) == list(card.weights)

    @pytest.mark.usefixtures("released")
    def test_upscayls_copy_serves_for_best(self):
        assert library.locate(library.find("best").at(4)).name == "upscayl-standard-4x.param"


def test_real_esrgans_own_file_is_not_taken_for_best(best):
    assert library.find(best.at(4).file).role is Role.REPAIR


def test_best_cannot_be_exported(cli, tmp_path):
    assert "Choose restore or realesrgan" in cli("models", "export", "best", "-o", tmp_path / "best.onnx")[2]
