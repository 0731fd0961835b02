"""Gather what the app and its installer need beyond the wheel: icons, models, third-party notices and file types."""

import argparse
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import pyvips
from PIL import Image

from enlarger import resources
from enlarger.core.backends.eimn import cpu
from enlarger.core.errors import EnlargerError
from enlarger.core.images.formats import SUFFIXES
from enlarger.core.models import download, library

HERE = Path(__file__).parent
BUILD_TOOLS = {"enlarger", "pip", "altgraph", "pyinstaller-hooks-contrib"}


def icons(stage):
    drawn = pyvips.Image.svgload_buffer((resources.FOLDER / "icons/enlarger.svg").read_bytes(), scale=4)
    for suffix in ("ico", "icns"):
        Image.fromarray(drawn.numpy()).save(stage / f"enlarger.{suffix}")


def recommended_weights(folder, offline=False):
    folder.mkdir(parents=True)
    for weights in (weights for card in library.recommended() for weights in card.weights):
        if offline and not library.locate(weights):
            print(f"Left out, since it is not on this computer: {weights.file}", file=sys.stderr)
            continue
        try:
            path = download.fetch(weights)
        except EnlargerError as error:
            if weights.sha256:
                raise
            print(f"Left out, so users will be offered the download: {error}", file=sys.stderr)
            continue
        if not download.is_genuine(path, weights):
            sys.exit(f"{path} does not match its checksum.")
        shutil.copyfile(path, folder / weights.file)


def notices():
    sections = [(HERE / "notices.txt").read_text(encoding="utf-8")]
    python_licence = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    if python_licence.exists():
        sections.append(f"Python\n\n{python_licence.read_text(encoding='utf-8')}")
    for package in sorted(metadata.distributions(), key=lambda package: package.name.lower()):
        if package.name.lower() not in BUILD_TOOLS:
            facts = package.metadata
            texts = [
                file.locate().read_text(encoding="utf-8", errors="replace")
                for file in package.files or ()
                if (".dist-info" in file.parts[0] or "licenses" in file.parts or "isa-l" in file.parts)
                and any(word in file.name.upper() for word in ("LICEN", "COPYING", "NOTICE"))
            ]
            licence = facts.get("License-Expression") or facts.get("License") or ""
            sections.append("\n\n".join([f"{package.name} {package.version}", licence, *dict.fromkeys(texts)]))
    return f"\n\n{'=' * 78}\n".join(sections)


def main(stage, offline):
    if cpu.library is None:
        sys.exit("The wheel has no fused kernel. Build it with GCC or Clang.")
    shutil.rmtree(stage, ignore_errors=True)
    recommended_weights(stage / "resources/weights", offline)
    (stage / "resources/NOTICES.txt").write_text(notices(), encoding="utf-8")
    shutil.copy(HERE / "entry.py", stage)
    (stage / "suffixes.nsh").write_text("".join(f'!insertmacro ${{EACH}} "{suffix}"\n' for suffix in sorted(SUFFIXES)))
    icons(stage)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stage", type=Path)
    parser.add_argument("--offline", action="store_true", help="leave out the models that would need a download")
    main(**vars(parser.parse_args()))
