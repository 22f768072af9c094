"""Wrong payouts at the table: showing one now and then, and putting it right whether or not it is caught."""

import random

from PySide6.QtCore import QObject, QTimer, Signal

from bjdesk.engine.events import Event, HandSettled
from bjdesk.game import wrong_payouts
from bjdesk.game.wrong_payouts import WrongPayout
from bjdesk.ui.table.model import Phase, TableModel

_STANDS_MS = 20_000


class Payouts(QObject):
    told = Signal(str)
    scored = Signal(bool)  # whether a wrong payout was caught

    def __init__(self, table: TableModel, rng: random.Random) -> None:
        super().__init__(table)
        self._table, self._rng = table, rng
        self.wrong: WrongPayout | None = None
        self._state = table.state  # the one that shows it
        self.expiry = QTimer(self, singleShot=True, interval=_STANDS_MS)
        self.expiry.timeout.connect(self._expire)
        table.as_shown = self._with_a_slip
        table.figures_changed.connect(self._let_it_stand)
        table.about_to_deal.connect(lambda _betting: self.put_right())
        table.table_replaced.connect(self.put_right)

    def challenge(self) -> None:
        if self._table.phase is not Phase.BETTING:
            return
        if self.wrong:
            self.put_right(caught=True)
        else:
            self.told.emit("The dealer checks: the payout is right.")

    def put_right(self, *, caught: bool = False) -> None:
        table, wrong, self.wrong = self._table, self.wrong, None
        self.expiry.stop()
        if wrong is None:
            return
        if table.state is self._state:  # any other was made from what is stored
            wrong.put_right(table.state)
            self._add_to_gain(wrong, -wrong.excess)
            table.state_changed.emit()
            table.controls_changed.emit()
        self.told.emit(f"{'Caught!' if caught else 'Missed.'} {wrong.words} It has been put right.")
        self.scored.emit(caught)

    def _expire(self) -> None:
        """Not while a count check or another screen has the person's attention."""
        self.expiry.start() if self._table.held() else self.put_right()

    def _with_a_slip(self, happened: list[Event]) -> list[Event]:
        table, played = self._table, self._table.session.table.round
        if not (table.settings.now.conditions.wrong_payouts and played):
            return happened
        own = [seat for seat in table.slip.owners_seats if seat in played.spots and not played.spots[seat].insurance]
        settled = [event for event in happened if isinstance(event, HandSettled) and event.seat in own]
        if not settled or self._rng.random() >= wrong_payouts.WRONG_PAYOUT_CHANCE:
            return happened
        right = self._rng.choice(settled)
        self.wrong = wrong_payouts.wrong_payout(right, played.spots[right.seat].hands[right.hand], self._rng)
        self._state = table.state
        return [self.wrong.shown if self.wrong and event is right else event for event in happened]

    def _let_it_stand(self) -> None:
        if self.wrong and self._table.state is self._state:
            self._add_to_gain(self.wrong, self.wrong.excess)
            self.expiry.start()

    def _add_to_gain(self, wrong: WrongPayout, cents: int) -> None:
        name, gains = self._state.seats[wrong.right.seat].name, self._table.gains
        gains[name] = gains.get(name, 0) + cents
