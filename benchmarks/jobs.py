"""Whole jobs, file to file: python benchmarks/jobs.py [overhead] [growth] [memory] [many]. Linux only."""

import json
import os
import subprocess
import sys
import tempfile
import time
from statistics import median

import numpy as np
from pictures import own_home, photo, saved

MODEL = "eimn-mini"
"""The quickest network, which leaves the rest of the job the least to hide behind."""
BATCHES = [
    ("eimn-a", 8, "jpg", (512, 384)),
    ("eimn-a", 8, "png", (512, 384)),
    (MODEL, 16, "jpg", (512, 384)),
    (MODEL, 16, "png", (512, 384)),
    (MODEL, 4, "jpg", (1600, 1200)),
]
ROUNDS = 3


def upscale(*arguments):
    """The lines of `enlarger upscale`, and its peak memory in MiB."""
    command = [sys.executable, "-P", "-m", "enlarger", "upscale", "--json", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    lines = [json.loads(line) for line in process.stdout]
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, lines
    return lines, usage.ru_maxrss / 1024


def overhead(folder):
    import enlarger
    from enlarger.core.engine.engine import Engine
    from enlarger.core.models import library, loading
    from enlarger.core.progress import unwatched

    def timed(work, *arguments, **options):
        start = time.perf_counter()
        work(*arguments, **options)
        return time.perf_counter() - start

    def alone(runner, pixels, count):
        for _ in range(count):
            runner.run(pixels, None, unwatched)

    def batch(sources, output, model):
        assert all(result.status == "done" for result in enlarger.upscale_all(sources, output, model=model))

    for model, count, suffix, size in BATCHES:
        runner, pixels = Engine.on(loading.load(library.find(model), 4)).runner, photo(*size) / np.float32(255)
        sources = [saved(folder / f"{number}.{suffix}", *size) for number in range(count)]
        extras = [
            timed(batch, sources, tempfile.mkdtemp(dir=folder), model) / timed(alone, runner, pixels, count) - 1
            for _ in range(ROUNDS)
        ]
        spread = f"from {min(extras):+.0%} to {max(extras):+.0%}"
        print(f"{model}, {count} {suffix} files of {size[0]}x{size[1]}: {median(extras):+.0%}, {spread}", flush=True)


def growth(folder):
    sizes = (1152, 864), (2304, 1728), (4000, 3000)
    sources = [saved(folder / f"{width}.jpg", width, height) for width, height in sizes]
    for (width, height), line in zip(sizes, upscale(*sources, "--model", MODEL)[0], strict=True):
        print(f"{width}x{height}: {line['seconds']:.1f} s, {line['seconds'] * 1e6 / width / height:.2f} s a megapixel")


def memory(folder):
    source = saved(folder / "large.jpg", 6000, 4000)
    for format in ("png", "jpeg", "tiff"):
        (line,), peak = upscale(source, "--model", MODEL, "--format", format)
        print(f"24 megapixels x4 to {format}: {peak:.0f} MiB at the peak, {line['seconds']:.0f} s", flush=True)


def many(folder):
    for count in (200, 2000):
        for number in range(count):
            saved(folder / str(count) / f"{number}.png", 24 + number % 17, 24)
        print(f"{count} small files: {upscale(folder / str(count), '--model', MODEL)[1]:.0f} MiB at the peak")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (overhead, growth, memory, many)}
    for name in sys.argv[1:] or parts:
        with own_home() as home:
            parts[name](home)
