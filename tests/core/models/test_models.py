import hashlib
import json
import pickle
import re
import shutil
import sys
from dataclasses import asdict, replace
from importlib.util import find_spec
from itertools import product
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch

import enlarger
from enlarger.core import folders, storage
from enlarger.core.errors import EnlargerError, UsageError
from enlarger.core.models import download, files, library, loading, passes
from enlarger.core.models.cards import Role, Weights
from enlarger.core.networks import compact
from support import by_torch, decibels, floats, json_lines, lively, opened, photo, save, tiny_model, tree

EMBEDDED = [(card.id, w.scale) for card in library.catalogue() for w in card.weights if not w.url]


@pytest.mark.parametrize(("id", "scale"), EMBEDDED)
def test_every_embedded_model_gives_back_the_picture_when_shrunk(id, scale):
    pixels = photo()
    enlarged = enlarger.upscale(pixels, model=id, scale=scale)
    assert decibels(enlarged.reshape(36, scale, 48, scale, 3).mean((1, 3)), pixels, 255) > 28


def test_embedded_weights_stay_under_fifteen_megabytes():
    assert sum(path.stat().st_size for path in library.EMBEDDED.glob("*.safetensors")) < 15e6


def test_every_download_is_checked_and_sized():
    for weights in (weights for card in library.catalogue() for weights in card.weights if weights.url):
        assert weights.url.startswith("https://")
        assert len(weights.checksum) in (40, 64)
        assert weights.bytes


class TestDownloads:
    def test_naming_a_model_downloads_it_once(self, remote, server, cli, tmp_path):
        for name in ("a.png", "b.png"):
            assert cli("upscale", save(tmp_path / name), "--model", "remote")[0] == 0
        assert server[2] == ["/remote.safetensors"]
        assert cli("models", "remove", "remote")[0] == 0
        assert tree(folders.models()) == []

    @pytest.mark.parametrize(("spoil", "cause"), [(Path.unlink, "HTTP 404"), (lambda p: p.write_text("x"), "checksum")])
    def test_a_failure_leaves_nothing_and_says_what_to_do(self, remote, server, cli, spoil, cause):
        spoil(server[0] / "remote.safetensors")
        status, _, error = cli("models", "download", "remote")
        assert status == 1
        assert cause in error
        assert str(folders.models() / "remote.safetensors") in error
        assert tree(folders.models()) == []

    def test_eimn_x4_is_checked_by_its_git_id_and_suggests_eimn_a(self, server):
        weights = replace(library.find("eimn").at(4), url=f"{server[1]}/weights")
        (server[0] / "weights").write_bytes(b"hello")
        with pytest.raises(EnlargerError, match="eimn-a"):
            download.fetch(weights)
        assert (
            download.fetch(replace(weights, git_blob=hashlib.sha1(b"blob 5\0hello").hexdigest())).read_bytes()
            == b"hello"
        )

    def test_an_impostor_under_a_published_name_is_refused(self, tmp_path, monkeypatch):
        tiny_model(tmp_path / "EIMN_A_x2.pth")
        monkeypatch.setenv("ENLARGER_MODELS", str(tmp_path))
        with pytest.raises(EnlargerError, match="does not match the checksum"):
            loading.load(library.find("eimn-a"), 2)


class Touch:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


