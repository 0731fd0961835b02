"""Training the face finder."""

import pytest
from safetensors.torch import load_file

from enlarger.core.inspection.face_network import STRIDE, TYPICAL_FACE
from enlarger.core.models.library import EMBEDDED
from enlarger.trainer import face_finder
from enlarger.trainer.detectors import Run
from enlarger.trainer.face_scenes import Scene
from support import photo, save
from training_samples import PORTRAIT_RECIPE


def test_a_target_peaks_at_its_face_and_points_to_the_centre():
    wanted = face_finder.targets(Scene(photo(), [(43, 21, TYPICAL_FACE)]))
    assert wanted[:, 21 // STRIDE, 43 // STRIDE].tolist() == pytest.approx([1, 0.25, -0.25, 0])


def test_the_finder_can_be_trained_further(portraits_folder, tmp_path, monkeypatch):
    for number in range(2):
        save(portraits_folder / f"{number}.png", photo(130, 120))
    monkeypatch.setattr(face_finder.recipe, "load", lambda name: PORTRAIT_RECIPE)
    embedded, new = EMBEDDED / "face-finder.safetensors", tmp_path / "new.safetensors"
    face_finder.train(Run(portraits_folder, new, steps=2, start=embedded))
    assert 0 < (load_file(new)["up.weight"] - load_file(embedded)["up.weight"]).abs().max() < 0.01
