"""One window for each user. A second start hands its files to the first."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path

from PySide6.QtNetwork import QLocalServer, QLocalSocket

from enlarger.core import folders


def _name() -> str:
    return "enlarger-" + hashlib.sha256(bytes(folders.settings())).hexdigest()[:16]


def hand_over(paths: list[Path]) -> bool:
    """Whether a running window took them."""
    socket = QLocalSocket()
    socket.connectToServer(_name())
    if not socket.waitForConnected(500):
        return False
    socket.write(json.dumps([str(path.absolute()) for path in paths]).encode() + b"\n")
    while socket.bytesToWrite() and socket.waitForBytesWritten(5000):
        pass
    socket.disconnectFromServer()
    return True


class Listener(QLocalServer):
    def __init__(self, receive: Callable[[list[Path]], None]) -> None:
        super().__init__()
        self._receive = receive
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.removeServer(_name())  # what a crash left
        self.listen(_name())
        self.newConnection.connect(self._accept)

    def _accept(self) -> None:
        socket = self.nextPendingConnection()

        def read() -> None:
            if socket.canReadLine():
                self._receive(list(map(Path, json.loads(bytes(socket.readLine().data())))))

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)
