import numpy as np
from safetensors.torch import load_file

from enlarger.core.pipeline.repairs.fading_network import FadingNetwork
from enlarger.trainer import fading
from support import photo


def examples():
    random, pixels = np.random.default_rng(0), photo(128, 128)
    return [fading.example(pixels, random) for _ in range(200)]


def test_a_faded_example_has_lighter_shadows_than_its_target():
    lifts = [scan.min() - truth.min() for scan, truth, is_faded, _ in examples() if is_faded]
    assert np.median(lifts) > 0.05


def test_an_example_that_has_not_faded_is_its_own_target():
    errors = [np.abs(scan - truth.clip(0, 1)).mean() for scan, truth, is_faded, _ in examples() if not is_faded]
    assert max(errors) < 0.04


def test_training_saves_weights_that_the_repair_can_load(pictures, tmp_path):
    fading.train(pictures, tmp_path / "new.safetensors", steps=30)
    weights = load_file(tmp_path / "new.safetensors")
    FadingNetwork().load_state_dict(weights)
    assert all(tensor.isfinite().all() for tensor in weights.values())
