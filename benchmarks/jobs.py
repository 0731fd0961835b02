"""Whole jobs, file to file: python benchmarks/jobs.py [overhead] [growth] [memory] [many]. Linux only."""

import json
import os
import subprocess
import sys
import time

import numpy as np
from pictures import own_home, photo, saved

MODEL = "eimn-mini"
"""The quickest network, which leaves the rest of the job the least to hide behind."""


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
    from enlarger.core.models import files, library
    from enlarger.core.progress import unwatched

    count, size = 8, (512, 384)
    for model in (MODEL, "eimn-a"):
        runner, pixels = Engine.on(files.load(library.find(model), 4), "cpu").runner, photo(*size) / np.float32(255)
        start = time.perf_counter()
        for _ in range(count):
            runner.run(pixels, None, unwatched)
        alone = time.perf_counter() - start
        for suffix in ("jpg", "png"):
            sources = [saved(folder / model / f"{number}.{suffix}", *size) for number in range(count)]
            start = time.perf_counter()
            assert all(result.status == "done" for result in enlarger.upscale_all(sources, model=model, device="cpu"))
            print(f"{model}, {count} {suffix} files: {(time.perf_counter() - start) / alone - 1:+.0%} on {alone:.1f} s")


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
