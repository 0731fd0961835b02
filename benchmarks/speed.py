"""Measure CPU speed against the project's targets: python benchmarks/speed.py [peak] [overhead] [ncnn] [large]

Run it on an idle machine. ENLARGER_MODELS must list folders that hold EIMN-A's weights and Upscayl's ncnn files.
`large` takes several more minutes and 8 GB of memory, so it runs only if it is named.
"""

import argparse
import math
import os
import subprocess
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import torch

import enlarger
from enlarger.core.amounts import TYPICAL
from enlarger.core.backends.eimn import cpu
from enlarger.core.backends.eimn.cpu.runner import KernelRunner
from enlarger.core.engine.engine import Engine
from enlarger.core.models import library, loading
from enlarger.core.progress import ignore_progress
from pictures import own_home, photo, varied
from timing import rounds_within, seconds, summary

THREADS = torch.get_num_threads()
PEAK_FLAGS = {"avx512": ["-mavx512f", "-mfma"], "avx2": ["-mavx2", "-mfma"], "portable": []}
BATCHES = [
    # The model, the format, the number of files, their size, and the maximum number of rounds.
    ("auto", "jpg", 16, (512, 384), 5),
    ("restore", "png", 16, (512, 384), 3),
    ("eimn-mini", "jpg", 16, (512, 384), 3),
    ("eimn-mini", "png", 16, (512, 384), 3),
    ("eimn-a", "jpg", 8, (512, 384), 3),
    ("eimn-a", "png", 8, (512, 384), 3),
    ("eimn-a", "jpg", 4, (640, 480), 3),
    ("eimn-mini", "png", 8, (640, 480), 3),
    ("eimn-mini", "jpg", 4, (800, 600), 3),
    ("auto", "jpg", 2, (1600, 1200), 2),
]
LARGE_BATCHES = [("auto", "jpg", 2, (4000, 3000), 1)]
COMPACT, RRDB = "upscayl-lite-4x", "upscayl-standard-4x"


