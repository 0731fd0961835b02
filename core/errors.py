"""The failures that users are meant to read."""

import logging

from enlarger.core.messages import Message


class EnlargerError(Exception):
    """A failure whose message names the cause in plain words. It takes what a `Message` takes, or one ready made."""

    def __init__(self, id: str | Message, /, **values: object) -> None:
        self.message = id if isinstance(id, Message) else Message(id, **values)
        super().__init__(self.message)


class UsageError(EnlargerError):
    """The request itself is wrong, so no file could succeed."""


class Cancelled(Exception):
    """Abandons work that was asked to stop."""


def explain(error: BaseException) -> Message:
    """One line for users, whatever was raised."""
    if isinstance(error, EnlargerError):
        return error.message
    if isinstance(error, OSError) and error.strerror:
        if error.filename:
            return Message("{cause}: {path}", cause=error.strerror, path=error.filename)
        return Message("{cause}", cause=error.strerror)
    return Message("{kind}: {cause}", kind=type(error).__name__, cause=str(error))


def log_failure(subject: object, error: BaseException) -> None:
    """With a traceback only if nobody foresaw it."""
    foreseen = isinstance(error, EnlargerError | OSError)
    logging.getLogger(__name__).info("%s failed: %s", subject, explain(error), exc_info=None if foreseen else error)
