from PySide6.QtCore import Qt, QTranslator
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage
from PySide6.QtWidgets import QAbstractSlider, QAbstractSpinBox, QComboBox, QFileDialog, QLabel, QScrollBar

from enlarger.app.gui import instance, theme
from enlarger.core import folders
from enlarger.core.request import options
from support import opened, photo, save, tree


def test_a_dropped_folder_and_one_click_give_the_upscaled_files(app, tmp_path):
    save(tmp_path / "trip/a.jpg")
    save(tmp_path / "trip/day 2/b.png")
    app.drop(tmp_path / "trip")
    assert [item.size for item in app.window.batch.items.all] == [(48, 36)] * 2
    app.upscale()
    assert tree(tmp_path / "trip_4x") == ["a.jpg", "day 2/b.png"]
    assert opened(tmp_path / "trip_4x/a.jpg").size == (192, 144)
    assert app.window.controls.status.text() == "2 done"


def test_the_sample_opening_and_pasting(app, tmp_path, monkeypatch, home):
    app.click(app.window.welcome.sample)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_, **__: ([str(save(tmp_path / "a.png"))], ""))
    app.menu("Add Pictures…")
    QGuiApplication.clipboard().setImage(QImage(str(tmp_path / "a.png")))
    app.menu("Paste")
    app.settle()
    assert list(app.states) == ["Enlarger sample.png", "a.png", "Pasted.png"]
    app.menu("Remove from List")
    assert list(app.states) == ["Enlarger sample.png", "a.png"]


def test_a_failure_shows_its_cause_as_text_and_can_be_retried(app, tmp_path, monkeypatch):
    source, shown = tmp_path / "<b>a.png", []
    source.touch()
    app.drop(source)
    app.upscale()
    assert app.window.queue.message.text() == "The file is empty."
    app.menu("Copy Log")
    assert "<b>a.png failed: The file is empty." in QGuiApplication.clipboard().text()
    save(source)
    app.click(app.window.queue.retry)
    app.until(lambda: app.states == {"<b>a.png": "done"})
    assert "<b>a_4x.png" in app.window.queue.message.text()
    assert all(
        label.textFormat() == Qt.TextFormat.PlainText for label in app.window.findChildren(QLabel) if label.text()
    )
    monkeypatch.setattr(QDesktopServices, "openUrl", shown.append)
    app.click(app.window.queue.reveal)
    assert shown[0].toLocalFile() == tmp_path.as_posix()


def test_a_preview_overtakes_a_paused_batch_which_can_then_be_cancelled(app, tmp_path):
    app.drop(save(tmp_path / "large.png", photo(1500, 1200)), save(tmp_path / "small.png"))
    app.click(app.window.controls.start)
    app.until(lambda: app.states["large.png"] == "working")
    app.click(app.window.controls.pause)
    app.window.queue.select(app.window.batch.items.all[1])
    app.settle()
    assert app.canvas.scene.panes[1].patch.image.width() == 192
    assert "paused" in app.window.controls.status.text()
    app.click(app.window.controls.cancel)
    app.until(lambda: set(app.states.values()) == {"cancelled"})
    assert tree(tmp_path) == ["large.png", "small.png"]


def test_closing_mid_batch_asks_and_queue_and_settings_return(start, tmp_path):
    app = start()
    app.drop(save(tmp_path / "large.png", photo(1500, 1200)))
    app.pick(app.window.settings.size_field.way, "3× larger")
    app.menu("Dark")
    app.click(app.window.controls.start)
    app.window.close()
    app.answer("Cancel")
    assert app.window.isVisible()
    app.window.close()
    app.answer("Quit")
    assert not app.window.isVisible()
    theme.apply("light")
    again = start()
    assert (again.states, again.window.preferences.options.scale, theme.colours()) == (
        {"large.png": "new"},
        3,
        theme.DARK,
    )


def test_unreadable_settings_are_set_aside_not_lost(start):
    folders.settings().mkdir(parents=True)
    (folders.settings() / "window.json").write_text('{"version": 99}')
    assert start().window.preferences.options == options.Options()
    assert (folders.settings() / "window-unreadable.json").read_text() == '{"version": 99}'


