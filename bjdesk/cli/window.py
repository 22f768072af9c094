"""Opening the table."""

import sys

from bjdesk.engine.errors import BjdeskError
from bjdesk.game.launch import Launch
from bjdesk.preferences import Speed
from bjdesk.qt_libraries import missing_libraries_advice, usable_platforms

NO_DISPLAY = (
    "there is no display to open the table on. These work in a terminal: "
    "bjdesk solo, script, history, ev, edge, chart, indices and simulate (see bjdesk --help)."
)


def open_table(launch: Launch, speed: Speed | None = None) -> int:
    """Gives the exit status."""
    _check_display()
    from bjdesk.ui.app.application import run

    return run(launch, speed)


def _check_display() -> None:
    """Qt would abort the process in either case, with no useful word."""
    if sys.platform == "linux" and not usable_platforms():
        raise BjdeskError(NO_DISPLAY)
    if advice := missing_libraries_advice():
        raise BjdeskError(advice)