def size_and_rounds(size, rounds, arguments):
    if arguments.quick:
        return (size[0] // 4, size[1] // 4), range(1)
    return size, rounds_within(arguments.budget, rounds)


def floats(size):
    return photo(*size) / np.float32(255)


def multiply_adds_per_second(program):
    cores = [subprocess.Popen(program, stdout=subprocess.PIPE) for _ in range(THREADS)]
    return sum(float(core.communicate()[0]) for core in cores)


def peak(folder, arguments):
    """Compare each kernel build with its instruction set's float32 peak, measured just before and after each run."""
    network = loading.load(library.find("eimn-a"), 4).module
    work_per_pixel = sum(
        layer.weight.numel()
        for name, layer in network.named_modules()
        if isinstance(layer, torch.nn.Conv2d) and not name.endswith(("global_reduce", "channel_expand"))
    )
    builds = cpu.builds()[:-1] or cpu.builds()
    programs = {build: folder / build for build in builds}
    for build, program in programs.items():
        flags = PEAK_FLAGS[build.removesuffix("-int16")]
        subprocess.run(["cc", "-O2", *flags, Path(__file__).with_name("peak.c"), "-o", program], check=True)
    sixteen_bit = [build for build in builds if build.endswith("int16")] or builds
    print("EIMN-A x4: seconds, the peak in G multiply-adds a second, and the share of it (aim: 85% in 16 bits)")
    for size, rounds, chosen in ((320, 180), 5, builds), ((1280, 720), 2, sixteen_bit):
        size, rounds = size_and_rounds(size, rounds, arguments)
        runs = {
            build: partial(KernelRunner(network, build).run, floats(size), None, ignore_progress) for build in chosen
        }
        times, peaks = {build: [] for build in chosen}, {build: [] for build in chosen}
        for _ in rounds:
            for build, run in runs.items():
                before = multiply_adds_per_second(programs[build])
                times[build].append(seconds(run))
                peaks[build].append((before + multiply_adds_per_second(programs[build])) / 2)
        for build in chosen:
            shares = work_per_pixel * math.prod(size) / np.multiply(times[build], peaks[build])
            figures = f"{median(times[build]):6.2f} s {median(peaks[build]) / 1e9:5.0f} G  {summary(shares, '.0%')}"
            print(f"  {size[0]}x{size[1]} {build:13} {figures}", flush=True)


def file_to_file(sources, model, folder):
    """Return the seconds that a batch takes with default options, and the one model that it used."""
    results = []
    output = tempfile.mkdtemp(dir=folder)
    taken = seconds(lambda: results.extend(enlarger.upscale_all(sources, output, model=model, device="cpu")))
    assert all(result.status == "done" for result in results), results
    (used,) = {result.model for result in results}
    return taken, used


def label(model, used):
    return used if used == model else f"{model} ({used})"


def overhead(folder, arguments, batches=BATCHES):
    """Compare a batch with one bare network pass per picture, so that halos and sampled means count as overhead."""

    def alone(runner, pixels, count):
        for _ in range(count):
            runner.run(pixels, None, ignore_progress)

    print("From file to file, the time beyond the network alone (aim: under 15%)")
    for model, suffix, count, size, rounds in batches:
        size, rounds = size_and_rounds(size, rounds, arguments)
        _, used = file_to_file(varied(folder, suffix, size, 1), model, folder)  # warm-up
        runner = Engine.on(loading.load(library.find(used), 4).steered(TYPICAL), "cpu").runner
        half = partial(alone, runner, floats(size), count // 2)
        extras = []
        for _ in rounds:
            sources = varied(folder, suffix, size, count)
            before = seconds(half)  # timed before and after the batch, because the host's speed drifts
            taken, used_now = file_to_file(sources, model, folder)
            assert used_now == used
            extras.append(taken / (before + seconds(half)) - 1)
        print(f"  {label(model, used)}, {count} {suffix} of {size[0]}x{size[1]}: {summary(extras, '+.0%')}", flush=True)


def ncnn_file(stem):
    folders = os.environ.get("ENLARGER_MODELS", "").split(os.pathsep)
    found = [path for folder in folders if (path := Path(folder, f"{stem}.param")).is_file()]
    if not found:
        raise SystemExit(f"No folder of ENLARGER_MODELS holds {stem}.param.")
    return found[0]


def bare_network(path):
    """Return a function that runs one pass in ncnn with its default settings, from floats to floats."""
    import ncnn

    network = ncnn.Net()
    network.opt.num_threads = THREADS
    network.load_param(str(path))
    network.load_model(str(path.with_suffix(".bin")))

    def run(planes):
        with network.create_extractor() as extractor:
            extractor.input("data", ncnn.Mat(planes))
            status, _ = extractor.extract("output")
        assert status == 0

    return run


def against_ncnn(folder, arguments):
    """Compare our time per pixel with bare ncnn's. RRDB gets about one Upscayl tile, as a photograph takes minutes."""
    print("Our speed from file to file over ncnn's bare network (aims: 0.9 on the same model, 30 for our default,")
    print("and for best 1.5 on a CPU with bfloat16 and 1 on others)")
    ordinary, _ = size_and_rounds((1024, 768), 1, arguments)
    small, _ = size_and_rounds((320, 240), 1, arguments)
    defaults = [
        ("auto", "jpg", ordinary),
        ("eimn-a", "png", ordinary),
        ("best", "jpg", small),
        ("lanczos", "jpg", ordinary),
    ]
    contests = ("Compact", COMPACT, (512, 384), 9, []), ("RRDB", RRDB, (224, 160), 3, defaults)
    for name, stem, size, rounds, others in contests:
        path, (size, rounds) = ncnn_file(stem), size_and_rounds(size, rounds, arguments)
        bare, planes = bare_network(path), np.ascontiguousarray(floats(size).transpose(2, 0, 1))
        bare(planes)  # warm up, here and below, because a first pass waits for fresh memory
        ratios, used = {job: [] for job in [(str(path), "jpg", size), *others]}, {}
        for model, suffix, _ in ratios:
            file_to_file(varied(folder, suffix, size, 1), model, folder)
        for _ in rounds:
            theirs = seconds(partial(bare, planes)) / math.prod(size)
            for job, values in ratios.items():
                model, suffix, our_size = job
                taken, used[job] = file_to_file(varied(folder, suffix, our_size, 1), model, folder)
                values.append(theirs / (taken / math.prod(our_size)))
        for job, values in ratios.items():
            model, suffix, (width, height) = job
            what = f"{label(model, used[job])} against Upscayl's default" if job in others else name
            print(f"  {what}, a {suffix} of {width}x{height}: {summary(values, '.2f')}", flush=True)


if __name__ == "__main__":
    usual = {"peak": peak, "overhead": overhead, "ncnn": against_ncnn}
    parts = usual | {"large": partial(overhead, batches=LARGE_BATCHES)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    parser.add_argument("--quick", action="store_true", help="one round of small pictures, to show that it works")
    parser.add_argument("--budget", type=float, default=45, help="seconds within which a row may take more rounds")
    arguments = parser.parse_args()
    print(f"{THREADS} threads; medians of the rounds, with their range")
    with own_home() as home:
        for part in arguments.parts or usual:
            parts[part](home, arguments)
