"""The package as users get it: built, and run outside the checkout."""

import json
import os
import runpy
import shutil
import subprocess
import sys
from dataclasses import replace
from importlib import metadata
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from PIL import Image

from enlarger.core.models import library
from support import ROOT, opened, photo, save, tree


@pytest.fixture
def home():
    """pip needs the real one, for its settings."""


@pytest.fixture
def repository(tmp_path):
    """A fresh repository of the working tree's files."""
    listing = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True)
    for name in listing.splitlines():
        (tmp_path / "repository" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "repository" / name)
    for command in ("init -q", "add -A", "-c user.name=test -c user.email=test@localhost commit -qm test"):
        subprocess.run(["git", *command.split()], cwd=tmp_path / "repository", check=True)
    return tmp_path / "repository"


@pytest.mark.parametrize("compiler", [True, False])
def test_an_install_from_git_is_whole_and_works_even_without_a_compiler(repository, tmp_path, compiler):
    site = tmp_path / "site"
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-deps",
        f"--target={site}",
        f"git+{repository.as_uri()}",
    ]
    subprocess.run(install, check=True, cwd=tmp_path, env=os.environ | ({} if compiler else {"CC": "false"}))
    for top in ("app", "core", "trainer", "resources"):
        for path in (repository / top).rglob("*.*"):
            assert path.suffix in (".c", ".h") or (site / "enlarger" / path.relative_to(repository)).exists()
    assert tree(site / "enlarger/docs") == sorted(path.name for path in (repository / "docs").glob("*.md"))
    assert {path.name for path in site.iterdir() if "dist-info" not in path.name} == {"bin", "enlarger"}

    # Without `site`, the editable install's finder cannot stand in for anything that the wheel lacks.
    places = dict.fromkeys(("XDG_DATA_HOME", "XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(tmp_path))
    libraries = [entry for entry in sys.path if entry.endswith("site-packages")]
    environment = os.environ | places | {"PYTHONPATH": os.pathsep.join([str(site), *libraries])}

    def enlarger(*arguments):
        command = [sys.executable, "-S", "-m", "enlarger", *arguments, "--json"]
        return json.loads(subprocess.check_output(command, cwd=tmp_path, env=environment))

    assert opened(enlarger("upscale", save(tmp_path / "a.jpg"))["output"]).size == (192, 144)
    assert enlarger("doctor")["kernel"].startswith("none") != compiler


def test_the_installers_take_each_recommended_model_from_its_publisher(remote, server, tmp_path, monkeypatch):
    cards = [replace(card, recommended=card is remote) for card in library.catalogue()]
    monkeypatch.setattr(library, "catalogue", lambda: cards)
    runpy.run_path(ROOT / "packaging/stage.py")["recommended_weights"](tmp_path / "weights")
    assert (tmp_path / "weights/remote.safetensors").read_bytes() == (server[0] / "remote.safetensors").read_bytes()


@pytest.mark.skipif(not shutil.which("gcc"), reason="the stub needs a compiler")
def test_heic_is_decoded_with_the_installers_stub_in_place_of_x265(tmp_path):
    site, copy = Path(pillow_heif.__file__).parents[1], tmp_path / "site"
    for file in metadata.files("pillow-heif"):
        (copy / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(site / file, copy / file)
    stub = runpy.run_path(ROOT / "packaging/x265_stub.py")["compile_stub"](copy, tmp_path)
    stub.replace(next(copy.rglob("libx265*")))
    pillow_heif.from_pillow(Image.fromarray(photo(64, 64))).save(tmp_path / "a.heic")

    script = "import pillow_heif as heif; heif.open_heif('a.heic').to_pillow().save('a.png'); print(heif.__file__)"
    used = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(copy)}, text=True
    )
    assert Path(used.strip()).is_relative_to(copy)
    assert np.array_equal(opened(tmp_path / "a.png"), pillow_heif.open_heif(tmp_path / "a.heic"))
