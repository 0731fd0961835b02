"""Tests the program that starts the window."""

import subprocess
import sys

from enlarger.core import folders

REOPENING = """
from PySide6.QtCore import QTimer
from enlarger.app.gui import main

def act(window):
    print(ascii(window.menuBar().actions()[0].text()), flush=True)
    window.use_language("fr") if window.language == "de" else window.shut_down()

main.Window.warm_up = act
raise SystemExit(main.run([]))
"""


def test_the_program_reopens_its_window_in_the_new_language():
    folders.settings().mkdir(parents=True)
    (folders.settings() / "window.json").write_text('{"version": 3, "language": "de"}')
    ran = subprocess.run([sys.executable, "-P", "-c", REOPENING], capture_output=True, text=True, timeout=120)
    assert ran.returncode == 0
    assert ran.stdout.split() == ["'&Datei'", "'&Fichier'"]
