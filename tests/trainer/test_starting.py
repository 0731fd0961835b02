"""The network that a run starts from."""

import torch

import enlarger
from enlarger.core.models import files
from enlarger.trainer import recipe, starting
from enlarger.trainer.learner import Learner
from support import by_torch, decibels, floats, lively, photo, tiny_model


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
    assert status == 2
    assert "only at its own scale, ×4" in error
