"""The trainer replaces no model, and a refusal changes nothing."""

import shutil

import pytest

from support import photo, save, tree

RECIPE = """
scale = 2
steps = 1
network = { architecture = "compact", width = 4, depth = 1 }
data = { patch = 16, batch = 2, drawn = 0, validation = 1 }
"""


@pytest.fixture
def train(tmp_path, cli):
    (tmp_path / "recipe.toml").write_text(RECIPE)
    for number in range(3):
        save(tmp_path / f"data/{number}.png", photo(70 + number, 70))

    def run(*more, data="data"):
        status, _, error = cli(
            "train", tmp_path / "recipe.toml", "--data", tmp_path / data, "-o", tmp_path / "run", *more
        )
        return status, error

    return run


def contents(folder):
    return {name: (folder / name).read_bytes() for name in tree(folder)}


def test_a_finished_run_without_its_checkpoint_is_refused(tmp_path, train):
    assert train()[0] == 0
    (tmp_path / "run/checkpoint.pt").unlink()
    before = contents(tmp_path / "run")
    for more in ((), ("--resume", "--steps=2")):
        status, error = train(*more)
        assert (status, "holds a trained model" in error) == (2, True)
    assert contents(tmp_path / "run") == before


def test_resuming_takes_the_same_pictures_anywhere_and_no_others(tmp_path, train):
    train()
    shutil.copytree(tmp_path / "data", tmp_path / "moved")
    save(tmp_path / "data/0.png", photo(70, 70)[::-1])
    before = contents(tmp_path / "run")
    status, error = train("--resume", "--steps=2")
    assert (status, "other pictures" in error, contents(tmp_path / "run")) == (2, True, before)
    assert train("--resume", "--steps=2", data="moved")[0] == 0


def test_a_new_run_that_is_refused_leaves_no_folder(tmp_path, train):
    save(tmp_path / "one/a.png", photo(70, 70))
    assert (train(data="one")[0], (tmp_path / "run").exists()) == (2, False)
