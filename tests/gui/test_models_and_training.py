from dataclasses import replace

import numpy as np

import enlarger
from enlarger.core import folders
from enlarger.core.models import library
from support import photo, save, tiny_model, tree


def test_a_download_is_asked_for_with_its_size(remote, server, app, tmp_path):
    app.drop(save(tmp_path / "a.png"))
    app.pick(app.window.settings.model, "Remote (download)")
    assert "0.4 MB, from 127.0.0.1" in app.answer("Cancel")
    app.settle()
    assert server[2] == []
    app.click(app.window.controls.start)
    app.answer("Download")
    app.until(lambda: app.states == {"a.png": "done"})
    assert app.window.batch.items.all[0].result.model == "remote"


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


def test_training_can_be_stopped_and_resumed_and_its_result_is_a_model(app, tmp_path):
    app.menu("Train a Model…")
    dialog, training = app.window.train_dialog, app.window.training
    dialog.budget.offer([("A moment", 0.15)])
    dialog.folder.setText(str(tmp_path / "My cats"))
    app.click(dialog.start)
    app.until(lambda: "is not a folder" in dialog.status.text())
    for number in range(3):
        save(tmp_path / f"My cats/{number}.png", photo(140 + number, 140))
    app.click(dialog.start)
    app.until(lambda: dialog.sample.isVisible())
    app.click(dialog.stop)
    app.until(lambda: dialog.resume.isVisible())
    stopped_at = training.reports()[-1].step
    app.click(dialog.resume)
    app.until(lambda: app.window.models.cards[-1].name.startswith("My cats"))
    assert training.reports()[-1].step > stopped_at
    assert "Finished" in dialog.status.text()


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


def test_a_presets_detail_outlives_other_changes(app):
    panel = app.window.settings
    app.pick(panel.preset, "Archive")
    app.pick(panel.model, "Restore")
    assert (panel.options.detail, panel.preset.currentText()) == (0, "Archive")
    app.pick(panel.preset, "Everyday")
    assert panel.options.detail is None


def test_fine_tuning_restore_keeps_its_steering(app, tmp_path):
    for number in range(3):
        save(tmp_path / f"Mine/{number}.png", photo(160 + number, 160))
    app.menu("Train a Model…")
    dialog = app.window.train_dialog
    dialog.budget.offer([("A moment", 0.01)])
    dialog.folder.setText(str(tmp_path / "Mine"))
    app.pick(dialog.model, "Restore")
    app.click(dialog.start)
    app.until(lambda: app.window.models.cards[-1].name.startswith("Mine"))
    card = app.window.models.cards[-1]
    soft, sharp = (enlarger.upscale(photo(), model=card.id, deblur=amount).astype(float) for amount in (0, 0.6))
    assert np.diff(sharp, axis=0).std() > 1.1 * np.diff(soft, axis=0).std()
