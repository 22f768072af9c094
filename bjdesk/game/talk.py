"""What the players and the dealer say, and how they look, as the table's events are shown."""

import functools
import random
import tomllib
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from bjdesk.engine import events
from bjdesk.engine.events import DEALER, Event
from bjdesk.engine.hand import BEST_TOTAL
from bjdesk.game.table_state import TableState
from bjdesk.game.talk_moments import Cue, Moment, MomentFinder, long_21, split_tens
from bjdesk.players.characters import BIOS
from bjdesk.players.faces import Expression

DEALER_VOICE, PLAIN_VOICE = "dealer", "plain"
FORGOTTEN_AFTER = 600  # rounds, after which a line may be said again
_SAME_SUBJECT_AFTER = 12  # rounds
_RANK = {moment: rank for rank, moment in enumerate(Moment)}


class Remark(NamedTuple):
    seat: int  # or DEALER
    words: str


@functools.cache
def voices() -> dict[str, dict[Moment, list[str]]]:
    """The lines of each character by name, of the dealer, and of any other computer player."""
    tables = tomllib.loads(Path(__file__).with_name("talk_lines.toml").read_text("utf-8"))
    return {voice: {Moment(key): lines for key, lines in table.items()} for voice, table in tables.items()}


class TableTalk:
    """Chooses the table's remarks. Keep one for as long as the window is open, since it remembers what was said."""

    def __init__(self, rng: random.Random | None = None) -> None:
        self._rng = rng or random.Random()
        self._finder = MomentFinder()
        self._state: TableState | None = None
        self._rounds_shown = 0  # by that state
        self._round = 0  # over every table that it has followed
        self._last_spoke = -2
        self._hesitation = 0  # rounds more or fewer before the next remark, so that talk keeps no beat
        self._answered: dict[Moment, int] = {}  # the round in which each last drew a remark
        self._said: dict[str, int] = {}  # the round in which each line was last said
        self._turns: Counter[str] = Counter()  # how many remarks each voice has made

    def observe(self, event: Event, state: TableState) -> Remark | None:
        """Call after each event has been applied to the shown state."""
        if state is not self._state or state.rounds != self._rounds_shown + isinstance(event, events.RoundStarted):
            self._finder = MomentFinder()  # another table, or rounds went by unseen, so its streaks would be untrue
        self._state, self._rounds_shown = state, state.rounds
        remark = self._choose(self._finder.cues(event, state), state)
        self._round += isinstance(event, events.RoundEnded)
        return remark

    def _choose(self, cues: list[Cue], state: TableState) -> Remark | None:
        """The most remarkable moment that somebody has a fresh line for, from whoever has said least."""
        cues = [cue for cue in cues if self._is_time_for(cue.moment)]
        cues.sort(key=lambda cue: (_RANK[cue.moment], self._turns[_voice(state, cue.seat)] + 4 * self._rng.random()))
        for moment, seat in cues:
            voice = _voice(state, seat)
            if lines := self._fresh(voices()[voice].get(moment, [])):
                words = self._rng.choice(lines)
                self._said[words] = self._answered[moment] = self._last_spoke = self._round
                self._hesitation = self._rng.randint(-1, 1)
                self._turns[voice] += 1
                return Remark(seat, words)
        return None

    def _is_time_for(self, moment: Moment) -> bool:
        """The commoner the moment, the longer the silence that it takes to be worth a word."""
        silence = self._round - self._last_spoke
        if _RANK[moment] <= _RANK[Moment.THIRD_DEALER_BLACKJACK]:
            return silence > 0
        if moment in self._answered and self._round - self._answered[moment] < _SAME_SUBJECT_AFTER:
            return False
        return silence >= self._hesitation + (3 if _RANK[moment] <= _RANK[Moment.DEALER_BLACKJACK] else 4)

    def _fresh(self, lines: list[str]) -> list[str]:
        unsaid = [line for line in lines if line not in self._said]
        return unsaid or [line for line in lines if self._round - self._said[line] > FORGOTTEN_AFTER]


def _voice(state: TableState, seat: int) -> str:
    if seat == DEALER:
        return DEALER_VOICE
    name = state.seats[seat].name
    return name if name in BIOS else PLAIN_VOICE


def expression_of(state: TableState, seat: int) -> Expression:
    """How a seat's player, or the dealer, looks at what is on show."""
    if seat == DEALER:
        return _dealers_expression(state)
    spot = state.spots.get(seat)
    if spot is None or spot.hands[0].face_down:
        return Expression.CALM
    hands, dealer = [shown.hand for shown in spot.hands], state.dealer.hand
    if all(shown.outcome is not None for shown in spot.hands):
        return Expression.HAPPY if spot.net > 0 else Expression.SAD if spot.net < 0 else Expression.CALM
    if all(hand.bust or hand.surrendered for hand in hands):
        return Expression.SAD
    if dealer.total == BEST_TOTAL or _splitting_tens(state) - {seat}:
        return Expression.SURPRISED
    return Expression.HAPPY if all(hand.total == BEST_TOTAL for hand in hands) else Expression.CALM


def _dealers_expression(state: TableState) -> Expression:
    """He is on the players' side: sorry for his own luck, and glad of theirs."""
    dealer = state.dealer.hand
    if dealer.natural or long_21(dealer, 4):
        return Expression.SAD
    if not state.in_round and sum(spot.net for seat, spot in state.spots.items() if state.seats[seat].human) > 0:
        return Expression.HAPPY
    return Expression.SURPRISED if dealer.bust or _splitting_tens(state) else Expression.CALM


def _splitting_tens(state: TableState) -> set[int]:
    """The seats that have split tens, until the dealer's turn gives everyone something else to look at."""
    return {seat for seat, spot in state.spots.items() if split_tens(spot) and len(state.dealer.hand.cards) == 1}
