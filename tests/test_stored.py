"""Every stored format still opens as each release wrote it.

`stored/RELEASE` holds the files. With each release, a tiny model was trained from `recipe.toml` and added, and then
`pictures/a.png` was upscaled with it through `preset.toml`. `baseline.json` and `devices.json` are new in 0.2.0.
The stored batches of results are tested in `core/results/test_legacy.py`.
"""

import json
import shutil
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pytest
import torch

import enlarger
from enlarger.app.gui import preferences
from enlarger.core import folders, storage
from enlarger.core.backends import devices
from enlarger.core.engine import device_speeds
from enlarger.core.models import files, library
from enlarger.core.models.cards import Role
from enlarger.core.request import options
from enlarger.core.results import records
from enlarger.trainer import checkpoints, recipe
from enlarger.trainer.run_folder import RunFolder
from folder_contents import contents
from support import STORED, photo, pixels_of, save


@pytest.fixture(params=["0.1.0", "0.2.0"])
def release(request):
    return request.param


def only(release):
    return pytest.mark.parametrize("release", [release])


@pytest.fixture
def stored(release, tmp_path, home):
    """A copy of one release's files, with its model added."""
    copy = shutil.copytree(STORED / release, tmp_path / "stored", ignore=shutil.ignore_patterns("batch"))
    shutil.copytree(copy / "models", folders.models())
    return copy


def read_json(path, *, without=()):
    return {key: value for key, value in json.loads(path.read_text(encoding="utf-8")).items() if key not in without}


def install(path, folder):
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(path, folder)


def limited_to(old, new):
    """`new` as JSON holds it, without the keys that `old` lacks, since later releases may add keys."""
    new = json.loads(json.dumps(new))
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: limited_to(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(limited_to, old, new))
    return new


class TestModels:
    def test_an_added_card_keeps_its_values(self, stored):
        written = read_json(stored / "models/tiny.card.json", without=("version", "gentler"))
        assert limited_to(written, asdict(library.find("tiny"))) == written

    def test_an_added_card_gets_a_role_and_controls(self, stored):
        card = library.find("tiny")
        assert card.role is Role.REPAIR
        assert card.controls == ()
        assert card.low_denoise_model == ""

    @only("0.2.0")
    def test_a_cards_gentler_model_becomes_its_low_denoise_model(self, stored):
        path = folders.models() / "tiny.card.json"
        path.write_text(json.dumps(read_json(path) | {"gentler": "realesr-general-wdn"}))
        card = library.find("tiny")
        assert card.low_denoise_model == "realesr-general-wdn"
        assert card.controls == ("denoise",)

    def test_weights_keep_their_label(self, stored):
        _, label = files.read(stored / "models/tiny.added.safetensors")
        assert label.name == "Tiny"
        assert label.licence == "CC0"
        assert label.training["steps"] == 3

    def test_weights_give_the_same_pixels(self, stored):
        result = enlarger.upscale(stored / "pictures/a.png", stored / "out", preset=stored / "preset.toml", as_is=True)
        assert np.abs(pixels_of(result).astype(int) - pixels_of(stored / "pictures/a_16px.png")).max() <= 1


def test_a_preset_gives_the_same_options(stored, release):
    expected = options.Options("tiny", fit="16", format="png", strength=0.5, metadata="no-location", record=True)
    if release != "0.1.0":
        expected = replace(expected, as_is=True, keep_date=True)
    assert options.preset(str(stored / "preset.toml")) == expected


class TestResults:
    @pytest.fixture(autouse=True)
    def _records(self, stored):
        install(stored / "results.sqlite", folders.data())

    def test_a_record_keeps_its_paths(self, stored):
        with records.opened() as known:
            (record,) = known.of_checksum(storage.sha256(stored / "pictures/a_16px.png"))
        assert record.source == Path("pictures/a.png")
        assert record.output == Path("pictures/a_16px.png")

    def test_a_recorded_result_is_skipped_and_its_sidecar_is_left_alone(self, stored):
        folder = stored / "pictures"
        before = contents(folder)
        (result,) = enlarger.upscale_all(folder / "a.png", preset=stored / "preset.toml")
        assert result.status == "skipped"
        assert result.output == folder / "a_16px.png"
        assert contents(folder) == before

    def test_a_deleted_sidecar_is_written_again_with_the_same_values(self, stored):
        sidecar = stored / "pictures/a_16px.png.enlarger.json"
        written = read_json(sidecar, without=("enlarger",))
        sidecar.unlink()
        enlarger.upscale(stored / "pictures/a.png", preset=stored / "preset.toml")
        assert limited_to(written, read_json(sidecar)) == written


