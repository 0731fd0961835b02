"""What the status bar says of this computer's devices."""

from enlarger.app.gui.text import side_by_side, tr
from enlarger.core.backends import devices


def surveyed() -> dict[devices.Device, float | None]:
    """Each with its speed, if it was timed. It waits for that, so it is for another thread."""
    from enlarger.core.engine import ranking

    speeds = ranking.survey().result()
    return {device: speeds.get(device) for device in devices.available()}


def line(device: devices.Device, speed: float | None) -> str:
    if device == devices.CPU:
        return tr("Processor (CPU)")
    if device.software:
        return side_by_side(device.title, tr("Software only, so it is never chosen automatically"))
    if speed:
        return side_by_side(device.title, tr("{speed:.1f} times the processor's speed", speed=speed))
    return side_by_side(device.title, "" if speed is None else tr("It failed its trial"))
