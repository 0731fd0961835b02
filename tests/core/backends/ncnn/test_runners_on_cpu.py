"""Running networks through ncnn on the CPU."""

import pytest

from enlarger.core.backends.ncnn import session
from enlarger.core.engine.engine import Engine
from support import by_torch, decibels, floats, lively, photo


@pytest.mark.parametrize(
    ("architecture", "settings"),
    [("compact", {"scale": 3, "width": 8}), *(("rrdb", {"scale": scale, "blocks": 1, "width": 8}) for scale in (1, 4))],
)
def test_the_cpu_runs_compact_and_rrdb_through_ncnn(architecture, settings, monkeypatch):
    monkeypatch.setattr(session, "_PIXELS_PER_STRIP", 1)
    network = lively(architecture, **settings)
    engine = Engine.on(network, "cpu", exact=True)
    for pixels in map(floats, (photo(23, 50), photo(1, 1))):
        assert decibels(engine.enlarge(pixels), by_torch(network, pixels).clip(0, 1)) > 110
    assert engine.backend.name == "ncnn on cpu, float32"
