"""Describes this computer's devices for the status bar."""

from enlarger.app.gui.text import join_with_dots, tr
from enlarger.core.backends import devices


def measure_speeds() -> dict[devices.Device, float | None]:
    """Return each device with its speed, or None if it was not timed. This blocks, so call it off Qt's thread."""
    from enlarger.core.engine import ranking

    speeds = ranking.gpu_speeds().result()
    return {device: speeds.get(device) for device in devices.available()}


def describe(device: devices.Device, speed: float | None) -> str:
    """Describe a device. `speed` is relative to the CPU's, 0 if the device failed its test, or None if not timed."""
    if device == devices.CPU:
        return tr("Processor (CPU)")
    if device.software:
        return join_with_dots(device.title, tr("Software only, so it is never chosen automatically"))
    if speed:
        return join_with_dots(device.title, tr("{speed:.1f} times the processor's speed", speed=speed))
    return join_with_dots(device.title, "" if speed is None else tr("Failed its test run"))
