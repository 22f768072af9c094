"""Shows events one at a time, at the chosen pace."""

from collections import deque
from collections.abc import Iterable, Mapping

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bjdesk.engine import events
from bjdesk.engine.actions import Action, Question
from bjdesk.engine.events import DEALER, Event
from bjdesk.game.table_state import TableState
from bjdesk.players.spec import Pace
from bjdesk.preferences import Speed
from bjdesk.ui.settings.model import TIME_SCALES

# Milliseconds at normal speed.
_SWEEP = 330
_EVERY_ROUNDS_SHUFFLE = 500
_THINKING = {Pace.QUICK: 300, Pace.STEADY: 600, Pace.SLOW: 1100}
_PAUSES: dict[type, int] = {
    events.Shuffled: 1700,
    events.RoundStarted: 260,
    events.CardDealt: 210,
    events.HoleDealt: 330,
    events.Peeked: 900,
    events.HoleShown: 650,
    events.CutCardShown: 1200,
    events.ShoeRefilled: 1700,
    events.InsuranceSettled: 450,
    events.HandSettled: 170,
    events.DealtFaceDown: 260,
    events.SideBetPlaced: 260,
    events.BonusEarned: 1500,
    events.DealerPushed: 1500,
}


class Playback(QObject):
    event_shown = Signal(object)
    state_changed = Signal()
    finished = Signal()

    def __init__(self, state: TableState, parent: QObject) -> None:
        super().__init__(parent)
        self.state = state
        self.speed = Speed.NORMAL
        self.haste = 1.0  # the share of each pause that a dealer in a hurry leaves
        self.shuffles_every_round = False
        self.paces: Mapping[int, Pace] = {}  # of the computer seats
        self._queue: deque[Event] = deque()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def play(self, happened: Iterable[Event]) -> None:
        self._queue.extend(happened)
        self._advance()

    def skip(self) -> None:
        """Show all that is waiting at once."""
        if self.busy:
            self._advance(hurry=True)

    def _advance(self, *, hurry: bool = False) -> None:
        self._timer.stop()
        scale, pause = 0 if hurry else TIME_SCALES[self.speed] * self.haste, 0
        while self._queue and not pause:
            pause = round(self._step() * scale)
        if self._queue:
            self._timer.start(pause)
        else:
            self.finished.emit()
        self.state_changed.emit()

    def _step(self) -> int:
        if self.state.spots and isinstance(self._queue[0], events.Shuffled | events.RoundStarted):
            self.state.sweep()
            return _SWEEP
        event = self._queue.popleft()
        self.state.apply(event)
        self.event_shown.emit(event)
        return self._pause_after(event)

    def _pause_after(self, event: Event) -> int:
        if self._queue and isinstance(self._queue[0], events.RoundEnded):
            return 750  # the winnings lie beside the bets for a moment
        if self._queue and isinstance(self._queue[0], events.SideBetPlaced | events.DealtFaceDown):
            return 0  # all the bets go down together
        match event:
            case events.SideBetSettled(line=line):
                return (1500 if self.state.seats[event.seat].human else 1000) if line else 110
            case events.Shuffled() if self.shuffles_every_round:
                return _EVERY_ROUNDS_SHUFFLE
            case events.Asked(seat=seat) if seat in self.paces:
                return _THINKING[self.paces[seat]] // (1 if event.question is Question.PLAY else 2)
            case events.Acted():
                return 330 if event.seat in self.paces or event.tokens or event.action is Action.SPLIT else 0
            case events.CardDealt(seat=seat) if self._past_the_deal():
                return 620 if seat == DEALER else 380
        return _PAUSES.get(type(event), 0)

    def _past_the_deal(self) -> bool:
        return len(self.state.dealer.serials) > 1 or any(spot.last_action for spot in self.state.spots.values())
