"""Build this system's installer into `dist`: python packaging/make.py [--community] [--cuda]"""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD, DIST = ROOT / "build", ROOT / "dist"
PYTHON = BUILD / "environment" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def python(*arguments, **options):
    if status := subprocess.run([PYTHON, *arguments], **options).returncode:
        sys.exit(status)  # it has said why


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--community", action="store_true", help="include spandrel's architectures")
    parser.add_argument(
        "--cuda", action="store_true", help="make only an archive, since CUDA is too large for an installer"
    )
    parser.add_argument("--wheel", type=Path, help="freeze this wheel instead of building one")
    asked = parser.parse_args()

    # PyInstaller cannot see an editable install, so the app is frozen from a wheel in a clean environment.
    venv.create(PYTHON.parents[1], with_pip=True)
    if asked.wheel is None:
        for stale in (BUILD / "wheel", *BUILD.glob("lib*"), *BUILD.glob("temp*")):
            shutil.rmtree(stale, ignore_errors=True)
        python("-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", BUILD / "wheel", ROOT)
    wheel = asked.wheel or next((BUILD / "wheel").glob("*.whl"))
    python("-m", "pip", "uninstall", "--quiet", "--yes", "enlarger")
    extras = ",".join(extra for extra in ("community", "cuda") if getattr(asked, extra))
    python("-m", "pip", "install", "--quiet", "pyinstaller>=6.10", f"{wheel}[{extras}]" if extras else wheel)

    stage = BUILD / "stage"
    python(ROOT / "packaging/stage.py", stage)
    places = f"--distpath={DIST}", f"--workpath={BUILD / 'pyinstaller'}"
    frozen = os.environ | {"ENLARGER_STAGE": str(stage)}
    python("-P", "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, ROOT / "build.spec", env=frozen)
    python(ROOT / "packaging/installers.py", DIST, stage, "cuda" if asked.cuda else sys.platform)


if __name__ == "__main__":
    main()
