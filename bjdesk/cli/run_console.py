"""A run at the terminal: progress and Ctrl-C while it lasts, then a table, CSV or JSON."""

import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rich.cells import cell_len

from bjdesk.engine.errors import InputError
from bjdesk.simulation import Progress

INTERRUPTED = 130
STANDARD_ERROR = 2
_ECHO_SECONDS = 1  # a launcher may pass on a Ctrl-C that this process also got
_LOG_SECONDS = 5  # between lines of progress, where standard error is not a terminal


class Monitor:
    """The terminal's view of a run.

    Shows progress on standard error, and turns the first Ctrl-C into a request to stop.
    """

    def __init__(self) -> None:
        self._stop_asked: float | None = None
        self._terminal = sys.stderr.isatty()
        self._width = 0
        self._logged = time.monotonic()
        self._noticed: set[str] = set()

    def should_stop(self) -> bool:
        return self._stop_asked is not None

    def show(self, progress: Progress[Any], summary: str, notices: Iterable[str]) -> None:
        self.notify(notices)
        left = "" if progress.seconds_left is None else f", {_duration(progress.seconds_left)} left"
        line = f"{int(100 * progress.fraction)}%{left}: {summary}"
        if self._terminal:
            self._overwrite(line)
        elif time.monotonic() - self._logged >= _LOG_SECONDS:
            self._logged = time.monotonic()
            print(line, file=sys.stderr, flush=True)

    def notify(self, notices: Iterable[str]) -> None:
        for notice in notices:
            if notice not in self._noticed:
                self._noticed.add(notice)
                self._overwrite("")
                print(notice, file=sys.stderr, flush=True)

    @contextlib.contextmanager
    def watching(self) -> Iterator["Monitor"]:
        catches = threading.current_thread() is threading.main_thread()
        before = signal.signal(signal.SIGINT, self._interrupt) if catches else None
        self._overwrite("Getting ready. A first run may have to compile, which takes some seconds.")
        try:
            yield self
        finally:
            self._overwrite("")
            if catches and not self.should_stop():  # a late echo must not cut the results short
                signal.signal(signal.SIGINT, before)
        if self.should_stop():
            self.notify(["Stopped. These are the results so far."])

    def _interrupt(self, *_: object) -> None:
        if self._stop_asked is None:
            self._stop_asked = time.monotonic()
            with contextlib.suppress(OSError):  # not by print, which this may have interrupted
                os.write(STANDARD_ERROR, b"\nStopping. Press Ctrl-C again to quit at once, with no result.\n")
        elif time.monotonic() - self._stop_asked > _ECHO_SECONDS:
            os._exit(INTERRUPTED)  # an exception cannot safely cross the compiler

    def _overwrite(self, line: str) -> None:
        if self._terminal:
            print(f"\r{line:<{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = len(line)


def check_one_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise InputError("give --json or --csv, not both")


def print_columns(rows: Sequence[Sequence[str]], left: int = 1) -> None:
    """The first `left` columns are text and the rest figures. Nothing is cut to fit the terminal."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = (" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        cells = (cell + gap if n < left else gap + cell for n, (cell, gap) in enumerate(zip(row, gaps, strict=True)))
        print("  ".join(cells).rstrip())


def _duration(seconds: float) -> str:
    for name, size in ("days", 86_400), ("h", 3600), ("min", 60):
        if seconds >= 2 * size:
            return f"{seconds / size:,.0f} {name}"
    return f"{seconds:.0f} s"
