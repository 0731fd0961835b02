"""Tests that a second start passes its files to the first."""

import subprocess
import sys

from driver import TIMEOUT
from enlarger.app.gui import instance

SECOND_START = """
import pathlib, sys
from enlarger.app.gui import instance
real = instance._handed_over
instance._handed_over = lambda *given: real(*given) or print("nobody listens", flush=True)
sys.exit(instance.claim([pathlib.Path(sys.argv[1])]) is not None)
"""


def test_two_simultaneous_starts_open_one_window_with_the_files_of_both(qtbot, tmp_path, monkeypatch):
    received, path, listen, second = [], tmp_path / "zdjęcie 1.png", instance.Listener.listen, []

    def listen_late(self, name):
        second.append(subprocess.Popen([sys.executable, "-P", "-c", SECOND_START, path], stdout=subprocess.PIPE))
        assert second[0].stdout.readline().strip() == b"nobody listens"
        return listen(self, name)

    with monkeypatch.context() as patch:
        patch.setattr(instance.Listener, "listen", listen_late)
        first = instance.claim([])
    first.received.connect(received.append)
    with second[0] as process:
        qtbot.waitUntil(lambda: process.poll() is not None, timeout=TIMEOUT)
    assert process.returncode == 0
    assert received == [[path]]
    first.leave()
    third = instance.claim([])
    assert third.isListening()
    third.leave()
