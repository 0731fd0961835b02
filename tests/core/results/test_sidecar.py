"""Sidecars: when they are written, updated and left alone."""

import json
from pathlib import Path

import pytest

from crafting import resampled
from enlarger.core import storage
from enlarger.core.results import sidecar
from support import json_lines


class TestSidecars:
    def test_another_file_at_the_sidecars_name_gives_the_result_a_new_name(self, source, out):
        out.mkdir()
        (out / "a.png.enlarger.json").write_text("mine")
        assert resampled(source, out, record=True, overwrite=True).output.name == "a_png.png"
        assert (out / "a.png.enlarger.json").read_text() == "mine"

    def test_a_strangers_file_beside_a_finished_result_is_kept_and_named(self, source, out):
        resampled(source, out)
        (out / "a.png.enlarger.json").write_text("[]")
        assert "a.png.enlarger.json was taken" in resampled(source, out, record=True, overwrite=True).message
        assert (out / "a.png.enlarger.json").read_text() == "[]"

    @pytest.mark.parametrize(
        ("options", "name"), [({}, "a.png"), ({"scale": 3}, "a_png.png"), ({"scale": 3, "overwrite": True}, "a.png")]
    )
    def test_a_sidecar_without_its_result_is_replaced_only_on_request(self, source, out, options, name):
        resampled(source, out, record=True).output.unlink()
        result = resampled(source, out, record=True, **options).output
        assert result.name == name
        assert sidecar.result_checksum(result) == storage.sha256(result)

    def test_an_existing_sidecar_is_updated_with_its_result_even_without_record(self, source, out):
        resampled(source, out, record=True)
        result = resampled(source, out, scale=3, overwrite=True).output
        assert sidecar.result_checksum(result) == storage.sha256(result)

    def test_with_strength_0_it_names_no_model_and_no_amounts(self, source, cli):
        (line,) = json_lines(cli("upscale", source, "--model", "restore", "--strength", 0, "--record", "--json")[1])
        facts = json.loads(sidecar.path_of(Path(line["output"])).read_text())
        assert facts["model"] == {"id": None, "checksums": []}
        assert facts["settings"] == {"size": [64, 48], "strength": 0}
        assert line["model"] is None
        assert line["settings"] == {}
