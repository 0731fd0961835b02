"""Errors for full disks."""

import errno
import os
import shutil
from types import SimpleNamespace

import pytest

from crafting import resampled
from enlarger.core import folders
from support import photo, save, tree


def with_no_room_in(folder, monkeypatch, free=0):
    def usage(path):
        return SimpleNamespace(free=free if path.is_relative_to(folder) else 10**12)

    monkeypatch.setattr(shutil, "disk_usage", usage)


def test_too_little_scratch_space_is_reported_with_the_amount_needed(tmp_path, monkeypatch, home):
    with_no_room_in(home, monkeypatch, free=10**6)
    result = resampled(save(tmp_path / "a.png", photo(200, 200)), scale=4, strength=1)
    assert result.message == f"It needs 2 MB free in {folders.scratch()}, for scratch files. Make room there."


@pytest.mark.parametrize("full", ["scratch", "output"])
def test_a_disk_that_fills_is_the_one_that_is_named(tmp_path, monkeypatch, full):
    folder = folders.scratch() if full == "scratch" else tmp_path / "out"

    def fill(*_):
        with_no_room_in(folder, monkeypatch)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr("enlarger.core.batch.conversion.write", fill)
    result = resampled(save(tmp_path / "a.png"), tmp_path / "out")
    assert result.message.startswith(f"There is no room left in {folder}")
    assert result.worth_retrying
    assert tree(tmp_path) == ["a.png"]
