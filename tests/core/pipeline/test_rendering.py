"""Rendering a plan: frames, engines and threads."""

import gc
import threading
import weakref
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import enlarger
from enlarger.core.amounts import Amounts
from enlarger.core.analysis import evaluation, lam
from enlarger.core.analysis.preview import Previewer
from enlarger.core.engine import compute
from enlarger.core.engine.engine import Engine
from enlarger.core.geometry import Box
from enlarger.core.images.display import ViewedImage
from enlarger.core.models import files
from enlarger.core.pipeline import arrays
from enlarger.core.pipeline.rendering import Frames
from enlarger.core.request.options import Options
from enlarger.core.tasks.thread import Priority, Task
from support import by_torch, floats, lively, photo, pixels_of, save, tiny_model


def previewed(source, box, **choices):
    previewer = Previewer(ViewedImage.open(source))
    preview = compute.run(lambda progress: previewer.preview(Options(**choices), box, 1, progress))
    return preview.model, np.frombuffer(preview.cutout.rgba, np.uint8).reshape(box.height, box.width, 4)[..., :3]


def test_files_previews_and_arrays_go_through_the_same_stages(tmp_path):
    source, box, choices = save(tmp_path / "a.png"), Box(60, 50, 40, 30), {"model": "bicubic", "grain": 0.5}
    expected = enlarger.upscale(photo(), **choices)
    np.testing.assert_array_equal(pixels_of(enlarger.upscale(source, **choices)), expected)
    np.testing.assert_allclose(previewed(source, box, **choices)[1], expected[box.slices], atol=1)


def animation(path, length):
    first, *rest = (Image.fromarray(np.roll(photo(), shift, 1)) for shift in range(length))
    first.save(path, save_all=True, append_images=rest, duration=50)
    return path


@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_frames_are_let_go_as_they_are_written(tmp_path, monkeypatch, suffix):
    made, alive, take = [], [], Frames.__next__

    def watched(frames):
        frame = take(frames)
        made.append(weakref.ref(frame))
        gc.collect(1)
        alive.append(sum(each() is not None for each in made))
        return frame

    monkeypatch.setattr(Frames, "__next__", watched)
    enlarger.upscale(animation(tmp_path / f"a.{suffix}", 12), model="bicubic")
    assert len(alive) == 12
    assert max(alive) <= 3


def test_engines_are_kept_between_calls_and_run_on_one_thread(tmp_path, monkeypatch):
    model, starts, threads = tiny_model(tmp_path / "m.safetensors"), [], set()
    start, tiles = Engine.__init__, Engine.tiles
    monkeypatch.setattr(Engine, "__init__", lambda *given, **named: starts.append(1) or start(*given, **named))
    monkeypatch.setattr(Engine, "tiles", lambda *given: threads.add(threading.current_thread().name) or tiles(*given))
    source = save(tmp_path / "a.png")
    enlarger.upscale(photo(), model=model)
    enlarger.upscale(source, model=model)
    previewed(source, Box(0, 0, 9, 9), model=str(model), scale=2)
    next(evaluation.evaluate([source], str(model), 2))
    assert len(starts) == 1
    assert threads == {"compute"}


def test_each_picture_steers_the_network_its_own_way_and_the_file_is_read_once(tmp_path, monkeypatch):
    network, reads, read = lively("steered-eimn", blocks=1, scale=2), [], files.read
    files.save(tmp_path / "m.safetensors", network, files.Label())
    plan = arrays.plan(photo(), Options(str(tmp_path / "m.safetensors"), 2, as_is=True))
    monkeypatch.setattr(files, "read", lambda path: reads.append(path) or read(path))
    results = []
    for amounts in (Amounts(), Amounts(1, 1, 1, 1)):
        results.append(arrays.render(arrays.plan(photo(), replace(plan.options, **vars(amounts)))))
        assert np.abs(results[-1] - 255 * by_torch(network.steered(amounts), floats(photo())).clip(0, 1)).max() < 1
    assert np.abs(results[0].astype(int) - results[1]).max() > 5
    assert len(reads) == 1


def test_the_compute_thread_can_ask_itself():
    assert compute.run(lambda _: compute.run(lambda _: threading.current_thread().name)) == "compute"


def test_lam_in_the_middle_of_a_tile_changes_neither_result(tmp_path):
    network = lively(blocks=2, scale=2, gate="gelu")  # which only torch runs, under pinned means and no gradients
    files.save(tmp_path / "m.safetensors", network, files.Label())
    plan = arrays.plan(photo(), Options(str(tmp_path / "m.safetensors"), 2, tile=24))
    explaining = Task(lambda _: lam.attribute(network, photo(8, 8), (4, 4)).signed, Priority.ANALYSIS)
    unsent = [explaining]

    def interrupt(fraction):
        if fraction > 0.6 and unsent:
            compute.thread().submit(unsent.pop())

    np.testing.assert_array_equal(next(Frames(plan, progress=interrupt)).image.numpy(), arrays.render(plan))
    assert np.allclose(explaining.outcome.result(0), explaining.work(None), atol=1e-6)
