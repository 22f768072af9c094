"""Solo 21 as a model."""

import contextlib

from PySide6.QtCore import QObject, Signal

from bjdesk.engine.cards import Card
from bjdesk.engine.solo import Solo
from bjdesk.engine.streams import fresh_seed
from bjdesk.storage.bests import SOLO_BEST, SoloBest
from bjdesk.storage.drill_runs import SOLO, add_run
from bjdesk.storage.errors import ProfileError
from bjdesk.ui.table.model import TableModel


class SoloModel(QObject):
    changed = Signal()
    card_dealt = Signal()
    narrated = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game: Solo | None = None
        self.games = 0
        self.best, self.new_best = SoloBest(), False

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.over

    @property
    def prompt(self) -> str:
        if self.game is None:
            return "Get as close to 21 as you can, without going over."
        hand = self.game.hand
        if self.game.over:
            best = "That is a new personal best." * self.new_best
            return " ".join(filter(None, [f"Your score: {hand.total}.", self.game.verdict, best]))
        ace = " An ace is counting as 11; it drops to 1 if you need it to." if hand.soft else ""
        return f"Your score: {hand.total}.{ace} Hit for another card, or stay?"

    def deal(self, forced: tuple[Card, ...] = ()) -> None:
        if not self.playing:
            self.game = Solo(fresh_seed(), forced)
            self.games += 1
            self._report(*self.game.hand.cards)

    def hit(self) -> None:
        if self.game and self.playing:
            self._report(self.game.hit())

    def stay(self) -> None:
        if self.game and self.playing:
            self.game.stay()
            self._report()

    def _report(self, *cards: Card) -> None:
        assert self.game
        hand, self.new_best = self.game.hand, False
        if self.game.over and not hand.bust and (score := SoloBest(hand.total, len(hand.cards))) > self.best:
            self.best, self.new_best = score, self.best.total > 0  # a first score beats nothing
        if cards:
            self.card_dealt.emit()
        self.changed.emit()
        self.narrated.emit(" ".join([*(f"{card.name}." for card in cards), self.prompt]))


class SoloTally(QObject):
    """The record of Solo 21. Keeps each finished game, for the path's first step, and the best."""

    def __init__(self, solo: SoloModel, table: TableModel) -> None:
        super().__init__(solo)
        self._solo, self._table = solo, table
        with contextlib.suppress(ProfileError):  # the first game's end reports it
            solo.best = SOLO_BEST.read(table.session.profile)
        solo.changed.connect(self._note)

    def _note(self) -> None:
        game = self._solo.game
        if game and game.over:
            try:
                add_run(self._table.session.profile, SOLO, "", 1, not game.hand.bust, 0)
                if self._solo.best > SOLO_BEST.read(self._table.session.profile):
                    SOLO_BEST.write(self._table.session.profile, self._solo.best)
            except ProfileError as error:
                self._table.failed.emit(str(error))
