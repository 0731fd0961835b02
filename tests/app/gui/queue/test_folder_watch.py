"""Tests watching the folders that were added."""

import threading

from enlarger.core.batch import watch
from support import save


def test_a_watched_folder_is_kept_up_to_date(app, tmp_path):
    (tmp_path / "in").mkdir()
    app.drop(tmp_path / "in")
    app.click(app.window.settings.more_button)
    app.window.settings.more.watch.click()
    save(tmp_path / "in/b.png")
    app.until(lambda: app.states == {"b.png": "done"})
    assert app.window.queue.isVisible()


def test_a_folder_that_is_added_during_a_poll_is_watched_too(app, tmp_path, monkeypatch):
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
