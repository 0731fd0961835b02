"""Whole training runs."""

import socket
import subprocess
import sys

import pytest
import safetensors.torch
import torch

import enlarger
from enlarger.core.models import files
from enlarger.trainer.learner import Learner
from enlarger.trainer.run_folder import RunFolder
from support import COMMAND, photo, wait_for


def weights_of(run):
    return safetensors.torch.load_file(run / "model.safetensors")


def test_a_run_learns_and_exports_a_usable_model(cli, arguments, pictures, tmp_path):
    (pictures / "broken.jpg").write_text("no")
    status, _, error = cli(*arguments())
    run = RunFolder(tmp_path / "run")
    assert status == 0
    assert "broken.jpg" in error
    assert run.reports()[-1].psnr > run.reports()[0].psnr + 0.5
    assert run.reports()[-1].psnr > run.baseline().start + 0.5
    assert run.curves.exists()
    assert run.sample(30).exists()
    assert not run.decoded.exists()
    assert files.read(run.model)[1].training["steps"] == 30
    assert enlarger.upscale(photo(), model=run.model).shape == (72, 96, 3)


@pytest.mark.slow
def test_a_killed_and_resumed_run_ends_with_the_same_weights(arguments, tmp_path):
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
    assert status == 1
    assert "NaN at step 11" in error
    assert [name for name, tensor in weights_of(tmp_path / "run").items() if not tensor.isfinite().all()] == []
    monkeypatch.setattr(Learner, "learn", learn)
    assert cli(*arguments(), "--resume")[0] == 0


@pytest.mark.skipif(sys.platform == "win32", reason="torchrun needs libuv, which PyTorch for Windows lacks")
@pytest.mark.slow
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
