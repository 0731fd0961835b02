"""`enlarger upscale` on batches: bad files, kills, interruptions and concurrent runs."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import enlarger
from enlarger.core import folders
from support import COMMAND, json_lines, opened, photo, save, tree


def small_pictures(folder, count):
    return [
        save(folder / f"{n // 100}/{n}.png", np.full((6, 8, 3), (n % 256, n // 256, 9), np.uint8)) for n in range(count)
    ]


def start(*arguments, **options):
    return subprocess.Popen(
        [*COMMAND, "upscale", *arguments], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, **options
    )


def test_bad_files_in_a_tree_fail_by_name_and_the_rest_is_done(tmp_path, cli):
    source = tmp_path / "in"
    whole = save(source / "good.jpg", photo(99, 99)).read_bytes()
    (source / "cut.jpg").write_bytes(whole[:1500])
    for name in ("Thumbs.db", "._good.jpg", "empty.png"):
        (source / name).touch()
    failed = ["cut.jpg", "empty.png", "missing.png"]
    if os.name == "posix":
        (source / "loop").symlink_to(source)
        os.mkfifo(source / "pipe.png")
        failed.append("pipe.png")
    status, out, error = cli("upscale", source, tmp_path / "missing.png", "-o", tmp_path / "out", "--json")
    lines = json_lines(out)
    assert status == 1
    keys = ["source", "output", "status", "model", "device", "settings", "seconds", "message"]
    assert [list(line) for line in lines] == [keys] * len(lines)
    assert sorted(Path(line["source"]).name for line in lines if line["status"] == "failed") == failed
    for name in failed:
        assert f"{name}: " in error
    assert tree(tmp_path / "out") == ["good.jpg"]
    assert tree(folders.scratch()) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--model", "eimm"), "There is no model or file called 'eimm'; did you mean 'eimn'?"),
        (("--scale", "{0}"), "'{0}' is not a positive number."),
        (
            ("--format", "pdf"),
            "'format' cannot be 'pdf'; choose from avif, bmp, dds, gif, jpeg, jxl, png, tga, tiff, webp.",
        ),
        (("--device", "cudda"), "'device' cannot be 'cudda'; did you mean 'cuda'?"),
        (("--preset", "prnt"), "There is no preset or file called 'prnt'; did you mean 'print'?"),
        (("--tile", "1"), "'tile' must be from 16 to 16384, not 1"),
        (("--fit", "9", "--width", "9"), "Give the size in one way only: scale, width and height, fit, or print."),
    ],
)
def test_a_usage_error_exits_with_2_and_one_plain_line(tmp_path, cli, arguments, message):
    status, out, error = cli("upscale", save(tmp_path / "a.png"), *arguments)
    assert status == 2
    assert out == ""
    assert error == message + "\n"
    assert tree(tmp_path) == ["a.png"]


@pytest.mark.slow
def test_a_batch_of_two_thousand_files_survives_three_kills(tmp_path):
    sources, out = small_pictures(tmp_path / "in", 2000), tmp_path / "out"
    for lines in (150, 700, 1400, None):
        with start(tmp_path / "in", "-o", out, "--model", "bicubic", "--scale", "2", "--json") as run:
            seen = [json.loads(line) for _, line in zip(range(lines or 9999), run.stdout, strict=False)]
            if lines:
                run.kill()
    assert run.returncode == 0
    assert 1400 <= sum(line["status"] == "skipped" for line in seen) < 2000
    assert tree(out) == tree(tmp_path / "in")
    for source in sources:
        np.testing.assert_array_equal(
            opened(out / source.relative_to(tmp_path / "in")), np.tile(opened(source), (2, 2, 1))
        )
    assert tree(folders.scratch()) == []


@pytest.mark.slow
def test_two_runs_into_one_folder_do_not_harm_each_other(tmp_path):
    small_pictures(tmp_path / "one", 60)
    for path in small_pictures(tmp_path / "two", 60):
        save(path, photo(5, 5))
    runs = [start(tmp_path / name, "-o", tmp_path / "out", "--model", "bicubic") for name in ("one", "two", "one")]
    for run in runs:
        run.communicate()
    assert [run.returncode for run in runs] == [0, 0, 0]
    assert sorted(opened(tmp_path / "out" / name).width for name in tree(tmp_path / "out")) == [20] * 60 + [32] * 60


def press_ctrl_c(process):
    if os.name == "posix":
        process.send_signal(signal.SIGINT)
        return
    # Windows sends Ctrl-C to a whole console, and only from a process that is attached to it.
    script = f"""if True:
        from ctypes import windll
        windll.kernel32.FreeConsole()
        assert windll.kernel32.AttachConsole({process.pid})
        windll.kernel32.SetConsoleCtrlHandler(None, True)
        assert windll.kernel32.GenerateConsoleCtrlEvent({signal.CTRL_C_EVENT}, 0)
    """
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.slow
def test_ctrl_c_exits_with_130_and_leaves_nothing_half_done(tmp_path):
    save(tmp_path / "in/a.png")
    save(tmp_path / "in/b.png", photo(2000, 1500))
    if os.name == "posix":
        terminal_options = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    else:
        terminal_options = {"creationflags": subprocess.CREATE_NO_WINDOW}  # its own hidden console
    with start(tmp_path / "in", "--json", **terminal_options) as run:
        run.stdout.readline()
        press_ctrl_c(run)
    assert run.returncode == 130
    assert tree(tmp_path / "in_4x") == ["a.png"]
    assert tree(folders.scratch()) == []


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot limit the size of a process's files")
@pytest.mark.parametrize("format", ["png", "jpeg", "tiff"])
def test_a_write_that_runs_out_of_room_keeps_the_earlier_result(tmp_path, format):
    import resource

    source = save(tmp_path / "a.png", np.random.default_rng(0).integers(0, 255, (200, 200, 3), np.uint8))
    earlier = enlarger.upscale(source, tmp_path / "out", model="bicubic", scale=2, format=format)
    content = earlier.read_bytes()

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    with start(
        source, "-o", tmp_path / "out", "--model=bicubic", "--format", format, "--overwrite", "--json", preexec_fn=limit
    ) as run:
        assert json.loads(run.stdout.read())["status"] == "failed"
    assert tree(tmp_path / "out") == [earlier.name]
    assert earlier.read_bytes() == content
    assert tree(folders.scratch()) == []


def test_watch_keeps_a_folder_up_to_date(tmp_path):
    save(tmp_path / "a.png")
    with start(tmp_path, "-o", tmp_path, "--watch", "--json", "--model", "bicubic") as run:
        run.stdout.readline()
        save(tmp_path / "b.png")
        run.stdout.readline()
        run.kill()
    assert tree(tmp_path) == ["a.png", "a_4x.png", "b.png", "b_4x.png"]
