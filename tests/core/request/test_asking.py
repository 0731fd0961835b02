"""Ways of asking that people try: a result's name, its date, NumPy's numbers, long names and mistyped presets."""

import json
import os
from pathlib import Path

import numpy as np
import pytest
from crafting import resampled

import enlarger
from support import opened, save, tree

LONG_AGO = 10**18


def test_one_source_may_be_given_its_results_name(tmp_path, cli):
    arguments = "upscale", save(tmp_path / "a.png"), "--model", "bicubic", "-o"
    assert [cli(*arguments, tmp_path / "new/big.jpg")[0] for _ in range(2)] == [0, 0]
    assert opened(tmp_path / "new/big.jpg").format == "JPEG"
    before = (tmp_path / "a.png").read_bytes()
    assert "The name a.png was taken." in cli(*arguments, tmp_path / "a.png")[2]
    assert (tree(tmp_path), (tmp_path / "a.png").read_bytes()) == (["a.png", "a_2.png", "new/big.jpg"], before)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("a.png", "b.png", "-o", "big.jpg"), "names one picture"),
        ((".", "-o", "big.jpg"), "names one picture"),
        (("a.png", "-o", "big.jpg", "--format", "png"), "The format is png, but the name is big.jpg"),
        (("a.png", "-o", "big.heic"), "does not write .heic"),
        (("a.png", "-o", "big.jpg", "--suffix", "v2"), "For a suffix, give a folder"),
    ],
)
def test_a_name_that_cannot_be_the_results_is_a_wrong_call(tmp_path, cli, monkeypatch, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    save(tmp_path / "a.png")
    save(tmp_path / "b.png")
    status, _, error = cli("upscale", *arguments, "--model", "bicubic")
    assert (status, complaint in error, sorted(path.name for path in tmp_path.iterdir())) == (
        2,
        True,
        ["a.png", "b.png"],
    )


def test_a_result_gets_its_sources_date_on_request_even_if_it_is_done_already(tmp_path, cli):
    source = save(tmp_path / "a.jpg")
    os.utime(source, ns=(LONG_AGO, LONG_AGO))
    assert resampled(source, tmp_path / "archive", preset="archive").output.stat().st_mtime_ns == LONG_AGO
    cli("upscale", source, "--model", "bicubic")
    assert (tmp_path / "a_4x.jpg").stat().st_mtime_ns > LONG_AGO
    assert "1 skipped" in cli("upscale", source, "--model", "bicubic", "--keep-date")[2]
    assert (tmp_path / "a_4x.jpg").stat().st_mtime_ns == LONG_AGO


def test_numpys_numbers_are_the_same_as_pythons(tmp_path):
    source = save(tmp_path / "a.png")
    given = {"width": np.int64(60), "strength": np.float32(0.1), "wrap": np.True_, "dpi": np.array(300)}
    assert opened(enlarger.upscale(source, model="bicubic", **given)).width == 60
    (again,) = enlarger.upscale_all(source, model="bicubic", width=60, strength=0.1, wrap=True, dpi=300)
    assert again.status == "skipped"


@pytest.mark.parametrize("stem", ["a" * 240, "a" * 250, "猫" * 83])
def test_long_names_get_distinct_results_and_records(tmp_path, stem):
    if os.name == "nt":
        tmp_path = Path(rf"\\?\{tmp_path}")  # or the whole path is limited to 260 letters
    for ending in "12":
        for expected in ("done", "skipped"):
            assert resampled(save(tmp_path / f"{stem}{ending}.png"), record=True).status == expected
    records = [json.loads(path.read_text()) for path in tmp_path.glob("*.enlarger.json")]
    assert sorted(record["source"]["name"] for record in records) == [f"{stem}1.png", f"{stem}2.png"]
    assert all((tmp_path / record["result"]["name"]).exists() for record in records)


@pytest.mark.parametrize(
    ("line", "advice"),
    [("strength = 0,5", "decimal point"), ("format = png", "quotes"), ("fit = “800”", "quotes"), ("scale", "'='")],
)
def test_a_mistyped_preset_names_its_line(tmp_path, cli, line, advice):
    (tmp_path / "mine.toml").write_bytes(f"wrap = true\r\n{line}".encode("utf-8-sig"))
    status, _, error = cli("upscale", tmp_path, "--preset", tmp_path / "mine.toml")
    assert status == 2
    assert f"mine.toml, line 2, is not TOML: {line}." in error
    assert advice in error


@pytest.mark.parametrize(
    ("version", "complaint"),
    [
        ('"1"', "'version' must be a whole number, not '1'"),
        ("true", "'version' must be a whole number, not True"),
        ("2", "it has format version 2, and this Enlarger reads up to 1."),
    ],
)
def test_a_presets_wrong_version_is_explained(tmp_path, cli, version, complaint):
    (tmp_path / "mine.toml").write_text(f"version = {version}")
    assert cli("upscale", tmp_path, "--preset", tmp_path / "mine.toml")[2] == f"{tmp_path / 'mine.toml'}: {complaint}\n"
