"""What a seat may be asked, what it may answer, and how a hand can end."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from bjdesk.engine.cards import Card, split_words
from bjdesk.engine.errors import InputError
from bjdesk.engine.hand import Hand


class Action(StrEnum):
    HIT = "H"
    STAY = "S"
    DOUBLE = "D"
    SPLIT = "P"
    SURRENDER = "R"
    INSURE = "I"
    DECLINE = "N"


PLAYS = (Action.HIT, Action.STAY, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)


class Question(StrEnum):
    EARLY_SURRENDER = "early surrender"
    INSURANCE = "insurance"
    PLAY = "play"


class Outcome(Enum):
    BLACKJACK = auto()
    CHARLIE = auto()
    WIN = auto()
    PUSH = auto()
    RETURNED = auto()  # an extra stake handed back under "original bets only"
    LOSS = auto()
    BUST = auto()
    SURRENDER = auto()
    TWENTY_ONE = auto()  # a 21 that wins whatever the dealer has
    BONUS = auto()
    RESCUE = auto()  # a doubled hand that was given up
    DEALER_PUSH = auto()  # the dealer went over 21 with a total that pushes


@dataclass(frozen=True, slots=True)
class Turn:
    """All that decides which actions are legal."""

    question: Question
    hand: Hand
    upcard: Card
    hands: int  # how many the seat holds
    funds: int  # what is left of the bankroll after all its stakes


def parse_actions(text: str) -> tuple[Action, ...]:
    letters = "".join(split_words(text)).upper()
    for letter in letters:
        if letter not in tuple(Action):
            raise InputError(f"{letter!r} is not an action: use {' '.join(Action)}")
    return tuple(map(Action, letters))
