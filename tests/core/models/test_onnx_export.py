"""Exporting a network to ONNX."""

import numpy as np
import pytest

from enlarger.core.models import library, loading
from support import by_torch, floats, photo


@pytest.mark.slow
@pytest.mark.parametrize("id", ["eimn-mini", "attention-unet"])
def test_onnx_export_matches_torch_at_another_size(id, cli, tmp_path):
    onnxruntime = pytest.importorskip("onnxruntime")
    assert cli("models", "export", id, "-o", tmp_path / "m.onnx")[0] == 0
    pixels = floats(photo(50, 30))
    (output,) = onnxruntime.InferenceSession(tmp_path / "m.onnx").run(None, {"input": pixels.transpose(2, 0, 1)[None]})
    assert np.abs(output[0].transpose(1, 2, 0) - by_torch(loading.load(library.find(id), 4), pixels)).max() < 1e-3
    assert cli("models", "export", id, "-o", tmp_path / "m.onnx")[0] == 1
