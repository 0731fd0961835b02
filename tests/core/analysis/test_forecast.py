"""Estimating a run's time before it starts."""

import pytest
from PIL import Image

from enlarger.core.amounts import Amounts
from enlarger.core.analysis import forecast
from enlarger.core.analysis.forecast import Workload
from enlarger.core.inspection.measurements import Inspection, Kind, Reduction
from enlarger.core.progress import ignore_progress
from enlarger.core.request.options import Options
from support import photo, save

SPEEDS = {Workload("best", 4, "auto"): 1e6, Workload("best", 8, "auto"): 2e6, Workload("restore", 4, "auto"): 1e4}
"""Best quality at ×4 takes a second for each pixel."""


def seconds(paths, inspection=None, **options):
    jobs = [(path, Options("best", **options), inspection) for path in paths]
    return forecast.seconds(jobs, dict(SPEEDS), ignore_progress)


@pytest.mark.parametrize(
    ("inspection", "options", "expected"),
    [
        (None, {}, 800),
        (None, {"crop": "0,0,10,10"}, 100),
        (None, {"detail": 0}, 8),
        (Inspection(Kind.PIXEL_ART), {}, 0),
        (Inspection(reduction=Reduction(2, Amounts(), False)), {}, 400),
    ],
)
def test_the_time_is_that_of_what_will_run(tmp_path, inspection, options, expected):
    assert seconds([save(tmp_path / "a.png", photo(40, 20))], inspection, **options) == pytest.approx(expected)


def test_every_page_counts(tmp_path):
    path = save(tmp_path / "a.tiff", photo(40, 20), save_all=True, append_images=[Image.fromarray(photo(40, 30))])
    assert seconds([path]) == pytest.approx(2000)


def test_a_long_list_is_scaled_up_from_a_sample(tmp_path):
    assert seconds([save(tmp_path / "a.png", photo(40, 20))] * 1000) == pytest.approx(800_000)


def test_a_missing_file_takes_no_time(tmp_path):
    assert seconds([save(tmp_path / "a.png", photo(40, 20)), tmp_path / "gone.png"]) == pytest.approx(800)
