"""Averaging a fine-tuned model with an earlier one: `python -m enlarger.trainer.averaging EARLIER LATER SHARE OUTPUT`.

A short stage on new data forgets some of the old. The average often scores better than the stage on both.
"""

import sys
from dataclasses import replace
from pathlib import Path

from enlarger.core import storage
from enlarger.core.models import files


def average(earlier: Path, later: Path, share: float, output: Path) -> None:
    """`share` is the later model's. The output has the later model's label, with a note of the averaging."""
    network, label = files.read(later)
    note = {"averaged_with": storage.sha256(earlier), "share": share}
    mixed = files.read(earlier)[0].interpolated(network, share)
    files.save(output, mixed, replace(label, training=label.training | note), half=True)


if __name__ == "__main__":
    average(Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3]), Path(sys.argv[4]))
