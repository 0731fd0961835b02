"""The training loop that the two finders share."""

import pytest
from safetensors.torch import load_file

from enlarger.core.models.library import EMBEDDED
from enlarger.trainer import dust_finder, face_finder, recipe
from enlarger.trainer.detectors import Run
from support import photo, save
from training_samples import PORTRAIT_RECIPE


@pytest.mark.parametrize(("finder", "name"), [(dust_finder, "dust-finder"), (face_finder, "face-finder")])
def test_a_finder_can_be_trained_further(finder, name, portraits_folder, tmp_path, monkeypatch):
    for number in range(2):
        save(portraits_folder / f"{number}.png", photo(130, 120))
    monkeypatch.setattr(recipe, "load", lambda _: PORTRAIT_RECIPE)
    embedded, new = EMBEDDED / f"{name}.safetensors", tmp_path / "new.safetensors"
    finder.train(Run(portraits_folder, new, steps=2, start=embedded))
    assert 0 < (load_file(new)["up.weight"] - load_file(embedded)["up.weight"]).abs().max() < 0.01
