"""Downloading weights, from a local server."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path

import pytest

from enlarger.core import folders
from enlarger.core.errors import EnlargerError
from enlarger.core.models import download, library, loading
from support import save, tiny_model, tree


def test_every_download_is_checked_and_sized():
    for weights in (weights for card in library.catalogue() for weights in card.weights if weights.url):
        assert weights.url.startswith("https://")
        assert len(weights.checksum) in (40, 64)
        assert weights.bytes


class TestDownloads:
    def test_naming_a_model_downloads_it_once(self, remote, server, cli, tmp_path):
        for name in ("a.png", "b.png"):
            assert cli("upscale", save(tmp_path / name), "--model", "remote")[0] == 0
        assert server[2] == ["/remote.safetensors"]
        assert cli("models", "remove", "remote")[0] == 0
        assert tree(folders.models()) == []

    @pytest.mark.parametrize(("spoil", "cause"), [(Path.unlink, "HTTP 404"), (lambda p: p.write_text("x"), "checksum")])
    def test_a_failure_leaves_nothing_and_says_what_to_do(self, remote, server, cli, spoil, cause):
        spoil(server[0] / "remote.safetensors")
        status, _, error = cli("models", "download", "remote")
        assert status == 1
        assert cause in error
        assert str(folders.models() / "remote.safetensors") in error
        assert tree(folders.models()) == []

    def test_eimn_x4_is_checked_by_its_git_id_and_suggests_eimn_a(self, server):
        weights = replace(library.find("eimn").at(4), url=f"{server[1]}/weights")
        (server[0] / "weights").write_bytes(b"hello")
        with pytest.raises(EnlargerError, match="eimn-a"):
            download.fetch(weights)
        assert (
            download.fetch(replace(weights, git_blob=hashlib.sha1(b"blob 5\0hello").hexdigest())).read_bytes()
            == b"hello"
        )

    def test_without_real_esrgan_the_error_says_how_to_get_it(self, server):
        with pytest.raises(EnlargerError, match=r"save http.* as .*RealESRGAN_x4plus.pth.*Upscayl.*ENLARGER_MODELS"):
            download.fetch(replace(library.find("best").at(4), url=f"{server[1]}/gone"))

    def test_an_impostor_under_a_published_name_is_refused(self, tmp_path, monkeypatch):
        tiny_model(tmp_path / "EIMN_A_x2.pth")
        monkeypatch.setenv("ENLARGER_MODELS", str(tmp_path))
        with pytest.raises(EnlargerError, match="does not match the checksum"):
            loading.load(library.find("eimn-a"), 2)


def test_download_recommended_gets_all_that_can_be_had(cli, server, remote, monkeypatch):
    gone = replace(remote.weights[0], file="gone.pth", url=f"{server[1]}/gone.pth")
    cards = replace(remote, id="gone", weights=(gone,), recommended=True), replace(remote, recommended=True)
    monkeypatch.setattr(library, "catalogue", lambda: (*cards, replace(remote, id="other")))
    status, output, error = cli("models", "download", "recommended", "--json")
    assert status == 1
    assert "gone.pth" in error
    assert {card["id"]: card["present"] for card in json.loads(output)} == {"gone": [], "remote": [4]}
