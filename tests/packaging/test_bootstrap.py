"""The setup script."""

import platform
import runpy
import sys
from types import SimpleNamespace

import pytest

from support import ROOT

PACKAGING = ROOT / "packaging"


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
