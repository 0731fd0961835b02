"""Remake the README's picture: python benchmarks/before_after.py"""

from pathlib import Path

import numpy as np
from PIL import Image

import enlarger
from enlarger import resources
from enlarger.core.images import figures

FIGURE = Path(__file__).parent.parent / "docs/before-after.png"
SHOWN = 440, 296, 860, 576
"""Left, top, right and bottom, in the result's pixels."""


def main():
    source = np.asarray(Image.open(resources.FOLDER / "damaged-sample.webp"))
    before = Image.fromarray(enlarger.upscale(source, model="lanczos")).crop(SHOWN)
    after = Image.fromarray(enlarger.upscale(source)).crop(SHOWN)
    row = [(before, "Before: plain resizing (Lanczos), ×4"), (after, "After: Enlarger at its defaults, ×4")]
    figures.grid([row]).save(FIGURE, optimize=True)


if __name__ == "__main__":
    main()
