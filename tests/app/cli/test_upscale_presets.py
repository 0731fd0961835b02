"""`enlarger upscale` with each built-in preset."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pyvips

from support import P3, json_lines, opened, photo, pixels_of, save, save_deep, tree


class TestBuiltInPresets:
    def test_print_keeps_the_bit_depth_and_profile_and_sets_300_dpi(self, tmp_path, cli):
        source = save_deep(tmp_path / "a.tif", photo(40, 60) * 257.0, profile="p3")
        assert cli("upscale", source, "--preset", "print", "--print", "3,6x2,4cm")[0] == 0
        result = tmp_path / "a_print.tif"
        assert pixels_of(result).shape == (425, 283, 3)
        assert pixels_of(result).dtype == np.uint16
        assert opened(result).info["dpi"] == (300, 300)
        assert opened(result).info["icc_profile"] == opened(source).info["icc_profile"]

    def test_shop_gives_flattened_srgb_jpegs_and_skips_finished_ones(self, tmp_path, cli):
        save(tmp_path / "in/large.jpg", photo(400, 200), icc_profile=P3)
        save(tmp_path / "in/clear.png", np.zeros((30, 20, 4), np.uint8))
        arguments = "upscale", tmp_path / "in", "-o", tmp_path / "out", "--preset", "shop", "--fit", "100", "--json"
        assert {Path(line["output"]).name: line["model"] for line in json_lines(cli(*arguments)[1])} == {
            "clear.jpg": "restore",
            "large.jpg": None,
        }
        assert opened(tmp_path / "out/large.jpg").size == (100, 50)
        assert opened(tmp_path / "out/large.jpg").info["icc_profile"] == pyvips.Image.profile_load("srgb")
        assert pixels_of(tmp_path / "out/clear.jpg").min() == 255
        save(tmp_path / "in/new.jpg")
        assert [line["status"] for line in json_lines(cli(*arguments)[1])] == ["skipped", "skipped", "done"]

    def test_archive_writes_a_sidecar_and_restores_a_deleted_one(self, tmp_path, cli):
        source = save(tmp_path / "scans/1931/a.tif")
        cli("upscale", tmp_path / "scans", "--preset", "archive")
        result, sidecar = (tmp_path / "scans_2x" / name for name in tree(tmp_path / "scans_2x"))
        record = json.loads(sidecar.read_text())
        assert [record[key]["sha256"] for key in ("source", "result")] == [
            hashlib.sha256(p.read_bytes()).hexdigest() for p in (source, result)
        ]
        assert len(record["model"]["checksums"][0]) == 64
        assert record["settings"]["scale"] == 2
        sidecar.unlink()
        cli("upscale", tmp_path / "scans", "--preset", "archive")
        assert json.loads(sidecar.read_text()) == record

    def test_textures_keeps_the_format_and_alpha(self, tmp_path, cli):
        save(tmp_path / "in/walls/brick.tga", np.dstack([photo(), photo()[..., 0]]))
        cli("upscale", tmp_path / "in", "-o", tmp_path / "out", "--preset", "textures")
        assert np.asarray(opened(tmp_path / "out/walls/brick.tga")).shape == (144, 192, 4)
