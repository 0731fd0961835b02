"""PyInstaller's specification."""

import runpy
import sys
from importlib import util
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

from support import ROOT


def test_the_frozen_app_includes_ncnn_and_the_libraries_that_nvrtc_loads(tmp_path, monkeypatch):
    on_windows = sys.platform == "win32"
    libraries = ["torch/lib/nvrtc-builtins64_130.dll" if on_windows else "nvidia/cu13/lib/libnvrtc-builtins.so.13.0"]
    for name in (*libraries, "nvidia/cu13/include/nvrtc.h"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    installer = MagicMock(collect_submodules=lambda name: [name], collect_dynamic_libs=lambda _: [])
    for module in ("building.api", "building.build_main", "building.osx", "depend.bindepend", "utils.hooks"):
        monkeypatch.setitem(sys.modules, f"PyInstaller.{module}", installer)
    monkeypatch.setattr(util, "find_spec", lambda name: SimpleNamespace(origin=tmp_path / name / "__init__.py"))
    monkeypatch.setenv("ENLARGER_STAGE", str(tmp_path))
    spec = runpy.run_path(str(ROOT / "build.spec"))
    given = installer.Analysis.call_args.kwargs
    assert given["binaries"] == [(str(tmp_path / name), str(Path(name).parent)) for name in libraries]
    assert {"ncnn", "cuda.bindings", "cuda.pathfinder"} <= set(given["hiddenimports"])
    assert list(filter(spec["is_used"], libraries)) == libraries
    qts = ["Qt/translations/qtbase_de.qm", "translations/qtbase_pt_BR.qm", "Qt/translations/qtbase_ru.qm"]
    assert [spec["is_used"](f"PySide6/{name}") for name in qts] == [True, True, False]
