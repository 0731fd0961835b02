"""The training loop that the two finders and the inspector share."""

import pytest
from safetensors.torch import load_file

from enlarger.core.models.library import EMBEDDED
from enlarger.trainer import dust_finder, face_finder, inspector, recipe
from enlarger.trainer.detectors import Run
from support import photo, save
from training_samples import PORTRAIT_RECIPE


@pytest.mark.parametrize(
    ("script", "name"), [(dust_finder, "dust-finder"), (face_finder, "face-finder"), (inspector, "inspector")]
)
def test_an_embedded_network_can_be_trained_further(script, name, portraits_folder, tmp_path, monkeypatch):
    for number in range(2):
        save(portraits_folder / f"{number}.png", photo(260, 240))
    monkeypatch.setattr(recipe, "load", lambda _: PORTRAIT_RECIPE)
    embedded, new = EMBEDDED / f"{name}.safetensors", tmp_path / "new.safetensors"
    script.train(Run(portraits_folder, new, steps=2, start=embedded))
    before, after = load_file(embedded), load_file(new)
    assert 0 < max((after[key] - before[key]).abs().max() for key in before if key.endswith(".weight")) < 0.01