class TestFiles:
    @pytest.mark.parametrize("dump", [torch.save, lambda value, path: path.write_bytes(pickle.dumps(value))])
    def test_a_pickle_never_runs(self, tmp_path, dump):
        dump({"params": Touch(tmp_path / "ran")}, tmp_path / "model.pth")
        with pytest.raises(UsageError, match=r"model\.pth"):
            files.read(tmp_path / "model.pth")
        assert not (tmp_path / "ran").exists()

    @pytest.mark.filterwarnings("ignore")
    def test_torchscript_is_refused(self, tmp_path):
        torch.jit.trace(torch.nn.Conv2d(3, 3, 1), torch.zeros(1, 3, 2, 2)).save(tmp_path / "model.pth")
        with pytest.raises(UsageError, match=r"model\.pth"):
            files.read(tmp_path / "model.pth")

    @pytest.mark.parametrize("length", [0, 5, 3000])
    def test_a_cut_file_is_named(self, tmp_path, cli, length):
        path = tiny_model(tmp_path / "cut.safetensors")
        path.write_bytes(path.read_bytes()[:length])
        status, _, error = cli("upscale", save(tmp_path / "a.png"), "--model", path)
        assert status == 2
        assert re.search("cut.safetensors is (cut short|damaged)", error)

    def test_the_scale_comes_from_the_weights_not_the_name(self, tmp_path):
        torch.save(
            {"params_ema": lively("compact", scale=2, width=4, depth=1).module.state_dict()}, tmp_path / "4x.pth"
        )
        output = enlarger.upscale(save(tmp_path / "a.png"), model=tmp_path / "4x.pth")
        assert (output.name, opened(output).size) == ("a_2x.png", (96, 72))

    def test_a_later_format_is_refused(self, tmp_path):
        safetensors.torch.save_file({}, tmp_path / "new", {"enlarger": json.dumps({"version": 99})})
        with pytest.raises(UsageError, match="format version 99"):
            files.read(tmp_path / "new")

    def test_a_small_file_cannot_ask_for_a_boundless_network(self, tmp_path):
        header = {"version": 1, "architecture": "rrdb", "settings": {"blocks": 65, "width": 4, "growth": 4}}
        safetensors.torch.save_file({}, tmp_path / "deep", {"enlarger": json.dumps(header)})
        with pytest.raises(UsageError, match=r"'network\.blocks' must be from 1 to 64"):
            files.read(tmp_path / "deep")
        two_layers = {"body.0.weight": torch.zeros(4, 3, 3, 3), "body.99999999.bias": torch.zeros(48)}
        assert compact.recognise(two_layers) is None

    @pytest.mark.parametrize(
        "text", ["{", "[]", "null", '{"version": 1, "id": "a", "name": "A", "architecture": "eimn", "weights": []}']
    )
    def test_a_damaged_card_is_named_and_other_models_still_work(self, tmp_path, cli, text):
        folders.models().mkdir(parents=True)
        (folders.models() / "a.card.json").write_text(text)
        status, _, error = cli("models", "add", tiny_model(tmp_path / "m.safetensors"))
        assert (status, "a.card.json was passed over" in error) == (0, True)
        assert [card.id for card in library.added()] == ["m"]

    def test_an_unknown_architecture_says_what_to_install(self, tmp_path, monkeypatch):
        monkeypatch.setitem(sys.modules, "spandrel", None)
        torch.save({"conv_first.weight": torch.zeros(3)}, tmp_path / "other.pth")
        with pytest.raises(UsageError, match=r"\[community\]"):
            files.read(tmp_path / "other.pth")

    def test_an_added_model_is_a_copy_and_its_name_stays_text(self, tmp_path, cli):
        path = tiny_model(tmp_path / "m.safetensors", name="../[bold]Mine\x1b[2J")
        (card,) = json_lines(cli("models", "add", path, "--json")[1])
        path.unlink()
        assert card["id"] == "bold-mine-2j"
        assert enlarger.upscale(photo(), model=card["id"]).shape == (72, 96, 3)
        assert cli("models", "remove", card["id"])[1] == "Removed ../[bold]Mine\\x1b[2J.\n"
        assert cli("models", "remove", "eimn-mini")[0] == 2

    def test_an_added_model_whose_file_was_deleted_can_be_added_again(self, tmp_path):
        path = tiny_model(tmp_path / "m.safetensors")
        card = library.add(path)
        library.locate(card.weights[0]).unlink()
        with pytest.raises(EnlargerError, match="is missing"):
            enlarger.upscale(photo(), model=card.id)
        assert library.add(path) == card
        assert enlarger.upscale(photo(), model=card.id).shape == (72, 96, 3)


@pytest.mark.parametrize(
    ("name", "least"),
    [
        ("realesr-general-x4v3.from-ncnn.pth", 26.5),
        pytest.param(
            "team34_craft.pth",
            32.3,
            marks=pytest.mark.skipif(not find_spec("spandrel"), reason="needs the community extra"),
        ),
    ],
)
def test_community_models_upscale_evaluate_and_explain(data, cli, tmp_path, name, least):
    model, source = data / "weights" / name, save(tmp_path / "a.png", photo(37, 21))
    assert opened(enlarger.upscale(source, model=model, tile=20)).size == (148, 84)
    assert (
        least
        < json.loads(cli("evaluate", data / "benchmarks/Set5/HR", "--model", model, "--as-is", "--json")[1])["psnr"]
        < least + 0.2
    )
    assert 0 < json.loads(cli("lam", source, "--model", model, "--at", "18,10", "--json")[1])["diffusion_index"] < 100


