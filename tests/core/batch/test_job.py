"""A job's checks before and after computing, and its result's date."""

import os
import threading

import pytest

import enlarger
from crafting import resampled
from enlarger.core.batch import worker
from enlarger.core.batch.events import Request, Result
from enlarger.core.request.options import Options
from support import photo, save, tree

LONG_AGO = 10**18


def test_a_folder_that_cannot_be_written_is_refused_before_computing(tmp_path, monkeypatch):
    monkeypatch.delattr("enlarger.core.batch.job.Job.compute")
    source = save(tmp_path / "a.png")
    with pytest.raises(enlarger.EnlargerError, match=r"Cannot write .* Choose another output folder"):
        enlarger.upscale(source, source / "beneath a file")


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
    running.submit([Request(source, tmp_path / "out", Options("bicubic", strength=0))])
    ended.wait(60)
    running.close()
    assert results[0].message == "The file changed while it was being enlarged. Try again."
    assert tree(tmp_path) == ["a.png"]


def test_a_result_gets_its_sources_date_on_request_even_if_it_is_done_already(tmp_path, cli):
    source = save(tmp_path / "a.jpg")
    os.utime(source, ns=(LONG_AGO, LONG_AGO))
    assert resampled(source, tmp_path / "archive", preset="archive").output.stat().st_mtime_ns == LONG_AGO
    cli("upscale", source, "--model", "bicubic")
    assert (tmp_path / "a_4x.jpg").stat().st_mtime_ns > LONG_AGO
    assert "1 skipped" in cli("upscale", source, "--model", "bicubic", "--keep-date")[2]
    assert (tmp_path / "a_4x.jpg").stat().st_mtime_ns == LONG_AGO
