import pytest

from support import photo, save


@pytest.fixture
def source(tmp_path):
    return save(tmp_path / "a.png", photo(16, 12))


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"
