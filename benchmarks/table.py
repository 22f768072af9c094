"""Measure the window: start-up, memory, frames, a long session, and statistics over a million rounds.

    xvfb-run -s "-screen 0 1920x1200x24" python benchmarks/table.py [PART ...]

Each part runs in a process of its own, on a scratch profile. Memory is read from /proc, so this needs Linux.
"""

import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bjdesk.ui.app.main_window import MainWindow

# Runs the real command, and leaves once the first frame has been handed to the screen.
_FIRST_FRAME = """
import os
from PySide6.QtCore import QTimer
from bjdesk.cli.main import main
from bjdesk.ui.felt.view import FeltView
paint = FeltView.paintEvent
FeltView.paintEvent = lambda view, event: (paint(view, event), QTimer.singleShot(0, lambda: os._exit(0)))[0]
main()
"""


def megabytes(process: int | str = "self") -> float:
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


@contextlib.contextmanager
def window_at(size: tuple[int, int], speed: str, *, seven_seats: bool) -> Iterator["MainWindow"]:
    import bjdesk.cli.main
    import bjdesk.cli.window  # noqa: F401  (the real command has loaded these, so they count toward memory)
    from bjdesk.game.checkpoint import TableChange
    from bjdesk.game.launch import Launch
    from bjdesk.game.setup import SeatSetup, TableSetup, character
    from bjdesk.players.characters import CHARACTERS
    from bjdesk.preferences import Speed
    from bjdesk.ui.app.application import make_application, open_window

    make_application()
    with contextlib.ExitStack() as cleanup:
        switcher = open_window(Launch(), Speed(speed), cleanup)
        assert switcher
        window = switcher.window
        window.resize(*size)
        if seven_seats:
            seats = [character(name) for name in list(CHARACTERS)[:6]]
            seats.insert(3, SeatSetup("You"))
            stakes = dict.fromkeys((seat.name for seat in seats), 1_000_000_00)  # so that nobody drops out
            window.model.change_table(TableChange(TableSetup(window.model.state.rules, tuple(seats)), stakes))
        yield window
        window.close()


def play(window: "MainWindow", rounds: int) -> None:
    """Basic strategy, through the event loop, so that everything is drawn."""
    from PySide6.QtCore import QEventLoop, QTimer

    from bjdesk.coach.grading import Advice, Standard
    from bjdesk.ui.table.model import Phase

    model, loop = window.model, QEventLoop()
    last, timer = model.state.rounds + rounds, QTimer(singleShot=True, interval=1)

    def step() -> None:
        if model.situation:
            model.request(Advice(model.situation, model.session.charts, None).advised(Standard.BASIC))
        elif model.phase is Phase.BETTING:
            loop.quit() if model.state.rounds == last else model.deal()

    timer.timeout.connect(step)
    model.controls_changed.connect(timer.start)
    timer.start()
    loop.exec()
    model.controls_changed.disconnect(timer.start)


def start_up() -> None:
    seconds = []
    for _ in range(9):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", _FIRST_FRAME], check=True)
        seconds.append(time.perf_counter() - began)
    print(f"start to first frame: {seconds[0]:.2f} s the first time, median {statistics.median(seconds):.2f} s of 9")


def memory() -> None:
    with window_at((1280, 800), "fast", seven_seats=False) as window:
        play(window, 25)
        print(f"memory at the first table, 1280x800, after 25 rounds: {megabytes():.0f} MB")


def frames() -> None:
    """A frame is all the window's work since the last one: the game, storing, layout, painting and the flush."""
    from PySide6.QtCore import QEvent, QObject
    from PySide6.QtWidgets import QApplication

    class TimedApplication(QApplication):
        def __init__(self) -> None:
            super().__init__([])
            self.frames: list[float] = []
            self._work, self._depth = 0.0, 0

        def notify(self, receiver: QObject, event: QEvent) -> bool:
            began, painting = time.perf_counter(), event.type() == QEvent.Type.UpdateRequest
            self._depth += 1
            handled = super().notify(receiver, event)
            self._depth -= 1
            if not self._depth:
                self._work += 1000 * (time.perf_counter() - began)
                if painting:
                    self.frames.append(self._work)
                    self._work = 0
            return handled

    watch = TimedApplication()
    with window_at((1920, 1080), "normal", seven_seats=True) as window:
        play(window, 6)
        quick = sum(frame < 16 for frame in watch.frames) / len(watch.frames)
        print(
            f"frames at {window.width()}x{window.height()}, seven seats:"
            f" {quick:.1%} of {len(watch.frames)} under 16 ms; median {statistics.median(watch.frames):.1f} ms,"
            f" 95th percentile {statistics.quantiles(watch.frames, n=20)[-1]:.1f} ms; memory {megabytes():.0f} MB"
        )


def long_session() -> None:
    import multiprocessing

    with window_at((1280, 800), "instant", seven_seats=True) as window:
        readings = []
        for _ in range(11):
            play(window, 1000)
            readings.append(f"{megabytes():.1f}")
        graders = [f"{megabytes(child.pid or 0):.0f} MB" for child in multiprocessing.active_children()]
        print(
            f"MB after each 1,000 rounds, seven seats: {' '.join(readings)}; the grading process: {' '.join(graders)}"
        )


def million() -> None:
    from PySide6.QtWidgets import QApplication

    subprocess.run([sys.executable, Path(__file__).with_name("large_profile.py")], check=True)
    print("with a million rounds stored, ", end="", flush=True)
    start_up()
    with window_at((1280, 800), "instant", seven_seats=False) as window:
        QApplication.processEvents()
        for name, screen in ("statistics", window.screens.statistics), ("history", window.screens.history):
            began = time.perf_counter()
            dialog = screen()
            while not dialog.windowHandle().isExposed():
                QApplication.processEvents()
            dialog.repaint()
            print(f"{name} over a million rounds, first opening: {time.perf_counter() - began:.2f} s")
        assert max(totals.rounds for totals in window.screens.statistics().model.totals.values()) >= 10**6


PARTS: dict[str, Callable[[], None]] = {
    part.__name__: part for part in (start_up, memory, frames, long_session, million)
}

if __name__ == "__main__":
    if sys.argv[1:2] == ["--here"]:
        PARTS[sys.argv[2]]()
    else:
        for name in sys.argv[1:] or PARTS:
            with tempfile.TemporaryDirectory() as home:
                command = [sys.executable, __file__, "--here", name]
                subprocess.run(command, env={**os.environ, "BJDESK_HOME": home}, check=True)
