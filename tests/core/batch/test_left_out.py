"""Pictures are known by their content, and every other file is accounted for."""

import os
from pathlib import Path

import pytest

import enlarger
from support import json_lines, photo, pixels_of, save, tree


def outcomes(folder, output=None):
    results = enlarger.upscale_all(folder, output, model="bicubic", strength=0, scale=2)
    return {result.source.relative_to(folder).as_posix(): (result.status, result.message) for result in results}


def test_every_file_but_the_systems_and_sidecars_gets_a_line_and_is_counted(tmp_path, cli):
    folder = tmp_path / "in"
    for name in ("download", "a.jpg_large", ".private/b.jpg", "c.nef", "@eaDir/thumb.jpg"):
        save(folder / name, format="JPEG")
    for name in ("doc.pdf", "BMW.txt", "Thumbs.db", ".DS_Store", "a.XMP"):
        (folder / name).write_text("BMW, and other things that are no picture")
    status, out, error = cli("upscale", folder, "--model", "bicubic", "--json")
    lines = {Path(line["source"]).name: line for line in json_lines(out)}
    skipped = {name: line["message"] for name, line in lines.items() if line["status"] == "skipped"}
    assert (status, tree(tmp_path / "in_4x")) == (0, ["a.jpg_large", "download.jpg"])
    reasons = {"doc.pdf": "not a picture", "BMW.txt": "not a picture", ".private": "hidden", "c.nef": "camera raw"}
    assert skipped.keys() == reasons.keys()
    assert all(reason in skipped[name] for name, reason in reasons.items())
    assert all(count in error for count in ("2 done", "4 skipped"))


def test_a_file_at_a_results_path_is_left_out_while_its_source_is_there(tmp_path):
    save(tmp_path / "a.png")
    outcomes(tmp_path, tmp_path)
    assert outcomes(tmp_path, tmp_path)["a_2x.png"] == ("skipped", "This is itself a result, of a.png.")
    save(tmp_path / "a_2x.png", pixels_of(tmp_path / "a_2x.png") // 2 + 100)
    assert "edited result of a.png. Name it by itself" in outcomes(tmp_path, tmp_path)["a_2x.png"][1]
    assert tree(tmp_path) == ["a.png", "a_2x.png"]
    (tmp_path / "a.png").unlink()
    assert outcomes(tmp_path, tmp_path)["a_2x.png"][0] == "done"


def test_the_users_own_picture_in_the_output_folder_is_done_and_results_are_not(tmp_path):
    save(tmp_path / "a.png")
    save(tmp_path / "big/mine.png", photo(9, 9))
    for _ in range(2):
        outcomes(tmp_path, tmp_path / "big")
    assert tree(tmp_path) == ["a.png", "big/a.png", "big/big/mine.png", "big/mine.png"]


def test_a_folder_of_results_can_be_enlarged_again(tmp_path):
    save(tmp_path / "trip/a.png")
    outcomes(tmp_path / "trip")
    assert outcomes(tmp_path / "trip_2x")["a.png"][0] == "done"


@pytest.mark.skipif(os.name != "posix", reason="Windows does not let ordinary users make symbolic links")
def test_a_path_through_a_link_loop_fails_alone(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    paths = [tmp_path / "loop/a.png", tmp_path / "loop", save(tmp_path / "b.png")]
    results = {result.source.name: result for result in enlarger.upscale_all(paths, model="bicubic")}
    assert {name: result.status for name, result in results.items()} == {
        "a.png": "failed",
        "loop": "failed",
        "b.png": "done",
    }
    assert "symbolic links" in results["a.png"].message
    assert "Cannot write in" in enlarger.upscale_all(paths[2], tmp_path / "loop/out", model="bicubic")[0].message
