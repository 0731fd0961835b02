"""Packing the frozen app into installers."""

import re
import runpy
import shutil

import pytest

from support import ROOT

PACKAGING = ROOT / "packaging"


def test_the_installer_names_its_files_with_backslashes():
    assert not re.search(r"\$\{\w+}/", (PACKAGING / "windows/enlarger.nsi").read_text())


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
