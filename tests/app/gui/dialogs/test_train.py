"""Tests training from the window."""

import cv2
import numpy as np
import pytest
from PySide6.QtCore import Qt

import enlarger
from driver import array_of, finished_run
from support import photo, save


def test_a_failed_training_run_is_translated(speaking, tmp_path):
    app = speaking("fr")
    dialog = app.window.train_dialog
    dialog.present()
    dialog.folder.setText(str(tmp_path / "{été}"))
    app.click(dialog.start)
    app.until(lambda: app.window.training.problem)
    assert dialog.status.text() == f"{tmp_path / '{été}'} n\u2019est pas un dossier."


@pytest.mark.slow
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
    assert "Finished" in dialog.status.text()
    assert not app.window.status.training.isVisible()
    before, after = (array_of(dialog.progress.samples[key].pixmap().toImage()) for key in ("before", "after"))
    assert 0 < np.abs(before.astype(int) - after).mean() < 10


@pytest.mark.parametrize(
    ("psnr", "verdict"), [(30.4, "has helped: 0.40 dB"), (30.01, "no clear"), (29, "not helped: 1.00 dB")]
)
def test_the_verdict_on_a_run_follows_its_baseline(app, tmp_path, psnr, verdict):
    finished_run(app, tmp_path / "run", psnr)
    app.menu("Train a Model…")
    assert verdict in app.window.train_dialog.progress.verdict.text()


@pytest.mark.slow
def test_fine_tuning_restore_keeps_its_steering(app, tmp_path):
    for number in range(3):
        save(tmp_path / f"Mine/{number}.png", photo(160 + number, 160))
    app.menu("Train a Model…")
    dialog = app.window.train_dialog
    dialog.budget.offer([("A moment", 0.01)])
    dialog.folder.setText(str(tmp_path / "Mine"))
    app.pick(dialog.model, "Restore")
    app.click(dialog.start)
    app.until(lambda: "Mine" in [card.name for card in app.window.models.cards])
    (card,) = (card for card in app.window.models.cards if card.name == "Mine")
    blurred = cv2.GaussianBlur(photo(), (0, 0), 0.8)  # Restore is trained not to oversharpen a sharp picture
    soft, sharp = (enlarger.upscale(blurred, model=card.id, deblur=amount).astype(float) for amount in (0, 0.6))
    assert np.diff(sharp, axis=0).std() > 1.1 * np.diff(soft, axis=0).std()
