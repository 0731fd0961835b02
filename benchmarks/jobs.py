"""How time and memory grow with a job: python benchmarks/jobs.py [growth] [memory] [many]. Linux only."""

import json
import os
import subprocess
import sys

from pictures import own_home, saved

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
    parts = {part.__name__: part for part in (growth, memory, many)}
    for name in sys.argv[1:] or parts:
        with own_home() as home:
            parts[name](home)
