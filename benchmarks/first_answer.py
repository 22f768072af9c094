"""How soon an installed bjdesk gives its first answers, with an empty cache and a new profile.

    xvfb-run -s "-screen 0 1280x800x24" python benchmarks/first_answer.py /usr/bin/bjdesk [--peer-rate ROUNDS_A_SECOND]

The window is driven by xdotool, and an answer has come when the screen last changes. `--pictures` keeps those last
frames, to see that they hold the answers. It needs X11, and a quiet machine.
"""

import argparse
import contextlib
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QImage

EV = ("ev", "--hand", "8 8", "--up", "T")
ONE_SEAT = ("simulate", "--rounds", "1M", "--seed", "1")
THREE_SEATS = (*ONE_SEAT, "--player", "basic", "--player", "hi-lo", "--player", "basic")
PEER_GAME = ("simulate", "--rules", "6D S17 DAS PEN75 BURN0", "--plain", "--jobs", "1", "--seed", "1")
PEER_ROUNDS = 300_000_000
FIND_WINDOW = ("search", "--sync", "--all", "--onlyvisible")
TRIALS = 5
LOOK_EVERY, STILL_FOR = 0.04, 3.0  # seconds


@contextlib.contextmanager
def new_machine() -> Iterator[dict[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        yield os.environ | {"BJDESK_HOME": f"{folder}/profile", "BJDESK_CACHE": f"{folder}/cache"}


def seconds_of(command: Sequence[str], environment: dict[str, str]) -> float:
    began = time.perf_counter()
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return time.perf_counter() - began


def time_command(name: str, command: Sequence[str]) -> None:
    firsts, laters = [], []
    for _ in range(TRIALS):
        with new_machine() as environment:
            firsts.append(seconds_of(command, environment))
            laters.append(seconds_of(command, environment))
    first, later = statistics.median(firsts), statistics.median(laters)
    print(f"{name}: first {first:.2f} s, later {later:.2f} s, {first / later:.2f} times", flush=True)


def screen() -> QImage:
    return QGuiApplication.primaryScreen().grabWindow(0).toImage()


def seconds_until_still(*xdotool: str) -> float:
    before = shown = screen()
    began = time.perf_counter()
    subprocess.run(["xdotool", *xdotool], check=True, capture_output=True)
    changed = time.perf_counter()
    while time.perf_counter() - changed < STILL_FOR:
        time.sleep(LOOK_EVERY)
        if (now := screen()) != shown:
            shown, changed = now, time.perf_counter()
    if shown == before:
        raise SystemExit(f"Nothing on the screen answered xdotool {' '.join(xdotool)}.")
    return changed - began


def time_window(name: str, command: Sequence[str], keys: Sequence[str], pictures: Path | None) -> None:
    """The last of `keys` asks."""
    waits = []
    for _ in range(TRIALS):
        with new_machine() as environment, subprocess.Popen(command, env=environment) as window:
            try:
                seconds_until_still(*FIND_WINDOW, "--pid", str(window.pid), "--name", "bjdesk", "windowfocus")
                waits.append([seconds_until_still("key", key) for key in keys][-1])
                if pictures:
                    screen().save(str(pictures / f"{name}.png"))
            finally:
                window.terminate()
    print(f"{name}: {statistics.median(waits):.2f} s, and {max(waits):.2f} s at worst", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--peer-rate", type=float, help="a peer's rounds a second on one core, as simulator.py has it")
    parser.add_argument("--pictures", type=Path, help="a folder for the last frames")
    arguments = parser.parse_args()
    program, _application = arguments.program, QGuiApplication([])
    print(f"Medians of {TRIALS}.")
    time_command("ev", (program, *EV))
    time_command("simulate, one seat", (program, *ONE_SEAT))
    time_command("simulate, three seats", (program, *THREE_SEATS))
    time_window("first hint", (program, "--seed", "1"), ("space", "question"), arguments.pictures)
    time_window("the lab's answer", (program,), ("ctrl+u",), arguments.pictures)
    with new_machine() as environment:
        rate = PEER_ROUNDS / seconds_of((program, *PEER_GAME, "--rounds", str(PEER_ROUNDS)), environment)
    beside = f", {rate / arguments.peer_rate:.1f} times the peer's" if arguments.peer_rate else ""
    print(f"one seat on one core, start-up included: {rate / 1e6:.1f} M rounds a second{beside}")


if __name__ == "__main__":
    main()
