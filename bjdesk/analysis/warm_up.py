"""Compiling the analyzer before anyone waits for it."""

import contextlib

from bjdesk.analysis import api
from bjdesk.analysis.results import ThinShoeError
from bjdesk.engine.rules import Rules


def compile_hints() -> None:
    """What a hint needs at an ordinary table."""
    api.hand_values(Rules(), (8, 8), 10)


def compile_kernels() -> None:
    compile_hints()
    with contextlib.suppress(ThinShoeError):  # so few cards are searched for a way to run out
        api.hand_values(Rules(), (8, 8), 10, unseen=(1,) * 10)