@pytest.mark.parametrize("id", ["eimn-mini", "attention-unet"])
def test_onnx_export_matches_torch_at_another_size(id, cli, tmp_path):
    onnxruntime = pytest.importorskip("onnxruntime")
    assert cli("models", "export", id, "-o", tmp_path / "m.onnx")[0] == 0
    pixels = floats(photo(50, 30))
    (output,) = onnxruntime.InferenceSession(tmp_path / "m.onnx").run(None, {"input": pixels.transpose(2, 0, 1)[None]})
    assert np.abs(output[0].transpose(1, 2, 0) - by_torch(loading.load(library.find(id), 4), pixels)).max() < 1e-3
    assert cli("models", "export", id, "-o", tmp_path / "m.onnx")[0] == 1


@pytest.mark.parametrize(
    ("factor", "scales", "expected"),
    [
        (4, [2, 3, 4], (4,)),
        (3, [2, 4], (4,)),
        (1.5, [2, 4], (2,)),
        (5, [2, 3, 4], (2, 3)),
        (16, [4], (4, 4)),
        (0.5, [2], ()),
        (1, [1], (1,)),
        (2, [1], None),
    ],
)
def test_passes_cover_the_factor(factor, scales, expected):
    assert passes.reaching(factor, scales) == expected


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
        replace(remote, controls=("denoise",), low_denoise_model="gentle"),
        replace(remote, id="gentle", weights=(weights,)),
    )
    monkeypatch.setattr(library, "catalogue", lambda: cards)

    def level(**options):
        return np.median(enlarger.upscale(photo(), model="remote", as_is=True, **options)[..., 0] - strong[..., 0])

    strong = enlarger.upscale(photo(), model="remote", as_is=True)
    assert (level(denoise=1), server[2]) == (0, ["/remote.safetensors"])
    assert [level(denoise=0.5), level(denoise=0)] == pytest.approx([25.5, 51], abs=1)


def test_download_recommended_gets_all_that_can_be_had(cli, server, remote, monkeypatch):
    gone = replace(remote.weights[0], file="gone.pth", url=f"{server[1]}/gone.pth")
    cards = replace(remote, id="gone", weights=(gone,), recommended=True), replace(remote, recommended=True)
    monkeypatch.setattr(library, "catalogue", lambda: (*cards, replace(remote, id="other")))
    status, output, error = cli("models", "download", "recommended", "--json")
    assert (status, "gone.pth" in error) == (1, True)
    assert {card["id"]: card["present"] for card in json.loads(output)} == {"gone": [], "remote": [4]}


@pytest.mark.parametrize(
    "names",
    [
        ("conv_first", "body.{}.rdb{}.conv{}", "conv_body", "conv_up1", "conv_up2", "conv_hr", "conv_last"),
        ("conv_first", "RRDB_trunk.{}.RDB{}.conv{}", "trunk_conv", "upconv1", "upconv2", "HRconv", "conv_last"),
        ("model.0", "model.1.sub.{}.RDB{}.conv{}.0", "model.1.sub.2", "model.3", "model.6", "model.8", "model.10"),
    ],
)
def test_rrdb_loads_under_each_of_its_published_namings(tmp_path, names):
    network = lively("rrdb", blocks=2, width=8, growth=4)
    head, dense, *ends = names
    layers = [head, *(dense.format(*place) for place in product(range(2), range(1, 4), range(1, 6))), *ends]
    keys = [f"{layer}.{part}" for layer in layers for part in ("weight", "bias")]
    torch.save({"params_ema": dict(zip(keys, network.module.state_dict().values(), strict=True))}, tmp_path / "a.pth")
    pixels = floats(photo(9, 8))
    assert np.array_equal(by_torch(files.read(tmp_path / "a.pth")[0], pixels), by_torch(network, pixels))
