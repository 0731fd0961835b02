"""The failures that users are meant to read."""


class EnlargerError(Exception):
    """A failure whose message names the cause in plain words."""


class UsageError(EnlargerError):
    """The request itself is wrong, so no file could succeed."""


class Cancelled(Exception):
    """Raised from a progress callback to abandon the work that reports to it."""


def explain(error: Exception) -> str:
    """One line for users, whatever was raised."""
    if isinstance(error, EnlargerError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}: {error.filename}" if error.filename else error.strerror
    return f"{type(error).__name__}: {error}"
