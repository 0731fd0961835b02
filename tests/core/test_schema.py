"""Errors in TOML files."""

import pytest


@pytest.mark.parametrize(
    ("line", "advice"),
    [("strength = 0,5", "decimal point"), ("format = png", "quotes"), ("fit = “800”", "quotes"), ("scale", "'='")],
)
def test_a_mistyped_preset_names_its_line(tmp_path, cli, line, advice):
    (tmp_path / "mine.toml").write_bytes(f"wrap = true\r\n{line}".encode("utf-8-sig"))
    status, _, error = cli("upscale", tmp_path, "--preset", tmp_path / "mine.toml")
    assert status == 2
    assert f"mine.toml, line 2, is not TOML: {line}." in error
    assert advice in error
