"""Encodes a `Message` as one line of standard error, so that a child process can tell the window why it failed."""

import json

from enlarger.core.messages import Message

_PREFIX = "enlarger failed: "
"""Marks the line among whatever else libraries print to standard error."""


def encode(message: Message) -> str:
    return _PREFIX + json.dumps(message.as_table())


def find(stderr: str) -> Message | None:
    for line in stderr.splitlines():
        if line.startswith(_PREFIX):
            return Message.from_table(json.loads(line.removeprefix(_PREFIX)))
    return None
