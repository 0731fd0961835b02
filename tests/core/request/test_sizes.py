import pytest
from hypothesis import given
from hypothesis import strategies as st

from enlarger.core.errors import UsageError
from enlarger.core.geometry import Size
from enlarger.core.request import options, sizing
from enlarger.core.request.options import Options

sides = st.integers(1, 20_000)
sizes = st.builds(Size, sides, sides)


@given(sizes, st.integers(1, 16))
def test_whole_scales_are_exact(size, scale):
    assert sizing.fitting(sizing.Scaled(scale), size.box).size == size.times(scale)


@given(sizes, sides, sides, st.booleans())
def test_a_fit_is_inside_its_box_touches_it_and_is_not_stretched(size, width, height, turn):
    result = sizing.fitting(sizing.Fitted(width, height, turn), size.box).size
    boxes = [(width, height), (height, width)][: 1 + turn]
    assert any(result.width <= w and result.height <= h and (result.width == w or result.height == h) for w, h in boxes)
    assert abs(result.width * size.height - result.height * size.width) <= max(size)


@pytest.mark.parametrize(
    ("asked", "source", "result", "tag"),
    [
        ({"height": 50}, (30, 20), (75, 50), "_50px"),
        ({"width": 60, "height": 60}, (30, 20), (60, 40), "_60px"),
        ({"scale": 1.5}, (31, 20), (47, 30), "_1.5x"),
        ({"fit": "1920 x 1080"}, (100, 100), (1080, 1080), "_1920x1080px"),
        ({"fit": "2000"}, (4000, 3000), (2000, 1500), "_2000px"),
        ({"print": "60x40cm"}, (2000, 3000), (4724, 7086), "_print"),
        ({"print": "29,7 × 21 CM"}, (297, 210), (3507, 2480), "_print"),
        ({"print": '8.5" x 11"', "dpi": 100}, (110, 85), (1100, 850), "_print"),
        ({"print": "A4"}, (210, 297), (2480, 3507), "_print"),
    ],
)
def test_each_way_to_give_a_size(asked, source, result, tag):
    assert Options(**asked).framing(Size(*source)).size == result
    assert Options(**asked).tag == tag


@pytest.mark.parametrize(
    "asked", [{"print": "60x40"}, {"fit": "0"}, {"scale": 0}, {"scale": float("nan")}, {"scale": 2, "fit": "9"}]
)
def test_senseless_sizes_are_wrong_calls(asked):
    with pytest.raises(UsageError):
        Options(**asked)


@pytest.mark.parametrize("spelling", ["jpeg", "JPEG", "jpg"])
def test_a_format_may_be_spelt_as_people_do(spelling):
    assert Options().overridden({"format": spelling}).format == "jpeg"


def test_a_size_that_is_asked_for_replaces_the_presets():
    assert options.preset("shop").overridden({"width": 500}).rule.factor(Size(100, 900)) == 5


def test_a_preset_from_a_windows_editor_is_the_same_and_a_typo_is_named(tmp_path):
    (tmp_path / "mine.toml").write_bytes(b'\xef\xbb\xbffit = 800\r\nformat = "webp"\r\n')
    assert options.preset(str(tmp_path / "mine.toml")) == Options(fit="800", format="webp")
    (tmp_path / "typo.toml").write_text("qualty = 80")
    with pytest.raises(UsageError, match=r"typo\.toml: unknown key 'qualty'; did you mean 'quality'"):
        options.preset(str(tmp_path / "typo.toml"))
