"""Replacing files atomically."""

import os
import threading

import pytest

from enlarger.core import storage
from support import tree


@pytest.mark.skipif(os.name != "nt", reason="elsewhere, an open file can be replaced")
def test_a_file_is_replaced_once_its_reader_lets_go_and_kept_if_it_never_does(tmp_path):
    def write(text):
        with storage.replacing(log) as partial:
            partial.write_text(text)

    log = tmp_path / "log"
    write("first")
    with log.open() as reader:
        with pytest.raises(PermissionError):
            write("second")
        assert tree(tmp_path) == ["log"]
        assert reader.read() == "first"
        closer = threading.Timer(0.2, reader.close)
        closer.start()
        write("third")
    closer.join()
    assert log.read_text() == "third"
