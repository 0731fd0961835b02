"""Batches through the command line, and what happens to them overnight."""

import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import pyvips

import enlarger
from enlarger.core import folders
from enlarger.core.batch.estimate import Estimate
from enlarger.core.batch.events import Found, Progressed, Request, Result
from enlarger.core.batch.watch import Watch
from enlarger.core.batch.worker import Worker
from enlarger.core.request.options import Options
from support import COMMAND, P3, json_lines, opened, photo, pixels_of, save, save_deep, tree, wait_for


def shots(folder, count):
    return [
        save(folder / f"{n // 100}/{n}.png", np.full((6, 8, 3), (n % 256, n // 256, 9), np.uint8)) for n in range(count)
    ]


def start(*arguments, **options):
    return subprocess.Popen(
        [*COMMAND, "upscale", *arguments], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, **options
    )


def test_a_messy_tree_is_done_as_far_as_it_can_be(tmp_path, cli):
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
    assert all(list(line) == keys for line in lines)
    assert sorted(Path(line["source"]).name for line in lines if line["status"] == "failed") == failed
    assert all(f"{name}: " in error for name in failed)
    assert tree(tmp_path / "out") == ["good.jpg"]
    assert tree(folders.scratch()) == []


@pytest.mark.parametrize(
    ("arguments", "complaint"),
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
def test_wrong_calls_exit_with_two_and_one_plain_line(tmp_path, cli, arguments, complaint):
    assert cli("upscale", save(tmp_path / "a.png"), *arguments) == (2, "", complaint + "\n")
    assert tree(tmp_path) == ["a.png"]


def test_a_folder_that_cannot_be_written_is_refused_before_computing(tmp_path, monkeypatch):
    monkeypatch.delattr("enlarger.core.batch.job.Job.compute")
    source = save(tmp_path / "a.png")
    with pytest.raises(enlarger.EnlargerError, match=r"Cannot write .* Choose another output folder"):
        enlarger.upscale(source, source / "beneath a file")


def test_two_thousand_files_killed_three_times_end_exactly_right(tmp_path):
    sources, out = shots(tmp_path / "in", 2000), tmp_path / "out"
    for lines in (150, 700, 1400, None):
        with start(tmp_path / "in", "-o", out, "--model", "bicubic", "--scale", "2", "--json") as run:
            seen = [json.loads(line) for _, line in zip(range(lines or 9999), run.stdout, strict=False)]
            if lines:
                run.kill()
    assert run.returncode == 0
    assert 1400 <= sum(line["status"] == "skipped" for line in seen) < 2000
    assert tree(out) == tree(tmp_path / "in")
    for source in sources:
        assert np.array_equal(opened(out / source.relative_to(tmp_path / "in")), np.tile(opened(source), (2, 2, 1)))
    assert tree(folders.scratch()) == []


def test_two_runs_into_one_folder_do_not_harm_each_other(tmp_path):
    shots(tmp_path / "one", 60)
    for path in shots(tmp_path / "two", 60):
        save(path, photo(5, 5))
    runs = [start(tmp_path / name, "-o", tmp_path / "out", "--model", "bicubic") for name in ("one", "two", "one")]
    assert [(run.communicate(), run.returncode)[1] for run in runs] == [0, 0, 0]
    assert sorted(opened(tmp_path / "out" / name).width for name in tree(tmp_path / "out")) == [20] * 60 + [32] * 60


def press_ctrl_c(process):
    if os.name == "posix":
        process.send_signal(signal.SIGINT)
        return
    # Windows sends it to a whole console, and only from within.
    script = f"""if True:
        from ctypes import windll
        windll.kernel32.FreeConsole()
        assert windll.kernel32.AttachConsole({process.pid})
        windll.kernel32.SetConsoleCtrlHandler(None, True)
        assert windll.kernel32.GenerateConsoleCtrlEvent({signal.CTRL_C_EVENT}, 0)
    """
    subprocess.run([sys.executable, "-c", script], check=True)


def test_ctrl_c_exits_with_130_and_leaves_nothing_half_done(tmp_path):
    save(tmp_path / "in/a.png")
    save(tmp_path / "in/b.png", photo(2000, 1500))
    if os.name == "posix":
        as_in_a_terminal = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    else:
        as_in_a_terminal = {"creationflags": subprocess.CREATE_NO_WINDOW}  # a console of its own, unseen
    with start(tmp_path / "in", "--json", **as_in_a_terminal) as run:
        run.stdout.readline()
        press_ctrl_c(run)
    assert (run.returncode, tree(tmp_path / "in_4x"), tree(folders.scratch())) == (130, ["a.png"], [])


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
    assert (tree(tmp_path / "out"), earlier.read_bytes(), tree(folders.scratch())) == ([earlier.name], content, [])


def test_a_vanished_drive_fails_that_file_and_cancelling_stops_within_a_picture(tmp_path):
    requests = [
        Request(save(tmp_path / f"{name}.png"), tmp_path / name, Options()) for name in ("gone", "stopped", "fine")
    ]
    results = {}

    def on_event(event):
        if isinstance(event, Result):
            results[event.source.stem] = event.status
        elif event.request is requests[0]:
            shutil.rmtree(tmp_path / "gone", ignore_errors=True)
        elif event.request is requests[1] and event.fraction > 0.2:
            worker.cancel([event.request])

    worker = Worker(on_event)
    worker.submit(requests)
    wait_for(lambda: len(results) == 3)
    worker.close()
    assert results == {"gone": "failed", "stopped": "cancelled", "fine": "done"}
    assert (tree(tmp_path / "stopped"), tree(folders.scratch())) == ([], [])


def test_cancelling_kills_an_encoder_that_cannot_be_interrupted(tmp_path, monkeypatch):
    children, events, popen = [], [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *given, **named: children.append(popen(*given, **named)) or children[0]
    )
    source = save(tmp_path / "a.png", photo(1000, 750))
    worker = Worker(events.append)
    worker.submit([Request(source, tmp_path / "out", Options(strength=0, format="avif"))])
    wait_for(lambda: children)
    worker.close()
    assert (events[-1].status, tree(tmp_path / "out"), tree(folders.scratch())) == ("cancelled", [], [])
    assert children[0].returncode not in (None, 0)


class TestTheFourJobs:
    def test_print(self, tmp_path, cli):
        source = save_deep(tmp_path / "a.tif", photo(40, 60) * 257.0, profile="p3")
        assert cli("upscale", source, "--preset", "print", "--print", "3,6x2,4cm")[0] == 0
        result = tmp_path / "a_print.tif"
        assert (pixels_of(result).shape, pixels_of(result).dtype) == ((425, 283, 3), np.uint16)
        assert opened(result).info["dpi"] == (300, 300)
        assert opened(result).info["icc_profile"] == opened(source).info["icc_profile"]

    def test_shop(self, tmp_path, cli):
        save(tmp_path / "in/large.jpg", photo(400, 200), icc_profile=P3)
        save(tmp_path / "in/clear.png", np.zeros((30, 20, 4), np.uint8))
        arguments = "upscale", tmp_path / "in", "-o", tmp_path / "out", "--preset", "shop", "--fit", "100", "--json"
        assert {Path(line["output"]).name: line["model"] for line in json_lines(cli(*arguments)[1])} == {
            "clear.jpg": "restore",
            "large.jpg": None,
        }
        assert opened(tmp_path / "out/large.jpg").size == (100, 50)
        assert opened(tmp_path / "out/large.jpg").info["icc_profile"] == pyvips.Image.profile_load("srgb")
        assert pixels_of(tmp_path / "out/clear.jpg").min() == 255
        save(tmp_path / "in/new.jpg")
        assert [line["status"] for line in json_lines(cli(*arguments)[1])] == ["skipped", "skipped", "done"]

    def test_archive(self, tmp_path, cli):
        source = save(tmp_path / "scans/1931/a.tif")
        cli("upscale", tmp_path / "scans", "--preset", "archive")
        result, sidecar = (tmp_path / "scans_2x" / name for name in tree(tmp_path / "scans_2x"))
        record = json.loads(sidecar.read_text())
        assert [record[key]["sha256"] for key in ("source", "result")] == [
            hashlib.sha256(p.read_bytes()).hexdigest() for p in (source, result)
        ]
        assert (len(record["model"]["checksums"][0]), record["settings"]["scale"]) == (64, 2)
        sidecar.unlink()
        cli("upscale", tmp_path / "scans", "--preset", "archive")
        assert json.loads(sidecar.read_text()) == record

    def test_textures(self, tmp_path, cli):
        save(tmp_path / "in/walls/brick.tga", np.dstack([photo(), photo()[..., 0]]))
        cli("upscale", tmp_path / "in", "-o", tmp_path / "out", "--preset", "textures")
        assert pixels_of(save(tmp_path / "copy.png", np.asarray(opened(tmp_path / "out/walls/brick.tga")))).shape == (
            144,
            192,
            4,
        )


def test_watching_waits_for_a_copy_to_end_and_sees_edits(tmp_path):
    watch, content = Watch([tmp_path], None), save(tmp_path / "a.png").read_bytes()
    looks = []
    for length in (0, 0, 100, 200, None, -1, -1, 50, -1):
        if length != -1:
            (tmp_path / "a.png").write_bytes(content[:length])
        looks.append(len(watch.look()))
    assert looks == [0, 0, 0, 0, 0, 1, 0, 0, 1]


def test_watch_keeps_a_folder_up_to_date(tmp_path):
    save(tmp_path / "a.png")
    with start(tmp_path, "-o", tmp_path, "--watch", "--json", "--model", "bicubic") as run:
        run.stdout.readline()
        save(tmp_path / "b.png")
        run.stdout.readline()
        run.kill()
    assert tree(tmp_path) == ["a.png", "a_4x.png", "b.png", "b_4x.png"]


def test_time_left_ignores_files_that_were_skipped(tmp_path):
    now, requests = [0], [Found(save(tmp_path / f"{n}.png")).request(Options(), None) for n in range(4)]
    estimate = Estimate(lambda: now[0])
    estimate.add(requests)
    for event in (Result(requests[0], "skipped"), Progressed(requests[1], 0), Result(requests[1], "done")):
        estimate.note(event)
    now[0] = 10
    assert estimate.seconds_left == pytest.approx(20)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no fork")
@pytest.mark.parametrize("used_before", [False, True])
def test_a_forked_child_works_or_is_refused_at_once(used_before):
    script = f"""if True:
        import multiprocessing, numpy, torch, enlarger
        picture = numpy.zeros((200, 200, 3), "uint8")
        torch.ones(1000, 1000).sin()  # torch's own threads do not survive a fork either
        if {used_before}:
            enlarger.upscale(picture)
        with multiprocessing.get_context("fork").Pool(1) as pool:
            try:
                print(pool.apply_async(enlarger.upscale, [picture]).get(120).shape)
            except enlarger.EnlargerError as error:
                print(error)
    """
    printed = subprocess.check_output([sys.executable, "-P", "-c", script], text=True)
    assert ("forked after its first use" if used_before else "(800, 800, 3)") in printed


@pytest.mark.parametrize(
    "array",
    [photo(), photo()[..., 0], photo()[..., :1] * np.uint16(257), photo()[::-1] / 255, np.zeros((1, 1, 4), np.uint8)],
)
def test_an_array_comes_back_in_its_own_form(array):
    result = enlarger.upscale(array, scale=2)
    assert (result.dtype, result.shape) == (array.dtype, (2 * array.shape[0], 2 * array.shape[1], *array.shape[2:]))
    assert result.mean() == pytest.approx(array.mean(), rel=0.02, abs=0.001 + 2 * (array.dtype == np.uint8))


@pytest.mark.parametrize(
    "array", [photo() * 1.0, photo().transpose(2, 0, 1), photo().astype(int), np.full((2, 2), np.nan)]
)
def test_an_array_that_would_be_misread_is_refused(array):
    with pytest.raises(enlarger.EnlargerError, match="An array must"):
        enlarger.upscale(array)


@pytest.mark.parametrize("module", ["enlarger", "enlarger.app.cli.main", "enlarger.app.gui.window"])
def test_starting_does_not_wait_for_torch(module):
    script = f"import sys, {module}; print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-P", "-c", script], text=True).strip() == "False"
