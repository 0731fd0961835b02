"""Keeps one window for each user. A second process passes its files to the first, over a local socket."""

import hashlib
import json
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from PySide6.QtCore import Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from enlarger.core import folders

_TIMEOUT_SECONDS, _SECONDS_BETWEEN_TRIES = 30, 0.05
_ACKNOWLEDGEMENT = b"taken\n"


def _name() -> str:
    return "enlarger-" + hashlib.sha256(bytes(folders.settings())).hexdigest()[:16]


class Listener(QLocalServer):
    """Holds the single-instance lock, and receives paths from later processes."""

    received = Signal(list)

    def __init__(self, lock: FileLock) -> None:
        super().__init__()
        self._lock = lock
        self.newConnection.connect(self._accept)
        if lock.is_locked:
            self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
            self.removeServer(_name())  # remove a stale socket left by a crash
            self.listen(_name())

    def leave(self) -> None:
        self.close()
        self._lock.release()

    def _accept(self) -> None:
        socket = self.nextPendingConnection()

        def read() -> None:
            if socket.canReadLine():
                paths = list(map(Path, json.loads(bytes(socket.readLine().data()))))
                socket.write(_ACKNOWLEDGEMENT)
                socket.flush()
                self.received.emit(paths)

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)


def claim(paths: list[Path]) -> Listener | None:
    """Become the single instance, or return None after passing `paths` to the process that already is.

    A file lock decides which process wins, because two may start at the same time.
    """
    lock, deadline = FileLock(folders.settings() / "window.lock"), time.monotonic() + _TIMEOUT_SECONDS
    # Open this window anyway if the other one hangs, or if the folder does not support locks.
    with suppress(OSError):
        folders.settings().mkdir(parents=True, exist_ok=True)
        while time.monotonic() < deadline:
            with suppress(TimeoutError):
                lock.acquire(_SECONDS_BETWEEN_TRIES)
                break
            if _handed_over(paths, deadline):
                return None
    return Listener(lock)


def _handed_over(paths: list[Path], deadline: float) -> bool:
    """Send `paths` to the running window. Success needs its acknowledgement, because it may be closing."""
    socket = QLocalSocket()
    socket.connectToServer(_name())
    if not socket.waitForConnected(500):
        return False
    socket.write(json.dumps([str(path.absolute()) for path in paths]).encode() + b"\n")
    socket.waitForReadyRead(max(1, round(1000 * (deadline - time.monotonic()))))
    return bytes(socket.readAll().data()) == _ACKNOWLEDGEMENT
