"""Errors whose messages are written for the person who caused them."""


class BjdeskError(Exception):
    """The base of every error that is shown as a message, not as a traceback."""


class InputError(BjdeskError, ValueError):
    """Text or a value that is malformed or out of range."""


class IllegalActionError(BjdeskError):
    """A well-formed request that the table does not allow now. Nothing was changed."""
