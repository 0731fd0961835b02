"""Set Enlarger up in `.venv` if need be, then run it, test it or lint it. Needs nothing but Python 3.11 to 3.14.

python packaging/bootstrap.py run [ARGUMENTS]
python packaging/bootstrap.py test [PYTEST ARGUMENTS]
python packaging/bootstrap.py lint
"""

import ctypes.util
import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
KERNEL = ROOT / "core/backends/eimn/cpu/kernel"
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {"run": "", "test": "[test]", "lint": "[lint]"}
QUICK_TESTS = "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", "-m", "not slow"
"""Arguments given later override these, so `test -m ""` runs the slow tests too."""
QT_LIBRARIES = {
    "EGL": "libegl1",
    "GL": "libgl1",
    "dbus-1": "libdbus-1-3",
    "fontconfig": "libfontconfig1",
    "glib-2.0": "libglib2.0-0",
    "xkbcommon-x11": "libxkbcommon-x11-0",
    "xcb-cursor": "libxcb-cursor0",
    "xcb-icccm": "libxcb-icccm4",
    "xcb-keysyms": "libxcb-keysyms1",
    "xcb-shape": "libxcb-shape0",
}


def python(*arguments, **options):
    if status := subprocess.run([PYTHON, *arguments], **options).returncode:
        sys.exit(status)


def require_a_system_that_torch_has_wheels_for():
    if not (3, 11) <= sys.version_info[:2] <= (3, 14):
        sys.exit(f"Enlarger needs Python 3.11 to 3.14, and this is {platform.python_version()}.")
    if sys.platform == "darwin" and platform.machine() != "arm64":
        sys.exit("On a Mac, Enlarger needs Apple silicon and a Python built for it: PyTorch no longer supports Intel.")


def install(extras):
    built_from = [ROOT / "pyproject.toml", ROOT / "setup.py", *sorted(KERNEL.iterdir())]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in built_from)).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}"
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    if not stamp.exists() or stamp.read_text() != digest:
        python("-m", "pip", "install", "--quiet", "--editable", f".{extras}", cwd=ROOT)
        stamp.write_text(digest)


def mention_missing_libraries():
    missing = [package for name, package in QT_LIBRARIES.items() if not ctypes.util.find_library(name)]
    if sys.platform == "linux" and missing:
        print(f"The window needs system libraries. On Debian: sudo apt install {' '.join(missing)}", file=sys.stderr)


def lint():
    python("-m", "ruff", "check", cwd=ROOT)
    python("-m", "ruff", "format", "--check", cwd=ROOT)
    # Both tools name a package after its folder, so they get a copy of the source in a folder called enlarger.
    with tempfile.TemporaryDirectory() as folder:
        others = ".*", "setup.py", "tests", "benchmarks", "packaging", "build", "dist", "docs", "runs"
        shutil.copytree(ROOT, Path(folder, "enlarger"), ignore=shutil.ignore_patterns(*others))
        settings = ROOT / "pyproject.toml"
        python("-m", "mypy", f"--config-file={settings}", f"--cache-dir={ROOT / '.mypy_cache'}", "enlarger", cwd=folder)
        subprocess.run([PYTHON.with_name("lint-imports"), settings, "--no-cache"], cwd=folder, check=True)


def main(task="run", *arguments):
    if task not in EXTRAS:
        sys.exit(__doc__)
    require_a_system_that_torch_has_wheels_for()
    install(EXTRAS[task])
    mention_missing_libraries()
    if task == "run":
        python("-P", "-m", "enlarger", *arguments)
    elif task == "test":
        python("-P", "-m", "pytest", *QUICK_TESTS, *arguments, cwd=ROOT)
    else:
        lint()


if __name__ == "__main__":
    main(*sys.argv[1:])
