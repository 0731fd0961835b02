"""The names and folders that results get."""

import json
import os
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import enlarger
from crafting import resampled
from support import opened, photo, pixels_of, save, tiny_model, tree


def run(*arguments, **options):
    return enlarger.upscale_all(*arguments, **{"model": "bicubic", "scale": 2} | options)


def statuses(results):
    return {result.source.name: result.status for result in results}


def test_results_go_beside_a_file_and_in_a_mirror_of_a_folder(tmp_path):
    save(tmp_path / "a.JPG")
    save(tmp_path / "trip/day 1/b.png")
    enlarger.upscale_all([tmp_path / "a.JPG", tmp_path / "trip"])
    assert tree(tmp_path) == ["a.JPG", "a_4x.JPG", "trip/day 1/b.png", "trip_4x/day 1/b.png"]


@pytest.mark.parametrize(
    "name", ["zdjęcia/日本 50%#1[a].PNG", "-dash.png", "png named.jpg", "x.png[Q=1].png", "bad\udcff.png"]
)
def test_awkward_names_are_kept(tmp_path, name):
    if "\udcff" in name and sys.platform != "linux":
        pytest.skip("only Linux allows names that are not Unicode")
    save(tmp_path / "in" / name, format="PNG")
    assert [result.status for result in run(tmp_path / "in", tmp_path / "out")] == ["done"]
    assert tree(tmp_path / "out") == [name]


