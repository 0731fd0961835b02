import threading

from PySide6.QtCore import Qt, QTranslator
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QLabel

from enlarger.app.gui import theme
from enlarger.core import folders
from enlarger.core.batch import watch
from enlarger.core.request import options
from support import opened, photo, save, tree


def test_a_dropped_folder_and_one_click_give_the_upscaled_files(app, tmp_path):
    save(tmp_path / "trip/a.jpg")
    save(tmp_path / "trip/day 2/b.png")
    app.drop(tmp_path / "trip")
    assert [item.size for item in app.window.runner.items.all] == [(48, 36)] * 2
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
    assert list(app.states) == ["Enlarger sample.webp", "a.png", "Pasted.png"]
    app.menu("Remove from List")
    assert list(app.states) == ["Enlarger sample.webp", "a.png"]


def test_the_sample_shows_a_repair_at_the_defaults(app):
    app.click(app.window.welcome.sample)
    app.settle()
    assert app.canvas.scene.panes[1].title == "Everyday photos (Restore)"


def test_a_failure_shows_its_cause_as_text_and_can_be_retried(app, tmp_path, monkeypatch):
    source, shown = tmp_path / "<b>a.png", []
    source.touch()
    app.drop(source)
    assert (app.window.queue.message.text(), app.window.controls.start.isEnabled()) == ("The file is empty.", False)
    app.click(app.window.queue.retry)
    app.until(lambda: app.states == {"<b>a.png": "failed"})
    assert app.window.queue.message.text() == "The file is empty."
    app.menu("Copy Log")
    assert "<b>a.png failed: The file is empty." in QGuiApplication.clipboard().text()
    save(source)
    app.click(app.window.queue.retry)
    app.until(lambda: app.states == {"<b>a.png": "done"})
    assert app.window.queue.message.text().startswith(f"Saved as <b>a_4x.png in {tmp_path}\n")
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
    app.window.queue.select(app.window.runner.items.all[1])
    app.settle()
    assert app.canvas.scene.panes[1].patch.image.width() == 192
    assert "Paused" in app.window.controls.status.text()
    app.click(app.window.controls.cancel)
    app.until(lambda: set(app.states.values()) == {"cancelled"})
    assert tree(tmp_path) == ["large.png", "small.png"]


def test_a_start_that_is_cancelled_while_it_is_prepared_leaves_neither_its_settings_nor_its_pause(app, tmp_path):
    controls, go_on = app.window.controls, threading.Event()
    app.pick(app.window.settings.model, "Bicubic")
    app.drop(save(tmp_path / "a.png"))
    app.window.bridge.files.submit("hold up", lambda _: go_on.wait(), lambda _: None, lambda _: None)
    for button in (controls.start, controls.pause, controls.cancel):
        app.click(button)
    app.pick(app.window.settings.size_field.mode, "2× larger")
    app.click(controls.start)
    go_on.set()
    assert controls.pause.text() == "Pause"
    app.until(lambda: app.states == {"a.png": "done"})
    assert tree(tmp_path) == ["a.png", "a_2x.png"]


def test_closing_mid_batch_asks_and_queue_and_settings_return(start, tmp_path):
    app = start()
    app.drop(save(tmp_path / "large.png", photo(1500, 1200)))
    app.pick(app.window.settings.size_field.mode, "3× larger")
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
        assert app.window.queue.message.text() == "LEER."
        assert app.canvas.scene.problem == f"LEER. <- {tmp_path / '{cause}.png'}"
    finally:
        QGuiApplication.removeTranslator(translator)


def test_a_watched_folder_is_kept_up_to_date(app, tmp_path):
    (tmp_path / "in").mkdir()
    app.drop(tmp_path / "in")
    app.click(app.window.settings.more_button)
    app.window.settings.more.watch.click()
    save(tmp_path / "in/b.png")
    app.until(lambda: app.states == {"b.png": "done"})
    assert app.window.queue.isVisible()


def test_a_folder_that_is_added_during_a_look_is_watched_too(app, tmp_path, monkeypatch):
    looking, go_on = threading.Event(), threading.Event()

    class SlowWatch(watch.Watch):
        def __init__(self, *arguments):
            looking.set()
            go_on.wait()
            super().__init__(*arguments)

    monkeypatch.setattr(watch, "Watch", SlowWatch)
    (tmp_path / "in").mkdir()
    app.window.settings.more.watch.click()
    app.until(looking.is_set)
    app.window.add([tmp_path / "in"])
    go_on.set()
    app.settle()
    save(tmp_path / "in/b.png")
    app.until(lambda: app.states == {"b.png": "done"})


def test_a_file_that_is_found_to_be_cut_is_not_counted(app, tmp_path):
    cut = save(tmp_path / "cut.jpg", photo(200, 200))
    cut.write_bytes(cut.read_bytes()[:-2000] + b"\xff\xd9")
    app.drop(cut, save(tmp_path / "b.png"))
    assert app.row("cut.jpg")[0].startswith("This JPEG file is damaged")
    assert app.window.controls.start.text() == "Upscale 1 Picture"


def test_files_that_are_no_pictures_are_counted_and_named_until_the_list_is_cleared(app, tmp_path):
    save(tmp_path / "in/download", format="JPEG")
    (tmp_path / "in/R&D.pdf").write_text("%PDF")
    app.drop(tmp_path / "in")
    label = app.window.queue.left_out
    assert (app.states, label.isVisible(), label.text()) == ({"download": "new"}, True, "1 file left out.")
    assert "R&amp;D.pdf: This is not a picture" in label.toolTip()
    app.window.runner.remove(app.window.runner.items.all)
    app.drop(save(tmp_path / "b.png"))
    assert not label.isVisible()
