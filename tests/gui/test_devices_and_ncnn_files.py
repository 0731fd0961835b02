import pytest
from ncnn_samples import compact_pair

from enlarger.core.backends import finding
from enlarger.core.backends.devices import Device
from enlarger.core.models import library


@pytest.mark.parametrize("suffixes", [[".param"], [".bin"], [".param", ".bin"]])
def test_either_half_of_an_ncnn_pair_can_be_dropped(app, tmp_path, suffixes):
    param, _ = compact_pair(tmp_path / "mine.param")
    app.drop(*map(param.with_suffix, suffixes))
    app.until(lambda: app.window.models.card("mine"))
    app.settle()
    assert [(card.id, card.scales) for card in library.added()] == [("mine", [2])]


def test_devices_are_offered_by_name(start, monkeypatch):
    monkeypatch.setattr(finding, "vulkan", lambda: (Device("vulkan:0", "Made-up (Vulkan)", software=True),))
    app = start()
    app.window.warm_up()
    more = app.window.settings.more
    app.until(lambda: more.devices and more.device_in_use)
    assert "Made-up" not in more.device_in_use
    offered = more.choices["device"]
    assert offered.itemData(offered.findText("Made-up (Vulkan)")) == "vulkan:0"
