"""The model `best`: fusing a second network's detail into the automatic result."""

import cv2
import numpy as np
import pytest

import enlarger
from enlarger.core.analysis.evaluation import shrunk
from enlarger.core.analysis.levels import to_bytes
from enlarger.core.engine import tiling
from enlarger.core.engine.engine import Engine
from enlarger.core.geometry import Box
from enlarger.core.images.colour import LUMA
from enlarger.core.inspection import inspector
from enlarger.core.inspection.measurements import Face, Inspection, Reduction
from enlarger.core.pipeline import arrays
from enlarger.core.request.options import Options
from support import decibels, photo, rendered_region, save

MUTED = photo(64, 48) // 2 + 60
ISLANDS = np.full((48, 240, 3), 128, np.uint8)
ISLANDS[:, :32] = ISLANDS[:, -32:] = MUTED[:, :32]


def found(monkeypatch, **inspection):
    monkeypatch.setattr(inspector, "inspect", lambda *_, **__: Inspection(**inspection))


@pytest.fixture
def _undamaged(monkeypatch):
    found(monkeypatch)


@pytest.fixture
def enlarged_by_rrdb(monkeypatch):
    """The regions of its input that RRDB is asked to enlarge."""
    regions, tiles = [], Engine.tiles

    def recording(engine, source, region, *others):
        regions.extend([region] * (engine.network.architecture == "rrdb"))
        return tiles(engine, source, region, *others)

    monkeypatch.setattr(Engine, "tiles", recording)
    return regions


def added(pixels, **options):
    """What `best` changes in the automatic result."""
    return enlarger.upscale(pixels, model="best", **options).astype(int) - enlarger.upscale(pixels, **options)


@pytest.mark.usefixtures("best", "_undamaged")
class TestResults:
    @pytest.mark.parametrize("scale", [1, 1.5, 2, 4, 8])
    def test_the_result_follows_the_second_networks_detail_at_any_scale(self, scale, monkeypatch):
        def results():
            options = {"scale": scale, "detail": 1, "deblur": 0.5}
            return [
                enlarger.upscale(MUTED[:32, :40], model=model, **options).mean(2) for model in ("best", "realesrgan")
            ]

        def with_pattern(engine, source, *others):
            is_first_rrdb_pass = engine.network.architecture == "rrdb" and source.size == (40, 32)
            for box, pixels in tiles(engine, source, *others):
                yield box, pixels + pattern[box.slices] if is_first_rrdb_pass else pixels

        noise = np.random.default_rng(0).normal(0, 0.1, (128, 160)).astype(np.float32)
        pattern, tiles, before = cv2.GaussianBlur(noise, (0, 0), 1.5)[..., None], Engine.tiles, results()
        monkeypatch.setattr(Engine, "tiles", with_pattern)
        ours, theirs = np.subtract(results(), before)
        assert np.corrcoef(ours.ravel(), theirs.ravel())[0, 1] > 0.3

    def test_grey_stays_grey(self):
        assert not np.ptp(enlarger.upscale(MUTED[..., [1, 1, 1]], model="best"), axis=2).any()

    def test_tone_stays(self):
        broad = cv2.GaussianBlur(added(MUTED).astype(np.float32), (0, 0), 12)
        assert np.abs(broad @ LUMA).max() < 0.5
        assert np.abs(broad).max() < 1

    def test_more_detail_adds_more(self):
        assert added(MUTED, detail=0.5).std() == pytest.approx(added(MUTED).std() / 2, rel=0.2)

    def test_grey_gets_what_colour_gets(self):
        grey = MUTED[..., 1]
        assert decibels(added(grey), added(np.dstack([grey] * 3))[..., 1], 255) > 50

    def test_16_bits_get_what_8_get(self):
        assert decibels(added(MUTED * np.uint16(257)) / 257, added(MUTED), 255) > 50

    def test_12_bits_in_16_get_what_8_get(self, monkeypatch):
        in_eight_bits = added(MUTED)
        found(monkeypatch, gain=16)
        assert decibels(added(MUTED * np.uint16(16)) / 16, in_eight_bits, 255) > 50

    def test_alpha_stays(self):
        change = added(np.dstack([MUTED, MUTED[..., 0]]))
        assert change[..., :3].any()
        assert not change[..., 3].any()

    def test_a_wrapped_result_does_not_depend_on_where_the_edges_are(self):
        results = [enlarger.upscale(np.roll(MUTED, shift, 1), model="best", wrap=True) for shift in (0, 20)]
        np.testing.assert_allclose(np.roll(results[0], 80, 1), results[1], atol=2)

    def test_a_small_face_is_spared_even_without_the_face_model(self, monkeypatch):
        found(monkeypatch, faces=(Face(32, 24, 8),))
        change = added(MUTED, faces=0)
        assert change.any()
        assert not change[4 * 17 : 4 * 31, 4 * 25 : 4 * 39].any()

    @pytest.mark.slow
    @pytest.mark.parametrize(
        ("options", "reduction"), [({}, None), ({"scale": 1.5}, None), ({"wrap": True}, None), ({"scale": 3}, 2)]
    )
    def test_a_preview_equals_the_file(self, monkeypatch, options, reduction):
        found(monkeypatch, reduction=reduction and Reduction(reduction, Inspection().damage, squares=False))
        plan = arrays.plan(np.hstack([photo(72, 48), ISLANDS[:, 130:]]), Options("best", **options))
        size = plan.treatments[0].size
        view = Box(size.width // 4 + 1, size.height // 3, size.width // 5, size.height // 2)
        np.testing.assert_allclose(rendered_region(plan, view), arrays.render(plan)[view.slices], atol=2)


@pytest.mark.usefixtures("best", "_undamaged")
class TestSkipping:
    def test_the_network_runs_only_around_detail(self, enlarged_by_rrdb):
        enlarger.upscale(ISLANDS, model="best")
        assert 64 <= sum(box.width for box in enlarged_by_rrdb) < 100

    def test_the_network_does_not_run_on_a_smooth_picture(self, enlarged_by_rrdb):
        enlarger.upscale(to_bytes(np.linspace(100, 120, 64) * np.ones((48, 1))), model="best")
        assert enlarged_by_rrdb == []

    def test_skipping_changes_no_pixel(self, monkeypatch):
        skipping = enlarger.upscale(ISLANDS, model="best")
        monkeypatch.setattr(tiling, "covering", lambda shares, box, margin: [box])
        np.testing.assert_allclose(skipping, enlarger.upscale(ISLANDS, model="best"), atol=1)


@pytest.mark.usefixtures("best")
def test_the_result_names_the_model_and_what_ran(tmp_path):
    (result,) = enlarger.upscale_all(save(tmp_path / "a.png"), model="best")
    assert result.model == "best"
    assert result.message.endswith("so fused Restore with Real-ESRGAN.")


@pytest.mark.slow
@pytest.mark.usefixtures("released")
def test_upscayls_copy_brings_fine_detail_closer_to_the_originals():
    def fine(pixels):
        return (pixels - cv2.GaussianBlur(pixels.astype(np.float32), (0, 0), 1)).std()

    original = photo(128, 128)
    small = shrunk(cv2.GaussianBlur(original, (0, 0), 2), 4)
    ours, plain = (enlarger.upscale(small, model=model) for model in ("best", "auto"))
    assert abs(fine(ours) - fine(original)) < abs(fine(plain) - fine(original))
    assert decibels(ours, original) > decibels(plain, original) - 1.5