class TestWindowSettings:
    def test_they_keep_their_values(self, stored):
        install(stored / "window.json", folders.settings())
        written = read_json(stored / "window.json", without=("version",))
        assert limited_to(written, asdict(preferences.load())) == written

    @only("0.1.0")
    def test_queued_pictures_get_the_common_settings(self, stored):
        install(stored / "window.json", folders.settings())
        loaded = preferences.load()
        assert loaded.queue[1] == preferences.Queued("trip/b.png", "trip")
        assert loaded.settings[0].options == loaded.options
        assert loaded.settings[0].output == "results"

    def test_the_archive_settings_of_version_1_become_the_archive_preset(self, tmp_path):
        written = {"version": 1, "options": {"scale": 2.0, "record": True}, "output": None}
        (tmp_path / "window.json").write_text(json.dumps(written))
        install(tmp_path / "window.json", folders.settings())
        loaded = preferences.load()
        assert loaded.options == options.preset("archive")
        assert loaded.settings[0].options == options.preset("archive")


@only("0.2.0")
def test_a_gpus_speed_is_read_and_not_timed_again(stored, release, monkeypatch):
    install(stored / "devices.json", folders.device_speeds().parent)
    gpu = devices.Device("vulkan:0", "Made-up GPU", driver="1.0")
    monkeypatch.setattr(devices, "real_gpus", lambda: [gpu])
    monkeypatch.setattr(enlarger, "__version__", release)  # every release times the GPUs again by design
    assert device_speeds.of_real_gpus() == {gpu: 3.5}


class TestTraining:
    def test_a_runs_copy_of_its_recipe_keeps_its_values(self, stored):
        marker = RunFolder(stored / "run").marker
        written = read_json(marker)
        written["loss"].pop("teacher_edges_only", None)
        loaded = recipe.load(str(marker))
        assert limited_to(written, asdict(loaded)) == written
        assert loaded == recipe.load(str(stored / "recipe.toml"))

    @pytest.mark.parametrize("recipe_file", ["recipe.toml", "run/enlarger-run.json"])
    def test_a_run_resumes(self, stored, release, cli, recipe_file):
        run, recipe_path = RunFolder(stored / "run"), stored / recipe_file
        before = checkpoints.load(run.checkpoint, recipe.load(str(recipe_path))).reports
        if release == "0.1.0":  # its checkpoints hold no digest of the pictures, so those are not stored
            for number in range(3):
                save(stored / f"data/{number}.png", photo(70 + number, 70))
        status, _, error = cli("train", recipe_path, "--data", stored / "data", "-o", run.path, "--resume", "--steps=5")
        assert status == 0, error
        assert run.reports()[: len(before)] == before
        assert before[-1].step == 3
        assert run.reports()[-1].step == 5
        assert run.reports()[-1].psnr == pytest.approx(before[-1].psnr, abs=3)

    @only("0.2.0")
    def test_a_checkpoint_that_used_teacher_edges_only_opens_once_the_recipe_drops_it(self, stored):
        path, without_the_key = RunFolder(stored / "run").checkpoint, recipe.load(str(stored / "recipe.toml"))
        content = torch.load(path, weights_only=True)
        assert content["recipe"]["loss"]["teacher_edges_only"] is False
        content["recipe"]["loss"]["teacher_edges_only"] = True
        torch.save(content, path)
        assert checkpoints.load(path, without_the_key).recipe == without_the_key

    @only("0.2.0")
    def test_a_baseline_keeps_its_values(self, stored):
        run = RunFolder(stored / "run")
        assert asdict(run.baseline()) == read_json(run.baseline_file)

    @only("0.1.0")
    def test_a_run_from_before_baselines_has_none(self, stored):
        assert RunFolder(stored / "run").baseline() is None

    @only("0.2.0")
    def test_a_log_holds_the_same_reports_as_its_checkpoint(self, stored):
        run = RunFolder(stored / "run")
        assert run.reports() == checkpoints.load(run.checkpoint, recipe.load(str(run.marker))).reports
