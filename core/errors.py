"""Exceptions with messages for users, and helpers that explain and log any exception."""

import logging

from enlarger.core.messages import Message


class EnlargerError(Exception):
    """A failure whose message names the cause in plain words.

    The constructor takes either a `Message` or the arguments for one.
    """

    def __init__(self, id: str | Message, /, **values: object) -> None:
        self.message = id if isinstance(id, Message) else Message(id, **values)
        super().__init__(self.message)


class UsageError(EnlargerError):
    """The request itself is wrong, so no file could succeed."""


class Cancelled(Exception):
    """Raised inside work that was asked to stop."""


def explain(error: BaseException) -> Message:
    """Describe any exception in one line for users."""
    if isinstance(error, EnlargerError):
        return error.message
    if isinstance(error, OSError) and error.strerror:
        if error.filename:
            return Message("{cause}: {path}", cause=error.strerror, path=error.filename)
        return Message("{cause}", cause=error.strerror)
    return Message("{kind}: {cause}", kind=type(error).__name__, cause=str(error))


def log_failure(subject: object, error: BaseException) -> None:
    """Log a failure, with a traceback only if the exception is of an unexpected kind."""
    expected = isinstance(error, EnlargerError | OSError)
    logging.getLogger(__name__).info("%s failed: %s", subject, explain(error), exc_info=None if expected else error)
