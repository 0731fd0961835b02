"""EIMN-A x4 on the CPU: the fused kernel against its peers, in interleaved rounds. Run it on a quiet machine."""

import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from pictures import photo

from enlarger.core.backends.eimn import cpu
from enlarger.core.backends.eimn.cpu.runner import KernelRunner
from enlarger.core.backends.torch_runner import TorchRunner
from enlarger.core.models import library, loading, onnx_export
from enlarger.core.progress import unwatched
from enlarger.trainer import speedups

sys.modules["openvino_telemetry"] = None  # or OpenVINO reports its use over the network
import openvino  # noqa: E402

ROUNDS = {(320, 180): 9, (1280, 720): 3}
THREADS = torch.get_num_threads()
REST = 0.3
"""Seconds for the last contender's threads to stop spinning."""


def peak_multiply_adds(folder):
    subprocess.run(
        ["cc", "-O2", "-march=native", Path(__file__).with_name("peak.c"), "-o", folder / "peak"], check=True
    )
    cores = [subprocess.Popen(folder / "peak", stdout=subprocess.PIPE) for _ in range(THREADS)]
    return sum(float(core.communicate()[0]) for core in cores)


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
        **{name: partial(runner.run, pixels, None, unwatched) for name, runner in runners.items()},
        "OpenVINO": lambda: compiled(batch)[0][0].transpose(1, 2, 0),
        "ONNX Runtime": lambda: session.run(None, {"input": batch})[0][0].transpose(1, 2, 0),
        "torch": partial(TorchRunner(network, "cpu").run, pixels, None, unwatched),
    }


def timed(run):
    time.sleep(REST)
    start = time.perf_counter()
    output = run()
    return time.perf_counter() - start, output


def main(folder):
    speedups.keep_freed_memory()  # without it, torch spends half its time on page faults
    network = loading.load(library.find("eimn-a"), 4)
    onnx_export.export(network, folder / "eimn.onnx")
    layers = [
        layer
        for name, layer in network.module.named_modules()
        if isinstance(layer, torch.nn.Conv2d) and not name.endswith(("global_reduce", "channel_expand"))
    ]
    work_a_pixel, peak = sum(layer.weight.numel() for layer in layers), peak_multiply_adds(folder)
    print(f"{THREADS} threads, whose float32 peak is {peak / 1e9:.0f} G multiply-adds a second")
    for size, rounds in ROUNDS.items():
        runs = contenders(network, folder / "eimn.onnx", photo(*size).astype(np.float32) / 255)
        outputs, times = {}, [{} for _ in range(rounds)]
        for round in times:
            for name, run in runs.items():
                round[name], outputs[name] = timed(run)
        print(f"{size[0]}x{size[1]:<16} seconds  of peak  dB to torch  speed against OpenVINO, ONNX Runtime, torch")
        for name in runs:
            median = statistics.median(round[name] for round in times)
            error = np.mean((outputs[name] - outputs["torch"]) ** 2)
            ratios = (statistics.median(round[peer] / round[name] for round in times) for peer in list(runs)[-3:])
            print(
                f"{name:20} {median:8.2f} {work_a_pixel * size[0] * size[1] / median / peak:7.0%}",
                f"{-10 * np.log10(error):12.0f}" if error else " " * 12,
                *(f"{ratio:6.2f}" for ratio in ratios),
                flush=True,
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
