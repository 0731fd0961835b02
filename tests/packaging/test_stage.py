"""Gathering the files that the installers include."""

import runpy
from dataclasses import replace

from enlarger.core.models import library
from support import ROOT


def test_the_installers_take_each_recommended_model_from_its_publisher(remote, server, tmp_path, monkeypatch):
    cards = [replace(card, recommended=card is remote) for card in library.catalogue()]
    monkeypatch.setattr(library, "catalogue", lambda: cards)
    runpy.run_path(ROOT / "packaging/stage.py")["recommended_weights"](tmp_path / "weights")
    assert (tmp_path / "weights/remote.safetensors").read_bytes() == (server[0] / "remote.safetensors").read_bytes()
