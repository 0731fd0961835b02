"""Loading ncnn's `.param` and `.bin` pairs as models."""

import json
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import enlarger
import faulty_gpu
from enlarger.core import folders
from enlarger.core.backends import table as backends
from enlarger.core.backends.ncnn import child_process
from enlarger.core.backends.ncnn.layers import Layer
from enlarger.core.models import files, library, ncnn_files
from ncnn_samples import compact_pair, written
from support import by_torch, floats, photo, pixels_of, save, tree


def test_a_known_graph_becomes_our_network_however_its_files_were_saved(tmp_path):
    param, network = compact_pair(tmp_path / "modèle 模型.PARAM")
    param.write_bytes(b"\xef\xbb\xbf" + param.read_bytes().replace(b"\n", b" \r\n\r\n"))
    weights = param.with_suffix(".bin").rename(param.with_suffix(".BIN"))
    read, pixels = files.read(weights)[0], floats(photo())
    assert read.architecture == "compact"
    assert read.scale == 2
    assert files.card_of(weights) == files.card_of(param)
    np.testing.assert_array_equal(by_torch(read, pixels), by_torch(network, pixels))


def test_a_graph_with_compacts_weights_but_other_layers_runs_in_ncnn_only(tmp_path, cli):
    (param, network), source = compact_pair(tmp_path / "m.param", "TanH"), save(tmp_path / "a.png")
    status, out, _ = cli("upscale", source, "--model", param, "--as-is", "--tile", 20, "--json")
    expected = np.tanh(by_torch(network, floats(photo()))).clip(0, 1) * 255
    assert status == 0
    assert files.card_of(param).architecture == "ncnn"
    assert np.abs(pixels_of(Path(json.loads(out)["output"])) - expected).max() < 0.51
    for command in (
        ("lam", source, "--model", param, "--at", "9,9"),
        ("models", "export", param, "-o", tmp_path / "x"),
    ):
        status, _, error = cli(*command)
        assert status == 2
        assert "only ncnn can run" in error


def test_a_pair_is_added_used_and_removed_whole(tmp_path, cli):
    (param, _), source = compact_pair(tmp_path / "My Model.param"), save(tmp_path / "a.png")
    (folders.models() / "my-model.added.bin").parent.mkdir(parents=True)
    (folders.models() / "my-model.added.bin").write_text("not ours")
    assert "Added My Model (compact, ×2). Use it with --model my-model" in cli("models", "add", param)[1]
    assert library.add(param.with_suffix(".bin")).id == "my-model"
    param.unlink()
    param.with_suffix(".bin").unlink()
    assert pixels_of(enlarger.upscale(source, model="my-model")).shape == (72, 96, 3)
    assert cli("models", "remove", "my-model")[0] == 0
    assert tree(folders.models()) == ["my-model.added.bin"]


def test_new_weights_under_the_same_param_are_another_model(tmp_path):
    param, _ = compact_pair(tmp_path / "m.param")
    before, weights = files.card_of(param), param.with_suffix(".bin")
    weights.write_bytes(weights.read_bytes()[:-4] + bytes(4))
    assert files.card_of(param).weights[0].checksum != before.weights[0].checksum


