"""The records of results when they are locked, damaged or of an earlier version."""

import shutil
import sqlite3
from contextlib import closing

import pytest

import enlarger
from crafting import resampled
from enlarger.core import folders
from enlarger.core.errors import Cancelled
from enlarger.core.results import records
from enlarger.core.tasks.stop import Stop
from support import STORED, save, tree


@pytest.fixture
def locked(tmp_path):
    """A connection that holds the records locked, as another program might."""
    resampled(save(tmp_path / "first.png"))
    other = sqlite3.connect(folders.data() / "results.sqlite", check_same_thread=False)
    other.execute("BEGIN EXCLUSIVE")
    yield other
    other.close()


def test_locked_records_are_waited_for(tmp_path, locked, monkeypatch):
    waits = []

    def check(_):
        waits.append(None)
        if len(waits) == 3:
            locked.rollback()

    monkeypatch.setattr(Stop, "check", check)
    assert resampled(save(tmp_path / "a.png")).status == "done"
    assert len(waits) >= 3


def test_the_wait_for_the_records_can_be_cancelled(tmp_path, locked):
    stop = Stop()
    stop.request()
    with pytest.raises(Cancelled), records.opened(stop) as known:
        known.of_source(tmp_path)


@pytest.mark.parametrize("start", [0, 4096])
def test_damaged_records_are_moved_aside_and_nothing_is_replaced(tmp_path, cli, start):
    source, path = save(tmp_path / "a.png"), folders.data() / "results.sqlite"
    earlier = resampled(source, tmp_path / "out").output.read_bytes()
    rubbish = path.read_bytes()[:start].ljust(path.stat().st_size, b"x")
    path.write_bytes(rubbish)
    status, _, error = cli("upscale", source, "-o", tmp_path / "out", "--model", "bicubic")
    assert status == 0
    assert tree(tmp_path / "out") == ["a.png", "a_png.png"]
    assert (tmp_path / "out/a.png").read_bytes() == earlier
    assert path.with_stem("results-damaged").read_bytes() == rubbish
    assert "was damaged, and was moved to" in error


def test_records_of_version_2_still_say_that_a_result_is_done(tmp_path):
    batch = shutil.copytree(STORED / "0.2.0/batch", tmp_path / "batch")
    folders.data().mkdir(parents=True)
    with closing(sqlite3.connect(shutil.move(batch / "results.sqlite", folders.data()))) as connection:
        connection.executescript("ALTER TABLE results DROP COLUMN kept; PRAGMA user_version = 2;")
    (result,) = enlarger.upscale_all(batch / "in/rough.jpg", batch / "auto", scale=2)
    assert result.status == "skipped"
