"""The trainer replaces no model, and a refused run changes nothing."""

import shutil

import pytest

from enlarger.trainer.run_folder import RunFolder
from folder_contents import contents
from support import photo, save
from training_samples import RECIPE

TINY_RECIPE = """
scale = 2
steps = 1
network = { architecture = "compact", width = 4, depth = 1 }
data = { patch = 16, batch = 2, drawn = 0, validation = 1 }
"""


@pytest.fixture
def train(tmp_path, cli):
    (tmp_path / "recipe.toml").write_text(TINY_RECIPE)
    for number in range(3):
        save(tmp_path / f"data/{number}.png", photo(70 + number, 70))

    def run(*more, data="data"):
        status, _, error = cli(
            "train", tmp_path / "recipe.toml", "--data", tmp_path / data, "-o", tmp_path / "run", *more
        )
        return status, error

    return run


def test_a_finished_run_without_its_checkpoint_is_refused(tmp_path, train):
    assert train()[0] == 0
    (tmp_path / "run/checkpoint.pt").unlink()
    before = contents(tmp_path / "run")
    for more in ((), ("--resume", "--steps=2")):
        status, error = train(*more)
        assert status == 2
        assert "holds a trained model" in error
    assert contents(tmp_path / "run") == before


def test_resuming_accepts_moved_pictures_and_refuses_changed_ones(tmp_path, train):
    train()
    shutil.copytree(tmp_path / "data", tmp_path / "moved")
    save(tmp_path / "data/0.png", photo(70, 70)[::-1])
    before = contents(tmp_path / "run")
    status, error = train("--resume", "--steps=2")
    assert status == 2
    assert "other pictures" in error
    assert contents(tmp_path / "run") == before
    assert train("--resume", "--steps=2", data="moved")[0] == 0


def test_a_new_run_that_is_refused_leaves_no_folder(tmp_path, train):
    save(tmp_path / "one/a.png", photo(70, 70))
    assert train(data="one")[0] == 2
    assert not (tmp_path / "run").exists()


def test_a_run_never_takes_over_a_folder(cli, arguments, tmp_path):
    assert "holds other files" in cli(*arguments("data"))[2]
    cli(*arguments(), "--steps=1")
    assert "--resume" in cli(*arguments())[2]
    assert "another recipe" in cli(*arguments(text=RECIPE.replace("2e-3", "1e-3")), "--resume")[2]
    _, _, *rest = arguments()
    assert cli("train", RunFolder(tmp_path / "run").marker, *rest, "--resume", "--steps=2")[0] == 0
