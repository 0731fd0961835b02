"""Starts the Qt application and its window."""

import ctypes
import logging
import os
import signal
import sys
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from enlarger.app.gui.window import Window
from enlarger.core.errors import explain

_M_ARENA_MAX = -8


class Application(QApplication):
    file_opened = Signal(list)

    def __init__(self) -> None:
        if os.environ.get("ENLARGER_IGNORE_DESKTOP"):  # Qt crashes as it asks Wine for the desktop's colours
            QApplication.setDesktopSettingsAware(False)
        if sys.platform == "linux":  # glibc gives threads separate heaps, and none reuses what another has freed
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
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


def run(paths: list[Path], take_paths: Callable[[], list[list[Path]]]) -> int:
    """Show the window with `paths` queued, and return the exit status. A change of language reopens the window.

    `take_paths` gives the paths of each later start.
    """
    application = Application()
    window = Window()

    def receive(paths: list[Path]) -> None:
        window.add(paths)
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()

    def receive_later_starts() -> None:
        if window.isVisible() and (starts := take_paths()):  # a closed window would lose them
            receive(list(chain(*starts)))

    def report(kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
        logging.getLogger(__name__).error("Unexpected error", exc_info=error)
        if isinstance(error, Exception):
            window.show_error(explain(error))

    def stay_open(paths: list[Path]) -> int:
        window.show()
        QTimer.singleShot(0, window.warm_up)
        window.add(paths)
        return application.exec()

    application.file_opened.connect(receive)
    sys.excepthook = report
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, window.shut_down))
    heartbeat = QTimer(interval=300)  # it also lets Python handle signals, which needs Python code to run
    heartbeat.timeout.connect(receive_later_starts)
    heartbeat.start()
    bridges = [window.bridge]
    status = stay_open(paths)
    while window.wants_reopening:
        window.viewer.comparison.clear()
        window.deleteLater()
        window = Window()
        bridges.append(window.bridge)
        status = stay_open([])
    # Python cannot shut down safely while a thread is inside native code. Everything is saved, so exit at once.
    if any(bridge.busy for bridge in bridges):
        os._exit(status)
    return status
