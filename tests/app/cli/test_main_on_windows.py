"""What the command line does for Windows, as far as any system can check it."""

import os
import subprocess
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from enlarger.app.cli import main
from support import COMMAND, save, tree


@pytest.mark.parametrize(
    ("typed", "made"),
    [
        ("*.png", ["-a.png", "a1.png", "a[1].png"]),
        ("a?.png", ["a1.png"]),
        ("a[1].png", ["a[1].png"]),
        ("a[1].*", ["a[1].png"]),
        ("*.gif", []),
    ],
)
def test_on_windows_wildcards_are_expanded_and_brackets_are_not(tmp_path, monkeypatch, typed, made):
    for name in ("-a.png", "a1.png", "a[1].png", "b.jpg"):
        save(tmp_path / name)
    monkeypatch.chdir(tmp_path)
    words = ["enlarger", "upscale", typed, "--model", "bicubic", "--scale", "2", "-o", "out"]
    monkeypatch.setattr(main, "sys", SimpleNamespace(platform="win32", argv=words, exit=sys.exit))
    monkeypatch.setattr(main.process, "exiting_quickly", nullcontext)  # or pytest would exit with the command's status
    with pytest.raises(SystemExit) as stop:
        main.main()
    assert [name for name in tree(tmp_path / "out") if name.endswith(".png")] == made
    assert (stop.value.code == 0) == bool(made)


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path):
    command = [*COMMAND, "inspect", save(tmp_path / "写真×2.png")]
    written = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1251"})
    assert "写真×2.png" in written.decode()
