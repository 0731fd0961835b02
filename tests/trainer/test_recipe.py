"""Loading recipes, and the errors for mistakes in them."""

import re
from dataclasses import replace

import pytest

from enlarger.trainer import recipe, starting
from training_samples import RECIPE


@pytest.mark.parametrize("name", recipe.bundled())
def test_every_bundled_recipe_describes_a_network(name):
    plan = recipe.load(name)
    earlier = re.fullmatch(r"runs/(.+)/model.safetensors", plan.start or "")
    start = {"eimn": "eimn-mini"}.get(plan.start, plan.start)
    if earlier:
        assert earlier[1] in recipe.bundled()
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
        ("steps = 30", "steps = 30\nloss = 1", "'loss' cannot be 1"),
        (
            "steps = 30",
            "steps = 30\nloss = { teacher_edges_only = true }",
            "Enlarger no longer supports 'loss.teacher_edges_only'. Remove that key.",
        ),
    ],
)
def test_a_mistake_in_a_recipe_is_named(cli, arguments, old, new, message):
    status, _, error = cli(*arguments(text=RECIPE.replace(old, new)))
    assert status == 2
    assert message in error
