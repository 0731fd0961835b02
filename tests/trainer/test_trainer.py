import re
import shutil
import socket
import subprocess
import sys
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import safetensors.torch
import torch

import enlarger
from enlarger.core.amounts import Amounts
from enlarger.core.analysis.evaluation import shrunk
from enlarger.core.models import files, library, loading
from enlarger.core.networks.attention_unet import VGGEncoder
from enlarger.core.storage import sha256
from enlarger.trainer import artwork, degradations, drawn, recipe, starting, vgg
from enlarger.trainer.batches import Batch, Pair
from enlarger.trainer.learner import Learner
from enlarger.trainer.losses import Objective
from enlarger.trainer.run_folder import RunFolder
from support import COMMAND, by_torch, decibels, floats, lively, photo, save, tiny_model, wait_for

RECIPE = """
scale = 2
steps = 30
initialise = "nearest"
network = { blocks = 1 }
data = { patch = 16, batch = 2, vary = true, drawn = 1, degradation = "everyday" }
optimiser = { rate = 2e-3, muon_rate = 0.01, average = 0.9, schedule = "trapezoid" }
"""


@pytest.fixture
def pictures(tmp_path):
    for number in range(4):
        save(tmp_path / f"data/{number}.png", np.rot90(photo(70 + number, 64), number))
    return tmp_path / "data"


@pytest.fixture
def arguments(tmp_path, pictures):
    def make(run="run", text=RECIPE):
        (tmp_path / "recipe.toml").write_text(text)
        return "train", tmp_path / "recipe.toml", "--data", pictures, "-o", tmp_path / run, "--device", "cpu"

    return make


def weights_of(run):
    return safetensors.torch.load_file(run / "model.safetensors")


def test_a_run_learns_and_its_result_is_a_model_at_once(cli, arguments, pictures, tmp_path):
    (pictures / "broken.jpg").write_text("no")
    status, _, error = cli(*arguments())
    run = RunFolder(tmp_path / "run")
    assert (status, "broken.jpg" in error) == (0, True)
    assert run.reports()[-1].psnr > run.reports()[0].psnr + 0.5
    assert run.reports()[-1].psnr > run.baseline().start + 0.5
    assert run.curves.exists()
    assert run.sample(30).exists()
    assert not run.decoded.exists()
    assert files.read(run.model)[1].training["steps"] == 30
    assert enlarger.upscale(photo(), model=run.model).shape == (72, 96, 3)


def test_killed_and_resumed_it_ends_with_the_same_weights(arguments, tmp_path):
    subprocess.run([*COMMAND, *arguments("unbroken"), "--steps=60"], check=True)
    with subprocess.Popen([*COMMAND, *arguments("broken"), "--steps=60"]) as process:
        wait_for(lambda: len(RunFolder(tmp_path / "broken").reports()) >= 3)
        process.kill()
    assert RunFolder(tmp_path / "broken").reports()[-1].step < 60
    subprocess.run([*COMMAND, *arguments("broken"), "--steps=60", "--resume"], check=True)
    torch.testing.assert_close(weights_of(tmp_path / "broken"), weights_of(tmp_path / "unbroken"), rtol=0, atol=0)


def test_nan_stops_the_run_and_keeps_the_last_good_checkpoint(cli, arguments, tmp_path, monkeypatch):
    learn = Learner.learn

    def poisoned(self, batch, step, done):
        return learn(self, batch._replace(small=batch.small / (step < 10)), step, done)

    monkeypatch.setattr(Learner, "learn", poisoned)
    status, _, error = cli(*arguments())
    assert (status, "NaN at step 11" in error) == (1, True)
    assert all(tensor.isfinite().all() for tensor in weights_of(tmp_path / "run").values())
    monkeypatch.setattr(Learner, "learn", learn)
    assert cli(*arguments(), "--resume")[0] == 0


