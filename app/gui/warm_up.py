"""Does the start-up work that is too slow to do before the window appears: importing torch, and timing devices."""

from PySide6.QtCore import QObject, Signal

from enlarger.app import diagnosis, process
from enlarger.app.gui import device_facts
from enlarger.app.gui.bridge import Bridge
from enlarger.core.backends import devices
from enlarger.core.progress import Progress


class WarmUp(QObject):
    devices_named = Signal(object)
    devices_timed = Signal(object)
    diagnosed = Signal(object)
    failed = Signal(object)

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge

    def start(self) -> None:
        self._bridge.previews.submit("warm up", _load_torch, lambda _: None, self.failed.emit)
        # Analysis has a lower priority than previews, so this empty task ends only after the first preview.
        self._bridge.analysis.submit("wait", lambda _: None, lambda _: self._ask_devices(), self.failed.emit)

    def _ask_devices(self) -> None:
        lane = self._bridge.devices  # a slow driver must not block the compute thread
        lane.submit("names", lambda _: devices.titles(), self.devices_named.emit, self.failed.emit)
        lane.submit("speeds", lambda _: device_facts.measure_speeds(), self.devices_timed.emit, self.failed.emit)
        lane.submit("report", lambda _: diagnosis.report(timed=True), self.diagnosed.emit, self.failed.emit)


def _load_torch(_: Progress) -> None:
    with process.importing():  # or each full collection would stall the window while it walks torch's modules
        from enlarger.core.analysis import preview  # noqa: F401
        from enlarger.core.batch import worker  # noqa: F401
