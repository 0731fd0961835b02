"""Time one small picture from command to file, against importing torch: python benchmarks/start_up.py [ROUNDS]"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from PIL import Image

import enlarger
from pictures import own_home, photo
from timing import summary

SIDE = 220


def wall_and_processor_seconds(*arguments):
    """Windows does not count a child's processor time, so there it is zero."""
    before, start = os.times(), time.perf_counter()
    subprocess.run([sys.executable, "-P", *arguments], check=True, capture_output=True)
    wall, after = time.perf_counter() - start, os.times()
    return wall, after.children_user + after.children_system - before.children_user - before.children_system


def main(folder, rounds):
    for package in ("app", "core"):  # as an installation does
        compileall.compile_dir(Path(enlarger.__file__).with_name(package), quiet=1)
    Image.fromarray(photo(SIDE, SIDE)).save(source := folder / "small.jpg", quality=85)

    def one_round():
        upscale = "-m", "enlarger", "upscale", source, "-o", tempfile.mkdtemp(dir=folder)
        return wall_and_processor_seconds("-c", "import torch"), wall_and_processor_seconds(*upscale)

    one_round()  # fills the disk cache, and times any GPU
    theirs, ours = zip(*(one_round() for _ in range(rounds)), strict=True)
    print(f"A JPEG of {SIDE}x{SIDE} from command to file, against `import torch` (aim: at most 1.3 times as long)")
    for index, clock in enumerate(("Wall time", "Processor time")):
        torch_times, our_times = ([times[index] for times in each] for each in (theirs, ours))
        if all(torch_times):
            ratios = [own / torch for own, torch in zip(our_times, torch_times, strict=True)]
            print(f"  {clock}: {median(our_times):.2f} s against {median(torch_times):.2f} s, {summary(ratios, '.2f')}")


if __name__ == "__main__":
    with own_home() as home:
        main(home, int(sys.argv[1]) if sys.argv[1:] else 9)
