"""Build this system's installer into `dist`."""

import argparse
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD, DIST = ROOT / "build", ROOT / "dist"
ENVIRONMENT, STAGE = BUILD / "environment", BUILD / "stage"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OPENCV = "opencv-python-headless>=5.1"
"""Earlier OpenCV wheels for macOS contain an FFmpeg build that is under the GPL."""


def python(*arguments, **options):
    if status := subprocess.run([PYTHON, *arguments], **options).returncode:
        sys.exit(status)  # the command has printed its own error


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--community", action="store_true", help="include spandrel's architectures")
    parser.add_argument("--cuda", action="store_true", help="make an archive with CUDA, too large for an installer")
    parser.add_argument("--wheel", type=Path, help="freeze this wheel instead of building one")
    parser.add_argument("--offline", action="store_true", help="leave out the models that would need a download")
    parser.add_argument(
        "--stand-in",
        nargs=2,
        metavar=("MODEL", "FILE"),
        action="append",
        default=[],
        help="bundle this copy of a model in place of its publisher's file, for a trial build",
    )
    return parser.parse_args()


def build_wheel():
    for stale in (BUILD / "wheel", *BUILD.glob("lib*"), *BUILD.glob("temp*")):
        shutil.rmtree(stale, ignore_errors=True)
    python("-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", BUILD / "wheel", ROOT)
    return next((BUILD / "wheel").glob("*.whl"))


def install(wheel, extras):
    python("-m", "pip", "uninstall", "--quiet", "--yes", "enlarger")  # pip would keep an older build of this version
    requirement = f"{wheel}[{','.join(extras)}]" if extras else wheel
    python("-m", "pip", "install", "--quiet", "pyinstaller>=6.10", OPENCV, requirement)


def stage(offline, stand_ins):
    options = ["--offline"] if offline else []
    for model, copy in stand_ins:
        options += ["--stand-in", model, copy]
    python(ROOT / "packaging/stage.py", STAGE, *options)
    site = sysconfig.get_path("platlib", "venv", {"platbase": ENVIRONMENT})
    python(ROOT / "packaging/x265_stub.py", site, STAGE)


def freeze():
    options = "--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={BUILD / 'pyinstaller'}"
    python("-P", "-m", "PyInstaller", *options, ROOT / "build.spec", env=os.environ | {"ENLARGER_STAGE": str(STAGE)})


def main():
    asked = arguments()
    # PyInstaller cannot see an editable install, so the app is frozen from a wheel in a clean environment.
    venv.create(ENVIRONMENT, with_pip=True)
    install(asked.wheel or build_wheel(), [extra for extra in ("community", "cuda") if getattr(asked, extra)])
    stage(asked.offline, asked.stand_in)
    freeze()
    python(ROOT / "packaging/installers.py", DIST, STAGE, "cuda" if asked.cuda else sys.platform)


if __name__ == "__main__":
    main()
