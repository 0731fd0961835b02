"""Timing passes on ever larger pictures."""

import pytest

from enlarger.core.backends import timing


@pytest.mark.parametrize(("min_seconds", "expected_sides"), [(0, [64]), (0.1, [64, 128]), (100, [64, 128, 256, 512])])
def test_pictures_grow_until_a_pass_takes_long_enough(min_seconds, expected_sides):
    sides = []

    def measure(pixels):
        sides.append(len(pixels))
        return 0.01 + len(pixels) ** 2 * 1e-5

    result = timing.seconds_per_pixel(measure, min_seconds)
    assert sides == expected_sides
    assert result == pytest.approx(0.01 / expected_sides[-1] ** 2 + 1e-5)


def test_time_spent_in_the_progress_callback_is_not_counted(monkeypatch):
    elapsed = []

    def enlarge(_, progress):
        elapsed.append(1)
        progress(0.5)
        elapsed.append(2)

    monkeypatch.setattr(timing.time, "perf_counter", lambda: sum(elapsed))
    assert timing.time_pass(enlarge, None, lambda _: elapsed.append(100)) == 3
