"""Starts the Qt application and its window."""

import logging
import os
import signal
import sys
from pathlib import Path
from types import TracebackType

if sys.platform == "win32":
    import torch  # noqa: F401  (reported to fail on a DLL if Qt is loaded first: pytorch issue 166628)

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from enlarger.app.gui import instance
from enlarger.app.gui.window import Window
from enlarger.core.errors import explain


class Application(QApplication):
    file_opened = Signal(list)

    def __init__(self) -> None:
        super().__init__(["enlarger"])
        self.setApplicationName("Enlarger")
        self.setDesktopFileName("enlarger")
        self.setStyle("Fusion")
        # Qt's thread takes the GIL hundreds of times for each paint, and by default waits up to 5 ms each time.
        sys.setswitchinterval(0.0002)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # how macOS opens files
            self.file_opened.emit([Path(event.file())])
        return super().event(event)


def run(paths: list[Path]) -> int:
    """Show the window with `paths` queued, and return the exit status. A change of language reopens the window."""
    application = Application()
    listener = instance.claim(paths)
    if listener is None:
        return 0
    window = Window()

    def receive(paths: list[Path]) -> None:
        window.add(paths)
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()

    def report(kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
        logging.getLogger(__name__).error("Unexpected error", exc_info=error)
        if isinstance(error, Exception):
            window.show_error(explain(error))

    def stay_open(paths: list[Path]) -> int:
        window.show()
        QTimer.singleShot(0, window.warm_up)
        window.add(paths)
        return application.exec()

    listener.received.connect(receive)
    application.file_opened.connect(receive)
    sys.excepthook = report
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window.shut_down))
    heartbeat = QTimer(interval=300)  # Python handles signals only while Python code runs
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    bridges = [window.bridge]
    status = stay_open(paths)
    while window.wants_reopening:
        window.viewer.comparison.clear()
        window.deleteLater()
        window = Window()
        bridges.append(window.bridge)
        status = stay_open([])
    listener.leave()
    # Python cannot shut down safely while a thread is inside native code. Everything is saved, so exit at once.
    if any(bridge.busy for bridge in bridges):
        os._exit(status)
    return status


def main() -> None:
    sys.exit(run(list(map(Path, sys.argv[1:]))))
