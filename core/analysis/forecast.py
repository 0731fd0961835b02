"""Estimating how long pictures will take before they are started, from their headers and the models' speeds."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from enlarger.core.analysis import speed
from enlarger.core.errors import EnlargerError
from enlarger.core.images.read import open_picture
from enlarger.core.inspection.measurements import Inspection
from enlarger.core.models import library
from enlarger.core.pipeline import decide, report
from enlarger.core.progress import Progress
from enlarger.core.request.options import Options

_MOST_OPENED = 32

Job = tuple[Path, Options, Inspection | None]
"""A picture that has not been inspected yet counts as an ordinary photo."""


class Workload(NamedTuple):
    model: str
    scale: int
    device: str


def seconds(jobs: Sequence[Job], speeds: dict[Workload, float], progress: Progress) -> float:
    """Call this on the compute thread. A long list is judged by an evenly spaced sample.

    `speeds` holds seconds per megapixel, and gains those that had to be measured.
    """
    sample, total = jobs[:: -(-len(jobs) // _MOST_OPENED)], 0.0
    for job in sample:
        progress(0)
        for workload, megapixels in _pages(*job):
            if workload not in speeds:
                speeds[workload] = speed.seconds_per_megapixel(*workload, progress)
            total += speeds[workload] * megapixels
    return total * len(jobs) / len(sample)


def _pages(path: Path, options: Options, inspection: Inspection | None) -> Iterator[tuple[Workload, float]]:
    """What runs on each page, and on how many megapixels. A picture that will fail takes no time."""
    with suppress(EnlargerError, OSError):
        for framing in options.framings(open_picture(path)):
            treatment = decide.decide(library.named(options.model), framing, inspection or Inspection(), options)
            if (main := treatment.main).passes and (model := report.model(treatment)):
                yield Workload(model, main.factor, options.device), framing.kept.size.divided(main.reduction).area / 1e6
