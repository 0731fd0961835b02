"""The recent log, kept in memory for users to copy into a bug report."""

import logging
from collections import deque


class Log(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        self.lines: deque[str] = deque(maxlen=2000)
        logging.getLogger("enlarger").setLevel(logging.INFO)
        logging.getLogger("enlarger").addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(self.format(record))

    def close(self) -> None:
        logging.getLogger("enlarger").removeHandler(self)
        super().close()
