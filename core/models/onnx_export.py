"""Exporting a network to ONNX, for use in other tools."""

import copy
import logging
import warnings
from pathlib import Path

import torch

from enlarger.core import storage
from enlarger.core.backends.ncnn import foreign
from enlarger.core.errors import EnlargerError
from enlarger.core.networks.descriptor import Descriptor

TOLERANCE = 1e-3


def export(network: Descriptor, path: Path) -> float:
    """Write the ONNX file, and return its largest difference from torch.

    The comparison uses a different picture size from the one traced, which proves that the graph takes any size.
    """
    if network.architecture == foreign.ARCHITECTURE:
        raise foreign.ncnn_only_error()
    try:
        import onnxruntime
        import onnxscript  # noqa: F401  (torch's exporter needs it)
    except ImportError as error:
        raise EnlargerError(
            'Exporting needs the onnx extra: run pip install ".[onnx]" in the source folder.'
        ) from error
    if path.exists():
        raise EnlargerError("{path} already exists.", path=path)
    module = copy.deepcopy(network.module).eval()
    noise = torch.Generator().manual_seed(0)
    traced, other = (torch.rand(1, 3, *size, generator=noise) for size in ((48, 64), (40, 88)))
    sides = dict.fromkeys((2, 3), torch.export.Dim.DYNAMIC)
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            module, (traced,), input_names=["input"], output_names=["output"], dynamic_shapes=[sides], verbose=False
        )
    assert program is not None
    model = program.model_proto.SerializeToString()
    (output,) = onnxruntime.InferenceSession(model).run(None, {"input": other.numpy()})
    with torch.inference_mode():
        difference = float((module(other) - torch.from_numpy(output)).abs().max())
    if not difference < TOLERANCE:
        raise EnlargerError(
            "The ONNX graph differs from the network by {difference:.2g}, so it was not saved.", difference=difference
        )
    with storage.replacing(path) as partial:
        partial.write_bytes(model)
    return difference
