"""Gathering the files that the installers include."""

import runpy
from dataclasses import replace

from enlarger import resources
from enlarger.core.models import download, files, library, loading
from enlarger.core.models.cards import Weights
from support import ROOT, lively


def test_the_installers_take_each_recommended_model_from_its_publisher(remote, server, tmp_path, monkeypatch):
    cards = [replace(card, recommended=card is remote) for card in library.catalogue()]
    monkeypatch.setattr(library, "catalogue", lambda: cards)
    runpy.run_path(ROOT / "packaging/stage.py")["recommended_weights"](tmp_path / "weights")
    assert (tmp_path / "weights/remote.safetensors").read_bytes() == (server[0] / "remote.safetensors").read_bytes()


def test_the_staged_app_loads_real_esrgan_from_a_half_precision_copy(tmp_path, monkeypatch):
    stage, catalogue = tmp_path / "stage/resources", library.catalogue.__wrapped__
    files.save(tiny := tmp_path / "tiny.safetensors", lively("rrdb", blocks=1), files.Label())
    with monkeypatch.context() as building:
        building.setattr(library, "recommended", lambda: [library.find("best")])
        building.setattr(download, "fetch", lambda _: tiny)
        building.setattr(Weights, "matches", lambda *_: True)
        runpy.run_path(ROOT / "packaging/stage.py")["models"](stage.parent, offline=False, stand_ins=[])
    monkeypatch.setattr(resources, "FOLDER", stage)
    monkeypatch.setattr(library, "EMBEDDED", stage / "weights")
    monkeypatch.setattr(library, "catalogue", catalogue)
    best = library.find("best")
    assert library.locate(best.at(4)).stat().st_size < 0.55 * tiny.stat().st_size
    assert loading.load(best, 4).module.settings.blocks == 1
