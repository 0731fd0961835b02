"""The package as users get it: built, and run outside the checkout."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from support import ROOT, opened, save, tree


@pytest.fixture
def home():
    """Override the empty home of other tests, since pip needs the real one for its settings."""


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
@pytest.mark.slow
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
            if path.suffix not in (".c", ".h"):
                assert (site / "enlarger" / path.relative_to(repository)).exists()
    assert tree(site / "enlarger/docs") == sorted(path.name for path in (repository / "docs").glob("*.md"))
    assert {path.name for path in site.iterdir() if "dist-info" not in path.name} == {"bin", "enlarger"}

    # `-S` skips `site`, so the editable install cannot supply anything that the wheel lacks.
    places = dict.fromkeys(("XDG_DATA_HOME", "XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(tmp_path))
    libraries = [entry for entry in sys.path if entry.endswith("site-packages")]
    environment = os.environ | places | {"PYTHONPATH": os.pathsep.join([str(site), *libraries])}

    def enlarger(*arguments):
        command = [sys.executable, "-S", "-m", "enlarger", *arguments, "--json"]
        return json.loads(subprocess.check_output(command, cwd=tmp_path, env=environment))

    assert opened(enlarger("upscale", save(tmp_path / "a.jpg"))["output"]).size == (192, 144)
    assert enlarger("doctor")["kernel"].startswith("none") != compiler
