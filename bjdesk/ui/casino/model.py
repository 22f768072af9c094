"""Casino conditions at the table: the counter's moves, guests and chatter, with the dealer and his payouts."""

import random
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from bjdesk.engine import events
from bjdesk.engine.errors import IllegalActionError
from bjdesk.game import chatter
from bjdesk.game.bet_slip import BetSlip
from bjdesk.game.guests import Guests, Reseating, with_added_hand, with_dropped_hand
from bjdesk.game.session import Session
from bjdesk.preferences import Conditions
from bjdesk.ui.casino.dealer_model import HurriedDealer
from bjdesk.ui.casino.payouts_model import Payouts
from bjdesk.ui.table.model import Phase, TableModel

Move = Callable[[Session, BetSlip], Reseating]


class CasinoModel(QObject):
    told = Signal(str)

    def __init__(self, table: TableModel) -> None:
        super().__init__(table)
        self._table, self.rng = table, random.Random()
        self.dealer, self.payouts = HurriedDealer(table), Payouts(table, self.rng)
        self._guests = Guests(self.rng)
        self._chatted = False  # in this round
        table.away = self._guests.away
        for part in self.dealer, self.payouts:
            part.told.connect(self.told)
        self.told.connect(table.narrated)
        table.about_to_deal.connect(self._come_and_go)
        table.event_shown.connect(self._chat)
        table.table_replaced.connect(self._guests.away.clear)
        table.table_replaced.connect(self._sit_down_if_need_be)
        table.settings.changed.connect(self._sit_down_if_need_be)

    @property
    def conditions(self) -> Conditions:
        return self._table.settings.now.conditions

    @property
    def has_moves(self) -> bool:
        """A table that stacks each deal has no shoe to watch or to leave."""
        return self.conditions.moves and not self._table.session.saved.hard_hands

    def timing_refusal(self) -> str:
        return "" if self._table.phase is Phase.BETTING else "Wait until this round is over."

    def watch_refusal(self) -> str:
        if not self._table.slip.bets:
            return "You have no seat here. Pause, and click an empty one."
        return "" if self._table.standing else self.timing_refusal()

    def walk_refusal(self) -> str:
        """Someone who only watches has no stake in the round, and need not wait for its end."""
        return "" if self._table.standing and not self._table.session.in_round else self.timing_refusal()

    def refusal(self, move: Move) -> str:
        table = self._table
        if refusal := "Join the game first." if table.watching else self.timing_refusal():
            return refusal
        try:
            move(table.session, table.slip)
        except IllegalActionError as error:
            return str(error)
        return ""

    def watch_or_join(self) -> None:
        if not self.watch_refusal():
            self._table.set_standing(not self._table.standing)
            self.told.emit("You stand back and watch." if self._table.standing else "You are in for the next round.")

    def add_hand(self) -> None:
        self._move(with_added_hand, "You take another spot.")

    def drop_hand(self) -> None:
        self._move(with_dropped_hand, "You give up a spot.")

    def leave_shoe(self) -> None:
        if not self.walk_refusal():
            self._table.catch_up()
        if self._table.leave_shoe():
            self.told.emit("You walk to a fresh shoe.")

    def _move(self, move: Move, news: str) -> None:
        table = self._table
        if not self.refusal(move) and table.reseat(*move(table.session, table.slip)):
            self.told.emit(news)
            self.payouts.put_right()

    def _come_and_go(self, betting: bool) -> None:
        table, session = self._table, self._table.session
        if session.saved.hard_hands or not (self.conditions.guests or table.standing or self._anyone_moved):
            return
        # Only someone who stands back to watch is given company; with `guests` off, nobody else comes.
        betting = betting or not (table.standing or self.conditions.guests)
        reseating, news = self._guests.move(session, table.slip, lively=self.conditions.guests, betting=betting)
        if news and (reseating is None or table.reseat(*reseating)):
            self.told.emit(news)

    @property
    def _anyone_moved(self) -> bool:
        return bool(self._guests.away or self._table.session.saved.seating) and not self._table.watching

    def _chat(self, event: events.Event) -> None:
        if isinstance(event, events.RoundStarted):
            self._chatted = False
        elif isinstance(event, events.CardDealt) and self.conditions.chatter and not self._chatted:
            self._chatted = self.rng.random() < chatter.CHATTER_CHANCE
            if self._chatted:
                self._table.said.emit(chatter.small_talk(self._table.state, self.rng))

    def _sit_down_if_need_be(self) -> None:
        if self._table.standing and not (self.has_moves and self._table.slip.bets):
            self._table.set_standing(False)