def test_namesakes_keep_their_names_and_only_the_edited_one_is_redone(tmp_path):
    source, out = tmp_path / "in", tmp_path / "out"
    for name in ("a.jpg", "a.png", "sub/a.png"):
        save(source / name)
    first = {result.source: result.output for result in run(source, out, format="png")}
    assert tree(out) == ["a.png", "a_jpg.png", "sub/a.png"]
    assert first[source / "a.png"] == out / "a.png"
    save(source / "a.jpg", photo() // 2)
    again = run(source, out, format="png", overwrite=True)
    assert {result.source: result.output for result in again} == first
    assert [result.source for result in again if result.status == "done"] == [source / "a.jpg"]
    assert pixels_of(out / "a_jpg.png").mean() == pytest.approx(photo().mean() / 2, abs=2)


def test_a_retouched_result_and_a_strangers_file_survive(tmp_path):
    source, out = save(tmp_path / "a.png"), tmp_path / "out"
    stranger = save(out / "a.png", photo(3, 3)).read_bytes()
    (result,) = run(source, out)
    retouched = save(result.output, pixels_of(result.output) // 2).read_bytes()
    assert statuses(run(source, out)) == {"a.png": "skipped"}
    assert run(source, out, scale=3)[0].output.name == "a_png_2.png"
    assert [(out / name).read_bytes() for name in ("a.png", "a_png.png")] == [stranger, retouched]


def test_a_rerun_skips_only_if_source_model_and_settings_are_unchanged(tmp_path):
    source, out, model = save(tmp_path / "a.png"), tmp_path / "out", tiny_model(tmp_path / "m.safetensors")
    steps = [
        ({}, "done"),
        ({"tile": 20}, "skipped"),
        ({"wrap": True}, "done"),
        ({}, "skipped"),
        ({"model": model}, "done"),
    ]
    assert [run(source, out, **options)[0].status for options, _ in steps] == [status for _, status in steps]
    tiny_model(model, name="Retrained")
    (retrained,) = run(source, out, model=model)
    assert retrained.status == "done"
    retrained.output.unlink()
    assert run(source, out, model=model)[0].status == "done"
    assert tree(out) == ["a.png", "a_png.png", "a_png_2.png", "a_png_3.png"]


@pytest.mark.parametrize(
    ("path", "output", "suffix", "name"),
    [
        ("in/a.png", None, "v2", "in/a_v2.png"),
        ("in/a.png", "out", "-A4 für Oma", "out/a-A4 für Oma.png"),
        ("in", None, "@2x", "in_2x/a@2x.png"),
    ],
)
def test_a_suffix_names_a_version(tmp_path, cli, path, output, suffix, name):
    save(tmp_path / "in/a.png")
    where = ("-o", tmp_path / output) if output else ()
    cli("upscale", tmp_path / path, *where, "--model", "lanczos", "--scale", 2, f"--suffix={suffix}")
    assert set(tree(tmp_path)) == {"in/a.png", name}


def test_overwrite_stays_within_its_suffix(tmp_path):
    source = save(tmp_path / "a.png")
    for suffix, scale in (("small", 2), ("large", 3), ("large", 4)):
        run(source, suffix=suffix, scale=scale, overwrite=True)
    widths = {name: opened(tmp_path / name).width for name in tree(tmp_path)}
    assert widths == {"a.png": 48, "a_small.png": 96, "a_large.png": 192}


names = st.builds(
    "{}{}{}".format,
    st.sampled_from(["", "sub/"]),
    st.sampled_from(["a", "a_2x", "a_jpg", "a_png"]),
    st.sampled_from([".png", ".jpg", ".bmp"]),
)


@settings(max_examples=30)
@given(
    st.sets(names, min_size=1, max_size=5),
    st.sets(names, max_size=3),
    st.sampled_from(["in", "out", "in/sub"]),
    st.sampled_from([None, "png"]),
)
def test_any_names_get_distinct_stable_results_and_nothing_is_replaced(sources, strangers, output, format):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        paths = [root / "in" / name for name in sorted(sources)] + [root / "out" / name for name in sorted(strangers)]
        before = {path: save(path, photo(4 + index, 4)).read_bytes() for index, path in enumerate(paths)}
        first = {result.source: result.output for result in run(root / "in", root / output, format=format)}
        second = run(root / "in", root / output, format=format)
        assert len(set(first.values()) - set(before)) == len(first)
        for source, made in first.items():
            assert opened(made).width == 2 * opened(source).width
        assert {result.source: result.output for result in second if result.output} == first
        assert {result.status for result in second} == {"skipped"}
        assert before == {path: path.read_bytes() for path in before}


def test_the_result_of_one_source_can_be_given_a_name(tmp_path, cli):
    arguments = "upscale", save(tmp_path / "a.png"), "--model", "bicubic", "-o"
    assert [cli(*arguments, tmp_path / "new/big.jpg")[0] for _ in range(2)] == [0, 0]
    assert opened(tmp_path / "new/big.jpg").format == "JPEG"
    before = (tmp_path / "a.png").read_bytes()
    assert "The name a.png was taken." in cli(*arguments, tmp_path / "a.png")[2]
    assert tree(tmp_path) == ["a.png", "a_2.png", "new/big.jpg"]
    assert (tmp_path / "a.png").read_bytes() == before


@pytest.mark.parametrize(
    ("source", "name"), [("a.png", "big.jpeg"), ("a.jpeg", "big.jpg"), ("a.png", "big.tiff"), ("a.png", "big.PNG")]
)
def test_a_given_name_keeps_its_own_extension(tmp_path, source, name):
    source, output = save(tmp_path / source), tmp_path / "out" / name
    assert resampled(source, output).output == output
    assert resampled(source, output).status == "skipped"
    assert resampled(source, output, scale=3, overwrite=True).output == output
    assert tree(output.parent) == [name]


@pytest.mark.parametrize("stem", ["a" * 240, "a" * 250, "猫" * 83])
def test_long_names_get_distinct_results_and_records(tmp_path, stem):
    if os.name == "nt":
        tmp_path = Path(rf"\\?\{tmp_path}")  # or the whole path is limited to 260 letters
    for ending in "12":
        for expected in ("done", "skipped"):
            assert resampled(save(tmp_path / f"{stem}{ending}.png"), record=True).status == expected
    records = [json.loads(path.read_text()) for path in tmp_path.glob("*.enlarger.json")]
    assert sorted(record["source"]["name"] for record in records) == [f"{stem}1.png", f"{stem}2.png"]
    assert {record["result"]["name"] for record in records} <= set(tree(tmp_path))
