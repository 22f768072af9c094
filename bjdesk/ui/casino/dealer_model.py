"""A dealer in a hurry, who speeds up and waits only so long. He never plays a hand or places a bet for anyone."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from bjdesk.engine import events
from bjdesk.game.talk import Remark
from bjdesk.preferences import DealerPace
from bjdesk.ui.table.model import Phase, TableModel


class Hurry(NamedTuple):
    play_seconds: int
    bet_seconds: int
    first_haste: float  # the share of the usual pauses that is left
    last_haste: float


HURRIES = {DealerPace.BRISK: Hurry(8, 12, 0.9, 0.6), DealerPace.FAST: Hurry(4, 7, 0.7, 0.35)}
ROUNDS_TO_FULL_SPEED = 20
_TICK_MS = 100
_MOST_DEALT_OUT = 2  # in a row, after which the person has plainly gone


class HurriedDealer(QObject):
    ticked = Signal()
    told = Signal(str)

    def __init__(self, table: TableModel) -> None:
        super().__init__(table)
        self._table = table
        self._rounds = self._dealt_out = self._waited_ms = 0
        self._waiting_for: object = None
        self._pace = DealerPace.PATIENT
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(lambda: self.wait(_TICK_MS))
        table.event_shown.connect(self._follow)
        table.controls_changed.connect(self._follow_turn)
        table.bet_changed.connect(self._wait_afresh)
        table.settings.changed.connect(self._follow_turn)
        self._follow_turn()

    @property
    def patience(self) -> float:
        """What is left of it, from 1 to 0; 0 too while he is not waiting."""
        return 1 - self._waited_ms / self._limit_ms if self._timer.isActive() else 0

    def wait(self, milliseconds: int) -> None:
        """While the person's attention is elsewhere his patience is whole again."""
        if not self._timer.isActive():
            return
        self._waited_ms = 0 if self._table.held() else self._waited_ms + milliseconds
        if self._waited_ms >= self._limit_ms:
            self._timer.stop()
            self._lose_patience()
        self.ticked.emit()

    def stop(self) -> None:
        self._timer.stop()

    @property
    def _limit_ms(self) -> int:
        hurry = HURRIES[self._pace]
        return 1000 * (hurry.bet_seconds if self._table.phase is Phase.BETTING else hurry.play_seconds)

    def _lose_patience(self) -> None:
        table = self._table
        if table.phase is not Phase.BETTING:
            table.said.emit(Remark(events.DEALER, "It's on you. What will it be?"))
            self.told.emit("Too slow: you kept the table waiting.")
        elif table.opponents_bets and self._dealt_out < _MOST_DEALT_OUT:
            self._dealt_out += 1
            table.sit_out()
            self.told.emit("Too slow: the round was dealt without you.")
        else:
            table.said.emit(Remark(events.DEALER, "Place your bet when you are ready."))

    def _follow(self, event: events.Event) -> None:
        if isinstance(event, events.RoundStarted):
            self._rounds += 1
            self._dealt_out *= not self._table.state.human_spots

    def _follow_turn(self) -> None:
        table, pace = self._table, self._table.settings.now.conditions.dealer
        if pace is not self._pace:
            self._pace, self._rounds = pace, 0
        hurry, warmth = HURRIES.get(pace), min(self._rounds / ROUNDS_TO_FULL_SPEED, 1)
        table.set_haste(hurry.first_haste + warmth * (hurry.last_haste - hurry.first_haste) if hurry else 1)
        # He starts with the person's first deal, so that nobody is hurried on sitting down.
        waiting = hurry and self._rounds and not table.watching and table.phase is not Phase.SHOWING
        turn = (self._rounds, table.state.fingerprint, table.state.seats, table.situation) if waiting else None
        if turn != self._waiting_for:
            self._waiting_for = turn
            self._timer.start() if turn else self._timer.stop()
            self._wait_afresh()

    def _wait_afresh(self) -> None:
        self._waited_ms = 0
        self.ticked.emit()
