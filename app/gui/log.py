"""Keeps recent log lines in memory, for users to copy into a bug report."""

import logging
from collections import deque


class Log(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        self.heading: list[str] = []
        """Lines that describe this installation, which are copied before the log."""
        self._lines: deque[str] = deque(maxlen=2000)
        logging.getLogger("enlarger").setLevel(logging.INFO)
        logging.getLogger("enlarger").addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        self._lines.append(self.format(record))

    def text(self) -> str:
        return "\n".join([*self.heading, *self._lines])

    def close(self) -> None:
        logging.getLogger("enlarger").removeHandler(self)
        super().close()
