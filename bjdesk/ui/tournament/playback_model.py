"""Shows an event's happenings one at a time: the engine's as any table does, and between them the tournament's own."""

from collections.abc import Iterable
from typing import cast

from PySide6.QtCore import QObject, Signal

from bjdesk.engine import events
from bjdesk.engine.events import Event
from bjdesk.game.tournaments.shown import ShownEvent
from bjdesk.players.spec import Pace
from bjdesk.tournament import happenings as told
from bjdesk.ui.table.playback_model import Playback

# Milliseconds at normal speed.
_PAUSES: dict[type, int] = {
    told.HandOpened: 650,
    told.BetPlaced: 520,
    told.SecretShown: 1100,
    told.SeatOut: 1700,
    told.PlayOffOpened: 1200,
}
_BEFORE_NEWS = 900


class EventPlayback(Playback):
    happened = Signal(object)

    def __init__(self, shown: ShownEvent, parent: QObject) -> None:
        super().__init__(shown.table, parent)
        self.shown = shown
        self.event_shown.connect(self._follow)

    def add(self, happenings: Iterable[told.Happening]) -> None:
        """What is being shown keeps its pause."""
        queued = cast(Iterable[Event], happenings)  # `_step` takes out those that are not the engine's
        self._queue.extend(queued) if self.busy else self.play(queued)

    def _step(self) -> int:
        happening = cast(told.Happening, self._queue[0])
        if isinstance(happening, Event):
            self.paces = {seat: Pace.QUICK for seat, person in self.state.seats.items() if not person.human}
            pause = super()._step()
            return _BEFORE_NEWS if isinstance(happening, events.RoundEnded) else pause
        self._queue.popleft()
        self._follow(happening)
        return _PAUSES.get(type(happening), 0)

    def _follow(self, happening: told.Happening) -> None:
        self.shown.follow(happening)
        self.happened.emit(happening)
