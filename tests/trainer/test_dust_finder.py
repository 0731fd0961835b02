"""Training the dust finder."""

import numpy as np

from enlarger.trainer import dust_finder, marks
from support import photo


def test_nothing_is_wanted_where_no_mark_was_drawn(monkeypatch):
    monkeypatch.setattr(marks, "marked", lambda picture, random: picture)
    assert not any(dust_finder.example(photo(64, 64), np.random.default_rng(seed))[1].any() for seed in range(20))


def test_marks_cover_a_small_part_of_an_example_that_has_them():
    shares = [dust_finder.example(photo(112, 112), np.random.default_rng(seed))[1].mean() for seed in range(30)]
    assert 0.002 < np.median([share for share in shares if share]) < 0.05
