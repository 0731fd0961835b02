"""Gather what the app and its installer need beyond the wheel: icons, models, third-party notices and file types."""

import argparse
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import pyvips
import torch
from PIL import Image

from enlarger import resources
from enlarger.core import storage
from enlarger.core.backends.eimn import cpu
from enlarger.core.errors import EnlargerError
from enlarger.core.images.formats import SUFFIXES
from enlarger.core.models import download, files, library

HERE = Path(__file__).parent
UNLISTED_PACKAGES = {"enlarger", "pip", "altgraph", "pyinstaller-hooks-contrib"}
"""Packages that the notices leave out: Enlarger itself, and build tools that are not shipped."""
HALVED_ABOVE_BYTES = 20e6


def icons(stage):
    drawn = pyvips.Image.svgload_buffer((resources.FOLDER / "icons/enlarger.svg").read_bytes(), scale=4)
    for suffix in ("ico", "icns"):
        Image.fromarray(drawn.numpy()).save(stage / f"enlarger.{suffix}")


def stand_in(model, copy, folder):
    """Save another copy of a model under its published name. Returns the published checksum, and the copy's."""
    card, network = library.find(model), files.read(copy)[0]
    if network.architecture != card.architecture or network.scale not in card.scales:
        sys.exit(f"{copy} is another kind of network than {model}.")
    weights = card.at(network.scale)
    if not weights.sha256:
        sys.exit(f"Nothing can stand in for {weights.file}, since the catalogue has no SHA-256 for it.")
    torch.save(network.module.state_dict(), folder / weights.file)
    print(f"Not for release: {copy} stands in for {weights.file}", file=sys.stderr)
    return weights.sha256, storage.sha256(folder / weights.file)


def recommended_weights(folder, offline=False):
    """Copy the recommended weights that `folder` lacks into it, downloading them if necessary.

    Large ones are saved in half precision. Returns those files, by the published file's checksum.
    """
    folder.mkdir(exist_ok=True)
    halved = {}
    for weights in (weights for card in library.recommended() for weights in card.weights):
        if (folder / weights.file).exists():
            continue
        if offline and not library.locate(weights):
            print(f"Left out, since it is not on this computer: {weights.file}", file=sys.stderr)
            continue
        try:
            path = download.fetch(weights)
        except EnlargerError as error:
            if weights.sha256:  # a release may lack only weights for which the catalogue has no SHA-256
                raise
            print(f"Left out, so users will be offered the download: {error}", file=sys.stderr)
            continue
        if not weights.matches(path):
            sys.exit(f"{path} does not match its checksum.")
        if weights.bytes > HALVED_ABOVE_BYTES:
            halved[weights.sha256] = (folder / weights.file).with_suffix(".half.safetensors")
            files.save(halved[weights.sha256], *files.read(path), half=True)
        else:
            shutil.copyfile(path, folder / weights.file)
    return halved


def models(stage, offline, stand_ins):
    """Stage the weights and the catalogue.

    The app loads only weights that match the catalogue, so each stand-in's checksum replaces the published one,
    and each half-precision file is listed as a copy.
    """
    folder = stage / "resources/weights"
    folder.mkdir(parents=True)
    catalogue = (resources.FOLDER / "catalogue.toml").read_text(encoding="utf-8")
    for model, copy in stand_ins:
        published, staged = stand_in(model, Path(copy), folder)
        catalogue = catalogue.replace(published, staged)
    for published, copy in recommended_weights(folder, offline).items():
        line = f'sha256 = "{published}"\n'
        catalogue = catalogue.replace(line, f"{line}copies.{storage.sha256(copy)} = {copy.stat().st_size}\n")
    (stage / "resources/catalogue.toml").write_text(catalogue, encoding="utf-8")


def licence_texts(package):
    """A package's licence files. The isal package keeps the licence of ISA-L in its `isa-l` source folder."""
    texts = [
        file.locate().read_text(encoding="utf-8", errors="replace")
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") or "licenses" in file.parts or "isa-l" in file.parts
        if any(word in file.name.upper() for word in ("LICEN", "COPYING", "NOTICE"))
    ]
    return list(dict.fromkeys(texts))


def notices():
    sections = [(HERE / "notices.txt").read_text(encoding="utf-8")]
    python_licence = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    if python_licence.exists():
        sections.append(f"Python\n\n{python_licence.read_text(encoding='utf-8')}")
    for package in sorted(metadata.distributions(), key=lambda package: package.name.lower()):
        if package.name.lower() not in UNLISTED_PACKAGES:
            licence = package.metadata.get("License-Expression") or package.metadata.get("License") or ""
            sections.append("\n\n".join([f"{package.name} {package.version}", licence, *licence_texts(package)]))
    return f"\n\n{'=' * 78}\n".join(sections)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stage", type=Path)
    parser.add_argument("--offline", action="store_true", help="leave out the models that would need a download")
    parser.add_argument("--stand-in", nargs=2, metavar=("MODEL", "FILE"), action="append", default=[])
    asked = parser.parse_args()
    stage = asked.stage

    if cpu.library is None:
        sys.exit("The wheel has no fused kernel. Build it with GCC or Clang.")
    shutil.rmtree(stage, ignore_errors=True)
    try:
        models(stage, asked.offline, asked.stand_in)
    except EnlargerError as error:
        sys.exit(str(error))
    (stage / "resources/NOTICES.txt").write_text(notices(), encoding="utf-8")
    shutil.copy(HERE / "entry.py", stage)
    (stage / "suffixes.nsh").write_text("".join(f'!insertmacro ${{EACH}} "{suffix}"\n' for suffix in sorted(SUFFIXES)))
    icons(stage)


if __name__ == "__main__":
    main()
