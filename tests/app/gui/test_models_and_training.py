from dataclasses import replace

import numpy as np
import pytest
from ncnn_samples import compact_pair
from PySide6.QtCore import Qt

import enlarger
from driver import array_of, finished_run
from enlarger.core import folders
from enlarger.core.models import library
from support import photo, save, tiny_model, tree


def test_a_download_is_asked_for_with_its_size(remote, server, app, tmp_path):
    app.drop(save(tmp_path / "a.png"))
    app.pick(app.window.settings.model, "Remote – download")
    assert "0.4 MB, from 127.0.0.1" in app.answer("Cancel")
    app.settle()
    assert server[2] == []
    app.click(app.window.controls.start)
    app.answer("Download")
    app.until(lambda: app.states == {"a.png": "done"})
    assert app.window.runner.items.all[0].result.model == "remote"


def test_a_dropped_model_gets_a_card_a_speed_and_can_be_removed(app, tmp_path):
    app.menu("Browse Models…")
    dialog = app.window.models_dialog
    app.drop(tiny_model(tmp_path / "m.safetensors", name="<i>Mine", licence="CC0"), on=dialog)
    app.until(lambda: "12-megapixel" in dialog.facts["speed"].text())
    assert (dialog.list.currentItem().text(), dialog.facts["licence"].text()) == ("<i>Mine", "CC0")
    app.pick(app.window.settings.model, "<i>Mine")
    app.click(dialog.remove)
    app.answer("Remove")
    assert (tree(folders.models()), app.window.preferences.options.model) == ([], "auto")
    assert (tmp_path / "m.safetensors").exists()


@pytest.mark.parametrize("suffixes", [[".param"], [".bin"], [".param", ".bin"]])
def test_either_half_of_an_ncnn_pair_can_be_dropped(app, tmp_path, suffixes):
    param, _ = compact_pair(tmp_path / "mine.param")
    app.drop(*map(param.with_suffix, suffixes))
    app.until(lambda: app.window.models.card("mine"))
    app.settle()
    assert [(card.id, card.scales) for card in library.added()] == [("mine", [2])]


def test_both_halves_of_an_ncnn_model_dropped_together_give_one_model(app, data):
    app.drop(*(data / f"weights/realesr-animevideov3-x4.{suffix}" for suffix in ("param", "bin")))
    assert (len(library.added()), app.states) == (1, {})


def test_the_browser_names_models_by_their_job_and_shows_each_on_the_users_picture(app, tmp_path):
    app.drop(save(tmp_path / "a.png", photo(60, 45)))
    app.menu("Browse Models…")
    dialog = app.window.models_dialog
    for id, job in (("eimn-mini", "Clean pictures, fast"), ("pixel-art", "Sprites and icons")):
        dialog.select(id)
        assert (dialog.list.currentItem().text(), dialog.sample.after.text()) == (job, "Computing…")
        app.settle()
        shown = array_of(dialog.sample.after.pixmap().toImage()).astype(int)
        assert np.abs(shown - enlarger.upscale(photo(60, 45), model=id)).max() <= 1
    app.click(dialog.use)
    assert app.window.settings.model.currentText() == "Sprites and icons (Pixel Art)"
    app.menu("Browse Models…")
    dialog.select("realesrgan")
    assert (dialog.sample.after.text(), dialog.use.isVisible()) == ("Download it to see it on this picture.", False)


def test_training_says_whether_it_helped_and_can_be_stopped_tried_and_resumed(app, tmp_path):
    app.menu("Train a Model…")
    dialog, training = app.window.train_dialog, app.window.training
    dialog.budget.offer([("A moment", 0.15)])
    dialog.folder.setText(str(tmp_path / "My cats"))
    app.click(dialog.start)
    app.until(lambda: "is not a folder" in dialog.status.text())
    for number in range(3):
        save(tmp_path / f"My cats/{number}.png", photo(140 + number, 140))
    app.qtbot.keyClicks(dialog.name, "Tom & Co")
    app.click(dialog.start)
    app.until(lambda: dialog.progress.isVisible())
    assert app.window.status.training.text().startswith("Training Tom && Co: ")
    dialog.close()
    app.click(app.window.status.training)
    app.click(dialog.stop)
    app.until(lambda: dialog.resume.isVisible())
    stopped, baseline = training.reports()[-1], training.run.baseline()
    assert f"{baseline.start:.2f} dB before, and {stopped.psnr:.2f} dB after" in dialog.progress.figures.text()
    assert baseline.start > baseline.bicubic + 0.5
    assert stopped.psnr != baseline.start
    app.click(dialog.try_it)
    app.until(lambda: app.window.settings.model.currentText() == f"Tom & Co ({int(100 * stopped.fraction)}%)")
    app.menu("Train a Model…")
    app.qtbot.keyClick(dialog.folder, Qt.Key.Key_Return)  # Resume is the default
    app.until(lambda: "Tom & Co" in [card.name for card in app.window.models.cards])
    assert stopped in training.reports()[:-1]
    assert ("Finished" in dialog.status.text(), app.window.status.training.isVisible()) == (True, False)
    before, after = (array_of(dialog.progress.samples[key].pixmap().toImage()) for key in ("before", "after"))
    assert 0 < np.abs(before.astype(int) - after).mean() < 10


@pytest.mark.parametrize(
    ("psnr", "verdict"), [(30.4, "It has helped: 0.40 dB"), (30.01, "no clear"), (29, "not helped: 1.00 dB")]
)
def test_the_verdict_on_a_run_follows_its_baseline(app, tmp_path, psnr, verdict):
    finished_run(app, tmp_path / "run", psnr)
    app.menu("Train a Model…")
    assert verdict in app.window.train_dialog.progress.verdict.text()


def test_one_button_gets_the_recommended_models(remote, server, start, monkeypatch):
    cards = [replace(card, recommended=card is remote) for card in library.catalogue()]
    monkeypatch.setattr(library, "catalogue", lambda: cards)
    app = start()
    app.menu("Browse Models…")
    button = app.window.models_dialog.recommended
    app.click(button)
    assert "0.4 MB, from 127.0.0.1" in app.answer("Download")
    app.until(lambda: not button.isVisible())
    assert server[2] == ["/remote.safetensors"]


def test_fine_tuning_restore_keeps_its_steering(app, tmp_path):
    for number in range(3):
        save(tmp_path / f"Mine/{number}.png", photo(160 + number, 160))
    app.menu("Train a Model…")
    dialog = app.window.train_dialog
    dialog.budget.offer([("A moment", 0.01)])
    dialog.folder.setText(str(tmp_path / "Mine"))
    app.pick(dialog.model, "Restore")
    app.click(dialog.start)
    app.until(lambda: app.window.models.cards[-1].name == "Mine")
    card = app.window.models.cards[-1]
    soft, sharp = (enlarger.upscale(photo(), model=card.id, deblur=amount).astype(float) for amount in (0, 0.6))
    assert np.diff(sharp, axis=0).std() > 1.1 * np.diff(soft, axis=0).std()
