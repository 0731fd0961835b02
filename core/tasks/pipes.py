"""Sending pickled values through a pipe. Array data follows the pickle raw, which is several times faster."""

import pickle
from typing import IO, Any


def send(value: object, pipe: IO[bytes]) -> None:
    buffers: list[pickle.PickleBuffer] = []
    pickled = pickle.dumps(value, pickle.HIGHEST_PROTOCOL, buffer_callback=buffers.append)
    pickle.dump((pickled, [buffer.raw().nbytes for buffer in buffers]), pipe)
    for buffer in buffers:
        pipe.write(buffer.raw())
    pipe.flush()


def receive(pipe: Any) -> Any:
    import numpy as np  # slow to import, and the window and --help start without it

    pickled, sizes = pickle.load(pipe)
    buffers = [np.empty(size, np.uint8) for size in sizes]  # NumPy requests huge pages, which fill faster
    for buffer in buffers:
        if pipe.readinto(buffer) < len(buffer):
            raise EOFError
    return pickle.loads(pickled, buffers=buffers)
