"""What each step of a repair costs: python benchmarks/repair.py [inspector] [guards] [restore] [faces]"""

import sys
import time
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image

import enlarger
from enlarger.core.pipeline import arrays
from enlarger.core.request.options import Options
from pictures import photo

ROUNDS = 7
ROUNDS_IF_SMALL = 25
clock = time.perf_counter


def seconds(work, *arguments, **options):
    start = clock()
    work(*arguments, **options)
    return clock() - start


def ratio(pixels, first, second, count=ROUNDS):
    """The median of interleaved rounds, after one to warm up."""
    rounds = [[seconds(enlarger.upscale, pixels, **each) for each in (first, second)] for _ in range(count + 1)]
    return median(one / other for one, other in rounds[1:])


def inspector():
    sharp = photo(6000, 4000)
    for name, pixels in (("sharp", sharp), ("already enlarged", sharp[:1000, :1500].repeat(4, 0).repeat(4, 1))):
        taken = median(seconds(arrays.plan, pixels, Options(faces=0)) for _ in range(ROUNDS))
        print(f"Inspecting 24 megapixels, {name}: {taken:.2f} s")


def guards():
    for size, count in ((512, 384), ROUNDS_IF_SMALL), ((1280, 960), ROUNDS):
        plain = photo(*size)
        on_green = np.where((np.arange(size[0]) < size[0] // 2)[:, None], plain, np.uint8([0, 255, 0]))
        for name, pixels in (("a photo", plain), ("half on green", on_green)):
            extra = ratio(pixels, {"model": "eimn-mini"}, {"model": "eimn-mini", "as_is": True}, count) - 1
            print(f"Guards on eimn-mini, {size[0]}x{size[1]}, {name}: {extra:+.0%}", flush=True)


def restore():
    for scale in (4, 2):
        share = ratio(photo(768, 576), {"model": "restore", "scale": scale}, {"model": "eimn-a", "scale": scale})
        print(f"Restore at x{scale} takes {share:.2f} of EIMN-A's time", flush=True)


def faces():
    plain = photo(1024, 768)
    portrait = Image.open(Path(__file__).parents[1] / "tests/samples/astronaut.jpg").resize(
        (96, 96)
    )  # eyes 16 px apart
    crowd = plain.copy()
    crowd[:288, :960] = np.tile(portrait, (3, 10, 1))
    for pixels in (plain, crowd):
        mask = arrays.plan(pixels, Options()).treatments[0].face_mask
        extra = ratio(pixels, {}, {"faces": 0}, count=3) - 1
        print(f"{len(mask.faces) if mask else 0} faces in 1024x768: {extra:+.0%}", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (inspector, guards, restore, faces)}
    for name in sys.argv[1:] or parts:
        parts[name]()
