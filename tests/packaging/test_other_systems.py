"""What Windows and macOS need of us, as far as any system can check it."""

import os
import platform
import re
import runpy
import shutil
import subprocess
import sys
import threading
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from types import SimpleNamespace

import pytest

from enlarger.app.cli import main
from enlarger.core import storage
from enlarger.core.backends.eimn import cpu
from enlarger.core.models import library
from support import COMMAND, ROOT, save, tree

PACKAGING = ROOT / "packaging"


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
    with pytest.raises(SystemExit) as stop:
        main.main()
    assert [name for name in tree(tmp_path / "out") if name.endswith(".png")] == made
    assert (stop.value.code == 0) == bool(made)


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path):
    command = [*COMMAND, "inspect", save(tmp_path / "写真×2.png")]
    written = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1251"})
    assert "写真×2.png" in written.decode()


def test_a_kernel_that_cannot_be_loaded_counts_as_none(tmp_path, monkeypatch):
    (tmp_path / f"_kernel{EXTENSION_SUFFIXES[-1]}").write_text("built for another Python")
    monkeypatch.setitem(sys.modules, "broken", SimpleNamespace(__path__=[str(tmp_path)], __spec__=cpu.__spec__))
    source, names = Path(cpu.__file__).read_text(), {"__name__": "broken"}
    exec(source, names)
    assert names["library"] is None


@pytest.mark.skipif(os.name != "nt", reason="elsewhere, an open file can be replaced")
def test_a_file_is_replaced_once_its_reader_lets_go_and_kept_if_it_never_does(tmp_path):
    def write(text):
        with storage.replacing(log) as partial:
            partial.write_text(text)

    log = tmp_path / "log"
    write("first")
    with log.open() as reader:
        with pytest.raises(PermissionError):
            write("second")
        assert (tree(tmp_path), reader.read()) == (["log"], "first")
        letting_go = threading.Timer(0.2, reader.close)
        letting_go.start()
        write("third")
    letting_go.join()
    assert log.read_text() == "third"


def test_no_download_follows_a_branch():
    for url in (weights.url for card in library.catalogue() for weights in card.weights if weights.url):
        assert re.search("/releases/download/|/[0-9a-f]{40}/", url), url


def test_the_installer_names_its_files_with_backslashes():
    assert not re.search(r"\$\{\w+}/", (PACKAGING / "windows/enlarger.nsi").read_text())


@pytest.mark.parametrize(
    ("version", "system", "machine", "said"),
    [((3, 15, 0), "linux", "x86_64", "3.11 to 3.14"), ((3, 12, 0), "darwin", "x86_64", "Apple silicon")],
)
def test_a_system_with_no_torch_is_told_so_before_anything_is_installed(monkeypatch, version, system, machine, said):
    start = runpy.run_path(str(PACKAGING / "bootstrap.py"))["main"]
    monkeypatch.setitem(start.__globals__, "sys", SimpleNamespace(version_info=version, platform=system, exit=sys.exit))
    monkeypatch.setitem(start.__globals__, "install", pytest.fail)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    with pytest.raises(SystemExit, match=said):
        start()


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs Debian's tools")
def test_a_package_over_the_size_aimed_for_is_still_built(tmp_path, monkeypatch, capsys):
    for name in ("enlarger/enlarger", "resources/NOTICES.txt"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).touch()
    deb = runpy.run_path(str(PACKAGING / "installers.py"))["deb"]
    monkeypatch.setitem(deb.__globals__, "LARGEST_DEB", 1)
    deb(tmp_path, tmp_path)
    assert len(list(tmp_path.glob("*.deb"))) == 1
    assert "more than" in capsys.readouterr().err