DAMAGE = {
    "no .bin": (None, lambda _: None, "is half of an ncnn model. Put m.bin beside it."),
    "no .param": (lambda _: None, None, "is half of an ncnn model. Put m.param beside it."),
    "empty": (lambda _: b"", None, "does not begin as ncnn's"),
    "a web page": (lambda _: b"<html>\xff", None, "does not begin as ncnn's"),
    "cut .param": (lambda text: text.rsplit(b"\n", 2)[0], None, "should list 10 layers, and lists 9"),
    "garbled": (lambda text: text.replace(b" 1 1 ", b" x 1 ", 1), None, "list of layers is damaged"),
    "no number": (lambda text: text.replace(b"6=216", b"6=1e999"), None, "list of layers is damaged"),
    "loose end": (lambda text: text.replace(b"0 1 picture", b"0 1 other"), None, "do not join up"),
    "unknown layer": (lambda text: text.replace(b"PReLU", b"Novelty"), None, "does not know one of its layers"),
    "cut .bin": (None, lambda weights: weights[:-40], "cut short or damaged"),
    "longer .bin": (None, lambda weights: weights * 2, "belongs to another .param"),
    "not numbers": (None, lambda weights: weights[:-4] + b"\xff" * 4, "weights are probably damaged"),
    "sizes that clash": (lambda text: text.replace(b"0=2\n", b"0=5\n"), None, "ncnn could not run it"),
    "huge scale": (lambda text: text.replace(b"2.00000000e+00", b"9.0e+02"), None, "ncnn could not run it"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_pair_gets_a_clear_error(damage, tmp_path, cli):
    (param, _), (*changes, said) = compact_pair(tmp_path / "m.param"), DAMAGE[damage]
    for path, change in zip((param, param.with_suffix(".bin")), changes, strict=True):
        content = change(path.read_bytes()) if change else path.read_bytes()
        path.unlink() if content is None else path.write_bytes(content)
    given = param if param.exists() else param.with_suffix(".bin")
    status, _, error = cli("models", "add", given)
    assert status == 2
    assert str(given) in error
    assert library.added() == []
    assert said in error


@pytest.mark.parametrize("fault", ["crash", "hang"])
def test_a_pair_that_crashes_or_hangs_ncnn_gets_an_error(fault, tmp_path, cli, monkeypatch):
    monkeypatch.setattr(child_process, "trial", partial(faulty_gpu.fail_now, fault))
    monkeypatch.setattr(ncnn_files, "TRIAL_TIMEOUT", 2)
    status, _, error = cli("upscale", save(tmp_path / "a.png"), "--model", compact_pair(tmp_path / "m.param")[0])
    assert status == 2
    assert "m.param cannot be used as a model: ncnn could not run it" in error


def test_a_graph_with_a_fixed_output_size_is_refused(tmp_path, cli):
    graph = [Layer("Input", [], ["data"]), Layer("Interp", ["data"], ["output"], {0: 1, 3: 64, 4: 64})]
    assert "by a whole factor" in cli("models", "add", written(tmp_path / "m.param", graph, b""))[2]


@pytest.mark.parametrize(
    ("name", "architecture"),
    [
        ("upscayl-standard-4x", "rrdb"),
        ("upscayl-lite-4x", "compact"),
        ("realesr-animevideov3-x4", "compact"),
        ("4xNomos8k_span_otf_weak", "ncnn"),
    ],
)
@pytest.mark.slow
def test_upscayls_models_give_the_same_output_as_bare_ncnn(name, architecture, data, tmp_path, monkeypatch):
    import ncnn

    monkeypatch.setattr(backends, "ON_THE_CPU", [each for each in backends.ON_THE_CPU if each.exact])  # no bfloat16
    param, pixels = data / "weights" / f"{name}.param", photo(24, 20)
    result = enlarger.upscale(save(tmp_path / "a.png", pixels), model=param, as_is=True, device="cpu")
    assert files.card_of(param).architecture == architecture
    with ncnn.Net() as net:
        net.load_param(str(param))
        net.load_model(str(param.with_suffix(".bin")))
        planes = floats(pixels).transpose(2, 0, 1).copy()
        with net.create_extractor() as extractor:
            extractor.input("data", ncnn.Mat(planes).clone())
            expected = np.array(extractor.extract("output")[1]).transpose(1, 2, 0)
    assert np.abs(pixels_of(result) - expected.clip(0, 1) * 255).max() < 0.55


@pytest.mark.slow
def test_lam_explains_upscayls_lite(data, tmp_path, cli):
    model, source = data / "weights/upscayl-lite-4x.param", save(tmp_path / "a.png", photo(16, 16))
    status, out, _ = cli("lam", source, "--model", model, "--at", "8,8", "--json")
    assert status == 0
    assert json.loads(out)["diffusion_index"] > 0
