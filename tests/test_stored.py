"""What users stored with an earlier release opens whole. `stored/` holds files as each release wrote them."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest

import enlarger
from enlarger.app.gui import preferences
from enlarger.core import folders, storage
from enlarger.core.models import library
from enlarger.core.request import options
from enlarger.core.request.options import preset
from enlarger.core.results import records
from enlarger.trainer import checkpoints, recipe
from enlarger.trainer.run_folder import RunFolder
from support import STORED, photo, pixels_of, save, tree


@pytest.fixture(autouse=True)
def stored(tmp_path, home):
    """Version 0.1.0 trained a tiny model, added it, and upscaled `pictures/a.png` with it by way of a preset."""
    copy = shutil.copytree(STORED / "0.1.0", tmp_path / "stored")
    shutil.copytree(copy / "models", folders.models())
    return copy


def contained(old, new):
    """Later releases may add keys."""
    if isinstance(old, dict):
        return all(key in new and contained(value, new[key]) for key, value in old.items())
    if isinstance(old, list) and old and isinstance(old[0], dict):
        return len(old) == len(new) and all(map(contained, old, new))
    return old == json.loads(json.dumps(new))


def test_the_card(stored):
    written = json.loads((stored / "models/tiny.card.json").read_text())
    del written["version"]
    assert contained(written, asdict(library.find("tiny")))


def test_the_preset(stored):
    expected = options.Options("tiny", fit="16", format="png", strength=0.5, metadata="no-location", record=True)
    assert options.preset(str(stored / "preset.toml")) == expected


def test_the_weights_give_the_result_that_they_gave(stored):
    result = enlarger.upscale(stored / "pictures/a.png", stored / "out", preset=stored / "preset.toml", as_is=True)
    assert np.abs(pixels_of(result).astype(int) - pixels_of(stored / "pictures/a_16px.png")).max() <= 1


def test_the_records_still_say_that_a_result_is_done_and_its_sidecar_is_left_alone(stored):
    shutil.copy(stored / "results.sqlite", folders.data())
    folder = stored / "pictures"
    before = {name: (folder / name).read_bytes() for name in tree(folder)}
    with records.opened() as known:
        (record,) = known.of_checksum(storage.sha256(folder / "a_16px.png"))
    assert (record.source, record.output) == (Path("pictures/a.png"), Path("pictures/a_16px.png"))
    (result,) = enlarger.upscale_all(folder / "a.png", preset=stored / "preset.toml")
    assert (result.status, result.output) == ("skipped", folder / "a_16px.png")
    assert {name: (folder / name).read_bytes() for name in tree(folder)} == before


def test_the_sidecar_is_written_again_with_all_that_it_said(stored):
    shutil.copy(stored / "results.sqlite", folders.data())
    sidecar = stored / "pictures/a_16px.png.enlarger.json"
    written = json.loads(sidecar.read_text())
    del written["enlarger"]
    sidecar.unlink()
    enlarger.upscale(stored / "pictures/a.png", preset=stored / "preset.toml")
    assert contained(written, json.loads(sidecar.read_text()))


def test_the_settings(stored):
    folders.settings().mkdir(parents=True, exist_ok=True)
    shutil.copy(stored / "window.json", folders.settings())
    written, loaded = json.loads((stored / "window.json").read_text()), preferences.load()
    del written["version"]
    assert contained(written, asdict(loaded))
    assert loaded.queue[1] == preferences.Queued("trip/b.png", "trip")
    assert (loaded.settings[0].options, loaded.settings[0].output) == (loaded.options, "results")


def test_the_settings_of_0_2_0():
    folders.settings().mkdir(parents=True, exist_ok=True)
    path = shutil.copy(STORED / "0.2.0/window.json", folders.settings())
    assert contained(json.loads(Path(path).read_text()), asdict(preferences.load()))


def test_a_window_that_was_left_on_archive_still_invents_nothing():
    folders.settings().mkdir(parents=True, exist_ok=True)
    stored = {"version": 1, "options": {"scale": 2.0, "record": True}, "output": None}
    (folders.settings() / "window.json").write_text(json.dumps(stored))
    loaded = preferences.load()
    assert loaded.options == loaded.settings[0].options == preset("archive")


def test_the_recipe_and_its_checkpoint_resume(stored, cli):
    run = RunFolder(stored / "run")
    before = checkpoints.load(run.checkpoint, recipe.load(str(stored / "recipe.toml")))
    for number in range(3):
        save(stored / f"data/{number}.png", photo(70 + number, 70))
    assert (
        cli("train", stored / "recipe.toml", "--data", stored / "data", "-o", run.path, "--resume", "--steps=5")[0] == 0
    )
    assert run.reports()[: len(before.reports)] == before.reports
    assert (before.reports[-1].step, run.reports()[-1].step) == (3, 5)
    assert run.reports()[-1].psnr == pytest.approx(before.reports[-1].psnr, abs=3)
