"""Batches that 0.1.0 and 0.2.0 finished are still done. Each `stored/RELEASE/batch` was made in /tmp/batch."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

import enlarger
from enlarger.core import folders, storage
from enlarger.core.results import records, sidecar
from folder_contents import contents
from support import STORED, tree

RUNS = {
    "auto": ("in", {"scale": 2}),
    "shop": ("in", {"preset": "shop", "fit": 60}),
    "archive": ("in/rough.jpg", {"preset": "archive"}),
    "restore": ("in/rough.jpg", {"model": "restore"}),
    "print": ("in/rough.jpg", {"model": "lanczos", "print": "2x1cm", "dpi": 150}),
    "same-size": ("in/rough.jpg", {"model": "eimn-mini", "scale": 1}),
    "crop/part.png": ("in/rough.jpg", {"crop": "2,2,10x8", "denoise": 0.5}),
    "window": ("in/rough.jpg", {"model": "bicubic", "scale": 2, "dpi": 200}),
}
"""Maps each output of the stored batch to the source and the options that made it."""


@pytest.fixture(params=["0.1.0", "0.2.0"])
def moved(request, tmp_path):
    """A copy of the stored batch, at another path than its records give."""
    folder = shutil.copytree(STORED / request.param / "batch", tmp_path / "batch")
    folders.data().mkdir(parents=True)
    shutil.move(folder / "results.sqlite", folders.data())
    return folder


@pytest.fixture
def in_place(moved):
    """A copy of the stored batch, with its records rewritten to point at the copy."""
    with closing(sqlite3.connect(folders.data() / "results.sqlite")) as database, database:
        for row, *paths in database.execute("SELECT rowid, source, wanted, output FROM results").fetchall():
            here = [os.fsencode(moved / path.decode().removeprefix("/tmp/batch/")) for path in paths]
            database.execute("UPDATE results SET source = ?, wanted = ?, output = ? WHERE rowid = ?", (*here, row))
    return moved


def rerun(folder, output, **changes):
    source, options = RUNS[output]
    return enlarger.upscale_all(folder / source, folder / output, **options | changes)


def assert_all_is_skipped_undecoded(folder, monkeypatch):
    monkeypatch.delattr("enlarger.core.images.picture.Picture.first")
    before = contents(folder)
    results = [result for output in RUNS if (folder / output).exists() for result in rerun(folder, output)]
    assert {result.message for result in results} == {"Already done."}
    assert len(results) == sum(not name.startswith("in/") and not name.endswith(".json") for name in before)
    assert contents(folder) == before


def test_every_result_is_skipped(in_place, monkeypatch):
    assert_all_is_skipped_undecoded(in_place, monkeypatch)


def test_every_result_of_a_moved_tree_is_skipped(moved, monkeypatch):
    assert_all_is_skipped_undecoded(moved, monkeypatch)


def test_the_migration_keeps_every_value(moved):
    with closing(sqlite3.connect(folders.data() / "results.sqlite")) as database:
        before = database.execute("SELECT * FROM results").fetchall()
        with records.opened() as known:
            known.of_source(moved)
        after = database.execute("SELECT * FROM results").fetchall()
    assert [row[: len(before[0])] for row in after] == before


def test_a_skipped_result_names_the_model_that_made_it(in_place):
    models = {result.source.name: result.model for result in rerun(in_place, "auto")}
    assert {"clean.png": "eimn-mini", "rough.jpg": "restore"}.items() <= models.items()


@pytest.mark.parametrize("changes", [{"wrap": True}, {"scale": 2}, {"model": "eimn-mini"}, {"model": "lanczos"}])
def test_other_settings_get_a_new_name(in_place, changes):
    assert rerun(in_place, "restore", **changes)[0].output.name == "rough_jpg.jpg"


def test_an_edited_source_gets_a_new_name(in_place):
    with (in_place / "in/rough.jpg").open("ab") as file:
        file.write(b"\0")
    assert rerun(in_place, "restore")[0].output.name == "rough_jpg.jpg"


def test_overwrite_redoes_a_result_and_its_sidecar_once(in_place):
    first, second = (rerun(in_place, "archive", overwrite=True)[0] for _ in range(2))
    assert [first.status, second.status] == ["done", "skipped"]
    assert tree(in_place / "archive") == ["rough.jpg", "rough.jpg.enlarger.json"]
    assert sidecar.result_checksum(first.output) == storage.sha256(first.output)