@pytest.mark.skipif(sys.platform == "win32", reason="torchrun needs libuv, which PyTorch for Windows lacks")
def test_two_ranks_train_one_model(cli, arguments, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    torchrun = [sys.executable, "-P", "-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]
    subprocess.run([*torchrun, f"--master-port={port}", "-m", "enlarger", *arguments("two")], check=True, cwd=tmp_path)
    cli(*arguments("one"))
    one, two = (RunFolder(tmp_path / name).reports() for name in ("one", "two"))
    assert two[-1].step == 30
    assert two[-1].psnr > two[0].psnr + 0.5
    assert abs(two[-1].psnr - one[-1].psnr) > 1e-3  # the second rank's batches counted


def test_a_run_never_takes_over_a_folder(cli, arguments, tmp_path):
    assert "holds other files" in cli(*arguments("data"))[2]
    cli(*arguments(), "--steps=1")
    assert "--resume" in cli(*arguments())[2]
    assert "another recipe" in cli(*arguments(text=RECIPE.replace("2e-3", "1e-3")), "--resume")[2]
    _, _, *rest = arguments()
    assert cli("train", RunFolder(tmp_path / "run").marker, *rest, "--resume", "--steps=2")[0] == 0


def test_pairs_are_matched_by_name_and_checked(cli, arguments, pictures, tmp_path):
    shutil.rmtree(pictures)
    for number in range(3):
        original = np.rot90(photo(64, 64), number).copy()
        save(pictures / f"HR/{number}.png", original)
        save(pictures / f"LR/{number}x2.png", 255 - shrunk(original, 2))
    text = RECIPE.replace("drawn = 1", "drawn = 0")
    assert cli(*arguments(text=text), "--steps=1")[0] == 0
    assert RunFolder(tmp_path / "run").reports()[0].psnr < 12  # it saw the inverted twins, not shrunk originals
    assert "is not 4 times smaller" in cli(*arguments("other", text), "--scale=4")[2]


def test_fine_tuning_to_a_new_scale_starts_close_and_can_train_the_tail_alone(cli, arguments, tmp_path):
    text = """
        scale = 3
        steps = 2
        start = "eimn-mini"
        start_scale = 4
        data = { patch = 16, batch = 2 }
        optimiser = { tail_first = 1, rate = 1e-5 }
    """
    assert cli(*arguments(text=text))[0] == 0
    network, label = files.read(tmp_path / "run/model.safetensors")
    start = starting.network_for(recipe.load(str(tmp_path / "recipe.toml"))).module
    changed = [
        name for name, value in start.named_parameters() if not torch.equal(value, network.module.get_parameter(name))
    ]
    assert changed == ["tail.weight", "tail.bias"]
    assert decibels(by_torch(network, floats(photo())), floats(enlarger.upscale(photo(), scale=3))) > 28
    assert "Fine-tuned from EIMN Mini (CC BY-SA 4.0)" in label.credit


@pytest.mark.parametrize("frozen", [0, 1])
def test_frozen_norms_keep_their_statistics(cli, arguments, tmp_path, frozen):
    text = f"""
        steps = 3
        start = "eimn-mini"
        data = {{ patch = 16, batch = 2 }}
        optimiser = {{ norms_frozen_last = {frozen} }}
    """
    assert cli(*arguments(text=text))[0] == 0
    start = starting.network_for(recipe.load(str(tmp_path / "recipe.toml"))).module
    trained, name = files.read(tmp_path / "run/model.safetensors")[0].module, "blocks.0.molrcm_norm.running_mean"
    assert torch.equal(start.get_buffer(name), trained.get_buffer(name)) == frozen


def test_a_run_outlives_the_file_that_it_started_from(cli, arguments, tmp_path, monkeypatch):
    start, learn = tiny_model(tmp_path / "start.safetensors", name="Earlier"), Learner.learn

    def learn_while_the_user_tidies_up(*given):
        start.unlink(missing_ok=True)
        return learn(*given)

    monkeypatch.setattr(Learner, "learn", learn_while_the_user_tidies_up)
    assert cli(*arguments(), "--start", start, "--steps=2")[0] == 0
    assert "Fine-tuned from Earlier" in files.read(tmp_path / "run/model.safetensors")[1].credit


def test_rrdb_is_not_fine_tuned_to_another_scale(cli, arguments, tmp_path):
    files.save(start := tmp_path / "start.safetensors", lively("rrdb", blocks=1, width=4, growth=4), files.Label())
    status, _, error = cli(*arguments(), "--start", start)
    assert (status, "only at its own scale, ×4" in error) == (2, True)


def test_a_teacher_and_the_perceptual_loss_change_what_is_learned(cli, arguments, tmp_path, server, monkeypatch):
    layers = [layer for layer in VGGEncoder().modules() if isinstance(layer, torch.nn.Conv2d)]
    numbered = zip((0, 2, 5, 7, 10, 12, 14, 17, 19, 21), layers, strict=True)
    path = server[0] / "vgg"
    safetensors.torch.save_file(
        {f"features.{n}.{key}": value for n, layer in numbered for key, value in layer.state_dict().items()}, path
    )
    monkeypatch.setattr(vgg, "WEIGHTS", replace(vgg.WEIGHTS, url=f"{server[1]}/vgg", sha256=sha256(path)))
    losses = []
    for name, loss in (("plain", ""), ("taught", 'teacher = "bilinear"'), ("perceptual", "perceptual = 0.2")):
        assert cli(*arguments(name, f"{RECIPE}[loss]\n{loss}"), "--steps=1")[0] == 0
        losses.append(RunFolder(tmp_path / name).reports()[0].loss)
    assert losses[1] < losses[0] < losses[2]
    assert server[2] == ["/vgg"]


def test_a_teacher_that_sees_no_damage_sets_the_same_target_for_any():
    original, teacher = photo(64, 64), loading.load(library.listed("eimn-mini"), 4)
    clean = shrunk(original, 4)
    batches = [Batch.of([Pair(small, original, Amounts(detail=1))]).for_network("cpu") for small in (clean, clean // 2)]

    def losses(undamaged):
        plan = recipe.Recipe(steps=1, loss=recipe.Loss(teacher="eimn-mini", teacher_undamaged=undamaged))
        return [Objective(plan, teacher, teacher, "cpu")(batch.original, batch, 0).item() for batch in batches]

    of_clean, of_damaged = losses(undamaged=False)
    assert losses(undamaged=True) == pytest.approx([of_clean, of_clean], rel=0.05)
    assert of_damaged > 2 * of_clean


@pytest.mark.parametrize("name", recipe.bundled())
def test_every_bundled_recipe_describes_a_network(name):
    plan = recipe.load(name)
    earlier = re.fullmatch(r"runs/(.+)/model.safetensors", plan.start or "")
    assert not earlier or earlier[1] in recipe.bundled()
    start = {"eimn": "eimn-mini"}.get(plan.start, plan.start)
    if earlier:
        start = "restore" if earlier[1].startswith("restore") else "eimn-mini"
    assert starting.network_for(replace(plan, start=start, initialise="random")).scale == plan.scale


def test_a_recipe_from_a_windows_editor_is_the_same(tmp_path):
    clean = (recipe.BUNDLED / "eimn.toml").read_text()
    (tmp_path / "mine.toml").write_text(clean, encoding="utf-8-sig", newline="\r\n")
    assert recipe.load(str(tmp_path / "mine.toml")) == recipe.load("eimn")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("batch", "bacth", "unknown key 'data.bacth'; did you mean 'batch'"),
        ("blocks", "blocs", "unknown key 'network.blocs'"),
        ("steps = 30", 'steps = "30"', "'steps' must be a whole number"),
        ("patch = 16", "patch = 0", "'data.patch' must be from 8"),
        ("steps = 30", "steps = 30\nloss = { texture = 0.1 }", "'data.patch' of at least 17"),
        ("trapezoid", "trapeze", "did you mean 'trapezoid'"),
        ("scale = 2", "scale =", "line 2"),
    ],
)
def test_a_mistake_in_a_recipe_is_named(cli, arguments, old, new, message):
    status, _, error = cli(*arguments(text=RECIPE.replace(old, new)))
    assert (status, message in error) == (2, True)


@pytest.mark.parametrize("name", degradations.DEGRADATIONS)
def test_degradations_are_seeded_and_stay_aligned(name):
    degrade, original = degradations.DEGRADATIONS[name].apply, photo(96, 96)
    outputs = [degrade(original, 4, np.random.default_rng(seed)).pixels for seed in range(20)]
    assert np.array_equal(outputs[0], degrade(original, 4, np.random.default_rng(0)).pixels)
    clean, mean = shrunk(original, 4), np.mean(outputs, axis=0)
    assert decibels(mean, clean, 255) > max(decibels(mean, np.roll(clean, shift, (0, 1)), 255) for shift in (1, -1)) + 1


@pytest.mark.parametrize("draw", [drawn.draw, partial(artwork.text, fonts=()), artwork.line_art, artwork.flats])
def test_drawn_pictures_have_detail(draw):
    assert all(np.abs(np.diff(draw(number).astype(int), axis=0)).mean() > 0.3 for number in range(5))


def test_a_missing_font_is_named(cli, arguments):
    status, _, error = cli(*arguments(text=RECIPE.replace("drawn = 1", 'text = 1, fonts = ["Nowhere.ttf"]')))
    assert (status, "Nowhere.ttf" in error) == (2, True)
