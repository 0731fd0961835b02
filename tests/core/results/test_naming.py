"""Where results go, what is skipped, and that nothing of the user's is replaced."""

import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import enlarger
from support import opened, photo, pixels_of, save, tiny_model, tree


def run(*arguments, **options):
    return enlarger.upscale_all(*arguments, **{"model": "bicubic", "scale": 2} | options)


def statuses(results):
    return {result.source.name: result.status for result in results}


def test_default_places(tmp_path):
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


@pytest.mark.parametrize("suffix", ["../x", "a\\b", "a:b", "a\n", "\0", " ", "x" * 41, 2])
def test_a_suffix_that_no_file_name_can_hold_is_refused(tmp_path, suffix):
    with pytest.raises(enlarger.EnlargerError, match="suffix"):
        run(save(tmp_path / "a.png"), suffix=suffix)


def test_results_with_a_suffix_are_not_taken_as_new_input_after_a_move(tmp_path):
    run(save(tmp_path / "in/a.png"), suffix="big")
    moved = (tmp_path / "in").rename(tmp_path / "moved")
    run(moved, moved, suffix="big")
    assert tree(moved) == ["a.png", "a_big.png"]


@pytest.mark.parametrize(("output", "result"), [(".", "a_2x.png"), ("big", "big/a.png")])
def test_results_are_not_taken_as_new_input(tmp_path, output, result):
    save(tmp_path / "in/a.png")
    for _ in range(2):
        run(tmp_path / "in", tmp_path / "in" / output)
    (tmp_path / "in").rename(tmp_path / "moved")
    assert {each.status for each in run(tmp_path / "moved", tmp_path / "moved" / output)} == {"skipped"}
    assert tree(tmp_path / "moved") == ["a.png", result]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_private_picture_gives_a_private_result(tmp_path):
    save(tmp_path / "a.png").chmod(0o400)
    assert run(tmp_path / "a.png")[0].output.stat().st_mode & 0o777 == 0o600


def test_a_result_can_be_enlarged_again_by_naming_it(tmp_path):
    (first,) = run(save(tmp_path / "a.png"))
    assert statuses(run(tmp_path.glob("*.png"))) == {"a.png": "skipped", "a_2x.png": "skipped"}
    assert run(first.output)[0].output.name == "a_2x_2x.png"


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
        assert all(opened(made).width == 2 * opened(source).width for source, made in first.items())
        assert {result.source: result.output for result in second if result.output} == first
        assert {result.status for result in second} == {"skipped"}
        assert before == {path: path.read_bytes() for path in before}
