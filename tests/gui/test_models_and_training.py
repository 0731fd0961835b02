from enlarger.core import folders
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
