"""Time EIMN-A x4 on the CPU with the fused kernel, OpenVINO, ONNX Runtime and torch. Run it on an idle machine."""

import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import onnxruntime
import torch

from enlarger.core.backends.eimn import cpu
from enlarger.core.backends.eimn.cpu.runner import KernelRunner
from enlarger.core.backends.torch_runner import TorchRunner
from enlarger.core.models import library, loading, onnx_export
from enlarger.core.progress import ignore_progress
from enlarger.trainer import speedups
from pictures import photo
from timing import seconds

sys.modules["openvino_telemetry"] = None  # or OpenVINO reports its use over the network
import openvino  # noqa: E402

SIZE, ROUNDS = (320, 180), 5
THREADS = torch.get_num_threads()


def contenders(network, graph, pixels):
    batch = np.ascontiguousarray(pixels.transpose(2, 0, 1)[None])
    model = openvino.Core().read_model(graph)
    model.reshape(batch.shape)
    compiled = openvino.Core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = THREADS
    session = onnxruntime.InferenceSession(graph, settings)
    runners = {f"kernel, {build}": KernelRunner(network.module, build) for build in cpu.builds()[:-1] or cpu.builds()}
    return {
        **{name: partial(runner.run, pixels, None, ignore_progress) for name, runner in runners.items()},
        "OpenVINO": lambda: compiled(batch)[0][0].transpose(1, 2, 0),
        "ONNX Runtime": lambda: session.run(None, {"input": batch})[0][0].transpose(1, 2, 0),
        "torch": partial(TorchRunner(network, "cpu").run, pixels, None, ignore_progress),
    }


def main(folder):
    speedups.keep_freed_memory()  # without it, torch spends half its time on page faults
    network = loading.load(library.find("eimn-a"), 4)
    onnx_export.export(network, folder / "eimn.onnx")
    runs = contenders(network, folder / "eimn.onnx", photo(*SIZE).astype(np.float32) / 255)
    outputs = {name: run() for name, run in runs.items()}
    rounds = [{name: seconds(run) for name, run in runs.items()} for _ in range(ROUNDS)]
    print(f"{SIZE[0]}x{SIZE[1]:<18} seconds  dB to torch  speed against OpenVINO, ONNX Runtime, torch")
    for name in runs:
        error = np.mean((outputs[name] - outputs["torch"]) ** 2)
        ratios = (median(round[peer] / round[name] for round in rounds) for peer in list(runs)[-3:])
        print(
            f"{name:22} {median(round[name] for round in rounds):7.2f}",
            f"{-10 * np.log10(error):12.0f}" if error else " " * 12,
            *(f"{ratio:6.2f}" for ratio in ratios),
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
