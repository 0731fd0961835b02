"""The permissions of results and of their folders."""

import os

import pytest

from crafting import resampled
from support import save

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode(path):
    return path.stat().st_mode & 0o777


def test_mirrored_folders_are_as_private_as_their_sources(tmp_path):
    save(tmp_path / "in/private/open/a.png")
    (tmp_path / "in/private").chmod(0o700)
    result = resampled(tmp_path / "in", record=True).output
    assert [mode(folder) for folder in result.parents[:3]] == [0o755, 0o700, 0o755]
    assert [mode(path) for path in result.parent.iterdir()] == [0o600, 0o600]


def test_in_an_open_folder_that_is_there_already_the_result_itself_is_private(tmp_path):
    source = save(tmp_path / "private/a.png")
    source.parent.chmod(0o700)
    (tmp_path / "out").mkdir()
    assert mode(resampled(source, tmp_path / "out").output) == 0o600
    assert mode(tmp_path / "out") == 0o755


def test_an_open_picture_gives_an_open_result_even_from_a_read_only_folder(tmp_path):
    save(tmp_path / "disc/a.png").parent.chmod(0o555)
    result = resampled(tmp_path / "disc", tmp_path / "out").output
    assert mode(result) == 0o644
    assert mode(result.parent) == 0o755


def test_a_private_picture_gives_a_private_result(tmp_path):
    save(tmp_path / "a.png").chmod(0o400)
    assert mode(resampled(tmp_path / "a.png", strength=1).output) == 0o600
