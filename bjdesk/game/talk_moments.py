"""The moments that are worth a word, found from the table as it is shown."""

from collections import deque
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from bjdesk.engine import events
from bjdesk.engine.actions import Action, Outcome
from bjdesk.engine.cards import TEN
from bjdesk.engine.events import DEALER, Event
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.game.table_state import ShownSpot, TableState

STREAK = 4  # the lines say "four"
_LATELY = 25  # rounds, within which three dealer blackjacks are remarkable


class Moment(StrEnum):
    """A kind of happening, the most remarkable first. It is the speaker's own, unless it is YOUR or the DEALER's."""

    BROKE = auto()
    YOUR_SPLIT_TENS = auto()
    YOUR_LONG_21 = auto()  # of five cards or more
    THIRD_DEALER_BLACKJACK = auto()

    DARING_HIT = auto()  # on a hard 17 or more, without busting
    BAD_BEAT = auto()  # 20 loses to a 21 that the dealer drew
    YOUR_BAD_BEAT = auto()
    YOUR_STREAK = auto()
    WINNING_STREAK = auto()
    YOUR_BLACKJACK = auto()
    INSURANCE_WON = auto()
    SPLIT_TENS = auto()
    LOSING_STREAK = auto()
    COMEBACK = auto()  # a win that ends a losing streak
    BLACKJACK = auto()
    DEALER_LONG_21 = auto()  # of four cards or more
    YOUR_DOUBLE_WON = auto()
    DOUBLE_WON = auto()
    DOUBLE_LOST = auto()
    DEALER_BLACKJACK = auto()

    EVERYONE_WON = auto()  # at three seats or more
    STIFF_WON = auto()  # with a hard 15 or 16
    SHUFFLE = auto()
    DEALER_BUST = auto()
    PUSH = auto()
    YOUR_PUSH = auto()
    BUST = auto()
    WIN = auto()
    YOUR_WIN = auto()
    LOSS = auto()


class Cue(NamedTuple):
    """A moment, and the seat of one who could speak of it."""

    moment: Moment
    seat: int


def split_tens(spot: ShownSpot) -> bool:
    return len(spot.hands) > 1 and spot.hands[0].hand.cards[0].value == TEN


def long_21(hand: Hand, cards: int) -> bool:
    return hand.total == BEST_TOTAL and len(hand.cards) >= cards


class MomentFinder:
    """Follows one unbroken run of rounds, for the streaks that no single round shows."""

    def __init__(self) -> None:
        self._streaks: dict[int, int] = {}  # by seat: wins in a row, or losses if negative
        self._dealer_blackjacks: deque[bool] = deque(maxlen=_LATELY)
        self._shuffle_due = False

    def cues(self, event: Event, state: TableState) -> list[Cue]:
        match event:
            case events.CutCardShown():
                self._shuffle_due = True
            case events.Shuffled() if self._shuffle_due:  # a machine that shuffles every round is no news
                self._shuffle_due = False
                solvent = (seat for seat in _opponents(state) if not _broke(state, seat))
                return [Cue(Moment.SHUFFLE, seat) for seat in (*solvent, DEALER)]
            case events.Acted(action=Action.SPLIT) if split_tens(state.spots[event.seat]):
                if state.seats[event.seat].human:
                    return _for_onlookers(Moment.YOUR_SPLIT_TENS, state)
                return [Cue(Moment.SPLIT_TENS, event.seat)]
            case events.CardDealt() if event.seat != DEALER:
                return _after_card(state, event.seat, state.spots[event.seat].hands[event.hand].hand)
            case events.RoundEnded():
                return [*self._after_streaks(state), *self._after_dealer(state), *_after_hands(state)]
        return []

    def _after_streaks(self, state: TableState) -> Iterator[Cue]:
        before, self._streaks = self._streaks, {}
        for seat, spot in state.spots.items():
            was = before.get(seat, 0)
            now = self._streaks[seat] = max(was, 0) + 1 if spot.net > 0 else min(was, 0) - 1 if spot.net else 0
            if state.seats[seat].human:
                if now == STREAK and _ahead(state, seat):
                    yield from _for_onlookers(Moment.YOUR_STREAK, state)
            elif _broke(state, seat):
                yield Cue(Moment.BROKE, seat)
            elif abs(now) == STREAK:
                yield Cue(Moment.WINNING_STREAK if now > 0 else Moment.LOSING_STREAK, seat)
            elif now > 0 and was <= -STREAK:
                yield Cue(Moment.COMEBACK, seat)

    def _after_dealer(self, state: TableState) -> Iterator[Cue]:
        dealer = state.dealer.hand
        self._dealer_blackjacks.append(dealer.natural)
        nets = {seat: state.spots[seat].net for seat in _opponents(state) if seat in state.spots}
        losers = [DEALER, *(seat for seat, net in nets.items() if net < 0)]
        if dealer.natural:
            if sum(self._dealer_blackjacks) == 3:
                yield from (Cue(Moment.THIRD_DEALER_BLACKJACK, seat) for seat in losers)
            yield from (Cue(Moment.DEALER_BLACKJACK, seat) for seat in losers)
        elif long_21(dealer, 4):
            yield from (Cue(Moment.DEALER_LONG_21, seat) for seat in losers)
        elif dealer.bust and not state.rules.dealer_pushes(dealer):
            yield from (Cue(Moment.DEALER_BUST, seat) for seat in (DEALER, *(s for s, net in nets.items() if net > 0)))
        if len(state.spots) >= 3 and all(spot.net > 0 for spot in state.spots.values()):
            yield Cue(Moment.EVERYONE_WON, DEALER)


