"""Where `auto` should change models: python benchmarks/fit_auto.py TRAINING_FOLDER [SCALE...]

It scores the pictures that the embedded models' recipes hold out for validation, never a benchmark set.
"""

import sys
from pathlib import Path
from statistics import median

from enlarger.core.analysis.evaluation import evaluate
from enlarger.trainer import pictures, recipe

QUALITIES = range(88, 94)


def main(folder, scales):
    order = sorted(
        pictures.sources(folder), key=lambda path: pictures.validation_order(path.relative_to(folder).as_posix())
    )
    held_out = order[: recipe.load("restore").data.validation]
    for scale in scales:
        for quality in QUALITIES:
            clean, restored = (evaluate(held_out, id, scale, quality) for id in ("eimn-a", "restore"))
            # The median, since one flat drawing can differ by more decibels than all the photographs together.
            lead = median(first.psnr - second.psnr for first, second in zip(clean, restored, strict=True))
            print(f"x{scale} at quality {quality}: EIMN-A leads Restore by {lead:+.2f} dB", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), [int(scale) for scale in sys.argv[2:]] or [4])
