"""Estimating a batch's remaining time."""

import pytest

from enlarger.core.batch.estimate import Estimate
from enlarger.core.batch.events import Found, Progressed, Result
from enlarger.core.request.options import Options
from support import save


def test_time_left_ignores_files_that_were_skipped(tmp_path):
    now, requests = [0], [Found(save(tmp_path / f"{n}.png")).request(Options(), None) for n in range(4)]
    estimate = Estimate(lambda: now[0])
    estimate.add(requests)
    for event in (Result(requests[0], "skipped"), Progressed(requests[1], 0), Result(requests[1], "done")):
        estimate.note(event)
    now[0] = 10
    assert estimate.seconds_left == pytest.approx(20)