def test_every_option_passes_through_the_settings_unchanged(app):
    settings = app.window.settings
    everything = options.Options(
        model="lanczos",
        print="A4",
        dpi=240,
        strength=0.4,
        format="webp",
        quality=70,
        flatten=True,
        srgb=True,
        wrap=True,
        metadata="none",
        record=True,
        device="cpu",
        tile=99,
    )
    for chosen in (everything, options.Options(width=300), options.Options(scale=2.5), options.preset("shop")):
        settings.use(chosen)
        app.pick(settings.device, settings.device.currentText())
        assert app.window.preferences.options == chosen
    assert settings.preset.currentText() == "Web shop"


def test_a_preset_a_typed_size_and_an_output_folder(app, tmp_path, monkeypatch):
    settings = app.window.settings
    app.drop(save(tmp_path / "a.png"))
    app.pick(settings.preset, "Web shop")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "out"))
    app.pick(settings.output, "Choose a folder…")
    settings.size_field.value.setText("big")
    app.click(app.window.controls.start)
    assert "'big' is not a size" in app.answer("OK")
    settings.size_field.value.setText("100")
    app.upscale()
    assert opened(tmp_path / "out/a.jpg").size == (100, 75)


def test_each_picture_is_previewed_and_saved_with_its_own_options(app, tmp_path):
    app.drop(save(tmp_path / "a.png"), save(tmp_path / "b.png"))
    second = app.window.batch.items.all[1]
    app.window.batch.set_options([second], options.Options(model="bicubic", scale=2, format="webp"))
    app.window.queue.select(second)
    app.settle()
    assert (app.canvas.scene.panes[1].title, app.canvas.camera.world) == ("Bicubic", (96, 72))
    app.upscale()
    assert tree(tmp_path) == ["a.png", "a_4x.png", "b.png", "b_2x.webp"]


def test_cores_messages_are_translated_and_their_values_are_not(app, tmp_path):
    class Shouting(QTranslator):
        def isEmpty(self):
            return False

        def translate(self, context, text, *_):
            return {"The file is empty.": "LEER.", "{path}: {cause}": "{cause} <- {path}"}.get(text, text)

    translator = Shouting()
    QGuiApplication.installTranslator(translator)
    try:
        (tmp_path / "{cause}.png").touch()
        app.drop(tmp_path / "{cause}.png")
        app.upscale()
        assert app.window.queue.message.text() == "LEER."
        assert app.canvas.scene.problem == f"LEER. <- {tmp_path / '{cause}.png'}"
    finally:
        QGuiApplication.removeTranslator(translator)


def test_a_watched_folder_is_kept_up_to_date(app, tmp_path):
    save(tmp_path / "in/a.png")
    app.drop(tmp_path / "in")
    app.click(app.window.settings.more_button)
    app.window.settings.watch.click()
    save(tmp_path / "in/b.png")
    app.until(lambda: app.states == {"a.png": "done", "b.png": "done"})


def test_a_second_start_hands_over_its_files(app, tmp_path):
    assert not instance.hand_over([])
    listener = instance.Listener(app.window.add)
    assert instance.hand_over([save(tmp_path / "zdjęcie 1.png")])
    app.until(lambda: app.states == {"zdjęcie 1.png": "new"})
    listener.close()


def test_it_fits_a_small_screen_and_every_field_has_a_name(app, tmp_path):
    app.drop(save(tmp_path / "a.png"))
    app.menu("Browse Models…")
    app.menu("Train a Model…")
    for top in (app.window, app.window.models_dialog, app.window.train_dialog):
        assert top.minimumSizeHint().width() <= 1280
        assert top.minimumSizeHint().height() <= 680
    fields = [
        field for kind in (QComboBox, QAbstractSpinBox, QAbstractSlider) for field in app.window.findChildren(kind)
    ]
    assert all(field.accessibleName() for field in fields if not isinstance(field, QScrollBar))
