"""Tests the model browser."""

from dataclasses import replace

import numpy as np

import enlarger
from driver import array_of
from enlarger.core import folders
from enlarger.core.models import library
from support import photo, save, tiny_model, tree


def test_a_dropped_model_gets_a_card_a_speed_and_can_be_removed(app, tmp_path):
    app.menu("Browse Models…")
    dialog = app.window.models_dialog
    app.drop(tiny_model(tmp_path / "m.safetensors", name="<i>Mine", licence="CC0"), on=dialog)
    app.until(lambda: "12-megapixel" in dialog.facts["speed"].text())
    assert dialog.list.currentItem().text() == "<i>Mine"
    assert dialog.facts["licence"].text() == "CC0"
    app.pick(app.window.settings.model, "<i>Mine")
    app.click(dialog.remove)
    app.answer("Remove")
    assert tree(folders.models()) == []
    assert app.window.preferences.options.model == "auto"
    assert (tmp_path / "m.safetensors").exists()


def test_the_browser_names_models_by_their_job_and_shows_each_on_the_users_picture(app, tmp_path):
    app.drop(save(tmp_path / "a.png", photo(60, 45)))
    app.menu("Browse Models…")
    dialog = app.window.models_dialog
    assert dialog.list.currentItem().text() == "Everyday photos"
    for id, job in (("eimn-mini", "Clean pictures, fast"), ("pixel-art", "Sprites and icons")):
        dialog.select(id)
        assert dialog.list.currentItem().text() == job
        assert dialog.sample.after.text() == "Computing…"
        app.settle()
        shown = array_of(dialog.sample.after.pixmap().toImage()).astype(int)
        assert np.abs(shown - enlarger.upscale(photo(60, 45), model=id)).max() <= 1
    app.click(dialog.use)
    assert app.window.settings.model.currentText() == "Sprites and icons (Pixel Art)"
    app.menu("Browse Models…")
    dialog.select("realesrgan")
    assert dialog.sample.after.text() == "Download it to see it on this picture."
    assert not dialog.use.isVisible()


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
