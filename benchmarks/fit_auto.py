"""Where `auto` should change models: python benchmarks/fit_auto.py TRAINING_FOLDER [SCALE...]

It scores the pictures that the embedded models' recipes hold out for validation, never a benchmark set.
"""

import sys
from pathlib import Path
from statistics import fmean

from enlarger.core.analysis.evaluation import evaluate
from enlarger.core.models import library
from enlarger.trainer import pictures, recipe

QUALITIES = range(91, 98)
MODELS = ("restore", "eimn-mini", "eimn-a")


def main(folder, scales):
    order = sorted(
        pictures.sources(folder), key=lambda path: pictures.validation_order(path.relative_to(folder).as_posix())
    )
    held_out = order[: recipe.load("restore").data.validation]
    for scale in scales:
        print(f"x{scale}", *(f"{model:>10}" for model in MODELS))
        for quality in QUALITIES:
            means = (
                fmean(score.psnr for score in evaluate(held_out, library.find(model), scale, quality))
                for model in MODELS
            )
            print(f"{quality:3}", *(f"{mean:10.2f}" for mean in means), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), [int(scale) for scale in sys.argv[2:]] or [4])
