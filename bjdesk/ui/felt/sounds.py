"""The table's sounds, synthesised. They are quiet, and silence is never an error."""

import contextlib
import math
import os
import queue
import random
import sys
import threading
from array import array
from collections.abc import Generator, Iterator, MutableSequence
from types import ModuleType
from typing import Any

from bjdesk.engine import events
from bjdesk.engine.events import Event
from bjdesk.game.celebrations import celebration_of
from bjdesk.game.table_state import TableState

RATE = 22_050
_BIG_WIN = 0.55
_IDLE_SECONDS = 6
Samples = MutableSequence[float]  # arrays: as lists, the sounds would take megabytes


def _swish(seconds: float, loudness: float, brightness: float, seed: int) -> Samples:
    """Filtered noise that swells and dies: a card on cloth."""
    noise, level, count, samples = random.Random(seed), 0.0, int(seconds * RATE), array("f")
    for step in range(count):
        level += brightness * (noise.uniform(-1, 1) - level)
        samples.append(loudness * level * math.sin(math.pi * (step / count) ** 0.5) ** 2)
    return samples


def _ring(seconds: float, loudness: float, *pitches: float) -> Samples:
    count = int(seconds * RATE)
    samples = (
        loudness
        * min(step / 20, 1)
        * math.exp(-7 * step / count)
        * sum(math.sin(math.tau * pitch * step / RATE) / rank for rank, pitch in enumerate(pitches, 1))
        for step in range(count)
    )
    return array("f", samples)


def _together(*parts: tuple[float, Samples]) -> Samples:
    """Each part with the second at which it starts."""
    mixed = array("f", [0]) * max(int(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for step, sample in enumerate(samples, int(start * RATE)):
            mixed[step] += sample
    return mixed


def synthesise() -> dict[str, Samples]:
    def chime(*pitches: float) -> Samples:
        return _together(*((0.09 * n, _ring(0.5, 0.05, pitch, 2 * pitch)) for n, pitch in enumerate(pitches)))

    return {
        "card": _swish(0.11, 0.2, 0.4, 1),
        "flip": _swish(0.06, 0.22, 0.75, 2),
        "chip": _together((0, _ring(0.04, 0.08, 2900, 4600)), (0.05, _ring(0.05, 0.05, 3300, 5100))),
        "shuffle": _together(*((0.035 * n, _swish(0.04, 0.13, 0.6, n)) for n in range(30))),
        "win": chime(659, 880),
        "blackjack": chime(659, 831, 988, 1319),
        "big win": chime(523, 659, 784, 1047, 784, 1047, 1319),
    }


def sound_for(event: Event, state: TableState) -> str | None:
    if moment := celebration_of(event, state):
        return "blackjack" if not moment.won else "big win" if moment.size >= _BIG_WIN else "win"
    match event:
        case events.CardDealt() | events.HoleDealt() | events.CutCardShown():
            return "card"
        case events.HoleShown():
            return "flip"
        case events.Shuffled() | events.ShoeRefilled():
            return "shuffle"
        case events.SideBetSettled(net=net) if net > 0:
            return "chip"
        case events.RoundStarted():
            return "chip"
        case events.Acted(tokens=tokens) if tokens:
            return "chip"
        case events.Acted(staked=money) | events.HandSettled(net=money) if money:
            return "chip"
    return None


_ONE_HUSH = threading.Lock()  # two at once would leave standard error shut


class Speaker:
    """The sound device. Its stream is open only while there are sounds to play, so that a laptop can sleep."""

    def __init__(self) -> None:
        self._sounds: dict[str, Samples] = {}
        self._voices: dict[str, Iterator[float]] = {}  # a sound that is played again starts over
        self._wanted: queue.SimpleQueue[str | None] = queue.SimpleQueue()  # None ends the thread
        self._thread: threading.Thread | None = None

    def open(self) -> None:
        """Gets ready in a thread, since making the sounds and finding a device take a while."""
        if self._thread is None and (miniaudio := _load_miniaudio()):
            self._wanted = queue.SimpleQueue()
            self._thread = threading.Thread(target=self._serve, args=(miniaudio, self._wanted), daemon=True)
            self._thread.start()

    def play(self, name: str) -> None:
        if self._thread and self._thread.is_alive():
            self._wanted.put(name)

    def close(self) -> None:
        if self._thread:
            self._wanted.put(None)
            self._thread.join(2)
            self._thread = None

    def mix(self) -> Generator["array[int]", int, None]:
        """Is sent a number of frames, and yields them."""
        frames = yield array("h")
        while True:
            mixed = [0.0] * frames
            for voice in list(self._voices.values()):
                for step, sample in zip(range(frames), voice, strict=False):
                    mixed[step] += sample
            frames = yield array("h", [int(32767 * max(-1, min(sample, 1))) if sample else 0 for sample in mixed])

    def _serve(self, miniaudio: Any, wanted: "queue.SimpleQueue[str | None]") -> None:
        self._sounds = self._sounds or synthesise()
        while name := wanted.get():
            mixer = self.mix()
            next(mixer)
            with contextlib.suppress(miniaudio.MiniaudioError, queue.Empty), contextlib.ExitStack() as stream:
                with _ONE_HUSH, _hushed():
                    device = miniaudio.PlaybackDevice(
                        nchannels=1, sample_rate=RATE, buffersize_msec=40, app_name="bjdesk"
                    )
                    stream.callback(device.close)
                    device.start(mixer)
                while name:
                    self._voices[name] = iter(self._sounds[name])
                    name = wanted.get(timeout=_IDLE_SECONDS)
                return


def _load_miniaudio() -> Any:
    """It imports NumPy, if it can, and an HTTP client for web radio: 25 MB that playing samples never uses."""
    stand_ins: dict[str, Any] = {"numpy": None, "urllib.request": ModuleType("urllib.request")}
    withheld = {name: stand_in for name, stand_in in stand_ins.items() if name not in sys.modules}
    sys.modules.update(withheld)
    try:
        import miniaudio
    except (ImportError, OSError, AttributeError):
        return None
    finally:
        for name in withheld:
            del sys.modules[name]
    return miniaudio


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes dozens of lines straight to standard error when there is no sound card."""
    try:
        kept = os.dup(2)
    except OSError:  # a program started from a shortcut may have none
        yield
        return
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
