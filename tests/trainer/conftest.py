import json

import numpy as np
import pytest
import torch

from enlarger.core.models import library, loading
from enlarger.trainer import growth
from support import photo, save
from training_samples import RECIPE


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


@pytest.fixture
def steered():
    torch.manual_seed(0)
    network = growth.with_steering(loading.load(library.find("eimn-mini"), 2))
    torch.nn.init.normal_(network.module.steering[-1].weight, std=0.2)
    return network


@pytest.fixture
def portraits_folder(tmp_path):
    """Grey photos, and many more portraits, which are red above the face's centre and blue below it."""
    for number in range(2):
        save(tmp_path / f"data/{number}.png", np.full((64, 64, 3), 128, np.uint8))
    portrait = np.full((100, 100, 3), (0, 0, 255), np.uint8)
    portrait[:50] = (255, 0, 0)
    for number in range(10):
        save(tmp_path / f"data/portraits/{number}.png", portrait)
    landmarks = {str(number): [[40, 40], [60, 60]] for number in range(10)}
    (tmp_path / "data/portraits/landmarks.json").write_text(json.dumps(landmarks))
    (tmp_path / "run").mkdir()
    return tmp_path / "data"