def _opponents(state: TableState) -> list[int]:
    return [seat for seat, person in state.seats.items() if not person.human]


def _broke(state: TableState, seat: int) -> bool:
    return state.bankrolls[state.seats[seat].name] < state.rules.min_bet


def _ahead(state: TableState, seat: int) -> bool:
    """Over all of that person's spots, so that a losing round is never cheered."""
    return sum(spot.net for other, spot in state.spots.items() if state.seats[other] == state.seats[seat]) > 0


def _for_onlookers(moment: Moment, state: TableState) -> list[Cue]:
    return [Cue(moment, seat) for seat in (*_opponents(state), DEALER) if seat == DEALER or seat in state.spots]


def _after_card(state: TableState, seat: int, hand: Hand) -> list[Cue]:
    if state.seats[seat].human:
        return _for_onlookers(Moment.YOUR_LONG_21, state) if long_21(hand, 5) else []
    before = Hand(hand.cards[:-1])
    return [Cue(Moment.DARING_HIT, seat)] if before.total >= 17 and not before.soft and not hand.bust else []


_YOURS = {
    Moment.BAD_BEAT: Moment.YOUR_BAD_BEAT,
    Moment.BLACKJACK: Moment.YOUR_BLACKJACK,
    Moment.DOUBLE_WON: Moment.YOUR_DOUBLE_WON,
    Moment.PUSH: Moment.YOUR_PUSH,
    Moment.WIN: Moment.YOUR_WIN,
}


def _after_hands(state: TableState) -> Iterator[Cue]:
    for seat, spot in state.spots.items():
        for moment in _results(spot, state.dealer.hand):
            if not state.seats[seat].human:
                yield Cue(moment, seat)
            elif moment in _YOURS and (spot.net <= 0 or _ahead(state, seat)):
                yield from _for_onlookers(_YOURS[moment], state)


def _results(spot: ShownSpot, dealer: Hand) -> Iterator[Moment]:
    """Split hands have mixed fortunes, of which no short line is sure to be true."""
    if (spot.insurance_net or 0) > 0:
        yield Moment.INSURANCE_WON
    if len(spot.hands) > 1:
        return
    hand = spot.hands[0].hand
    match spot.hands[0].outcome:
        case Outcome.BLACKJACK if spot.net > 0:
            yield Moment.BLACKJACK
        case Outcome.WIN if spot.net > 0:
            yield Moment.DOUBLE_WON if hand.doubled else Moment.WIN
            if hand.total in (15, 16) and not hand.soft and dealer.bust:
                yield Moment.STIFF_WON
        case Outcome.LOSS if spot.net < 0:
            yield Moment.DOUBLE_LOST if hand.doubled else Moment.LOSS
            if hand.total == 20 and long_21(dealer, 3):
                yield Moment.BAD_BEAT
        case Outcome.BUST:
            yield Moment.BUST
        case Outcome.PUSH if spot.net == 0 and hand.total == dealer.total:
            yield Moment.PUSH
