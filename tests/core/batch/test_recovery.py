"""Disks that fill or vanish, and records that are locked or damaged."""

import errno
import os
import shutil
import sqlite3
import threading
from types import SimpleNamespace

import pytest
from crafting import resampled

from enlarger.core import folders
from enlarger.core.batch import discovery, watch, worker
from enlarger.core.batch.events import Request, Result
from enlarger.core.batch.watch import Watch
from enlarger.core.errors import Cancelled
from enlarger.core.request.options import Options
from enlarger.core.results import records
from enlarger.core.tasks.stop import Stop
from support import photo, save, tree

PLAIN = Options("bicubic", strength=0)


def statuses_after_two_looks(watcher, output):
    found = watcher.look() + watcher.look()
    with worker.running(discovery.requests([(each, PLAIN) for each in found], output)) as events:
        results = [event for event in events if isinstance(event, Result)]
    for result in results:
        watcher.note(result)
    return [result.status for result in results]


def test_watching_tries_again_when_the_disk_was_at_fault_but_not_when_the_file_was(tmp_path):
    save(tmp_path / "in/a.png")
    (tmp_path / "in/b.png").write_text("rubbish")
    now, out = [0], tmp_path / "drive/out"
    out.parent.touch()
    watcher = Watch([tmp_path / "in"], out, lambda: now[0])
    assert statuses_after_two_looks(watcher, out) == ["failed", "failed"]
    out.parent.unlink()
    assert statuses_after_two_looks(watcher, out) == []
    now[0] += watch.SECONDS_BEFORE_A_RETRY
    assert statuses_after_two_looks(watcher, out) == ["done"]
    now[0] += watch.SECONDS_BEFORE_A_RETRY
    assert statuses_after_two_looks(watcher, out) == []


def test_watching_does_a_file_that_was_deleted_and_copied_in_again(tmp_path):
    original, out = save(tmp_path / "a.png"), tmp_path / "out"
    (tmp_path / "in").mkdir()
    watcher = Watch([tmp_path / "in"], out)
    for _ in range(2):
        shutil.copy2(original, tmp_path / "in")
        assert statuses_after_two_looks(watcher, out) == ["done"]
        (tmp_path / "in/a.png").unlink()
        (out / "a.png").unlink()
        watcher.look()


@pytest.fixture
def locked(tmp_path):
    """By another program."""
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
    assert (resampled(save(tmp_path / "a.png")).status, len(waits) >= 3) == ("done", True)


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
    assert (status, tree(tmp_path / "out")) == (0, ["a.png", "a_png.png"])
    assert ((tmp_path / "out/a.png").read_bytes(), path.with_stem("results-damaged").read_bytes()) == (earlier, rubbish)
    assert "was damaged, and was moved to" in error


def with_no_room_in(folder, monkeypatch, free=0):
    def usage(path):
        return SimpleNamespace(free=free if path.is_relative_to(folder) else 10**12)

    monkeypatch.setattr(shutil, "disk_usage", usage)


def test_too_little_room_for_scratch_files_is_said_with_the_amount(tmp_path, monkeypatch, home):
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
    assert (result.worth_retrying, tree(tmp_path)) == (True, ["a.png"])


def test_a_source_that_changes_meanwhile_gives_no_result(tmp_path):
    source, ended = save(tmp_path / "a.png"), threading.Event()
    results = []

    def on_event(event):
        if isinstance(event, Result):
            results.append(event)
            ended.set()
        else:
            save(source, photo(9, 9))

    running = worker.Worker(on_event)
    running.submit([Request(source, tmp_path / "out", PLAIN)])
    ended.wait(60)
    running.close()
    assert (results[0].message, tree(tmp_path)) == (
        "The file changed while it was being enlarged. Try again.",
        ["a.png"],
    )
