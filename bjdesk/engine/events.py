"""What happens at the table. One stream of these feeds animation, sound, the log, counting and replay.

No event holds the hole card before it is turned over.
"""

from dataclasses import dataclass

from bjdesk.engine.actions import Action, Outcome, Question
from bjdesk.engine.cards import Card

DEALER = -1  # in place of a seat's number


@dataclass(frozen=True, slots=True)
class Shuffled:
    decks: int
    burnt: int
    fingerprint: str


@dataclass(frozen=True, slots=True)
class RoundStarted:
    bets: tuple[tuple[int, int], ...]  # seat and amount


@dataclass(frozen=True, slots=True)
class CardDealt:
    seat: int
    hand: int
    card: Card


@dataclass(frozen=True, slots=True)
class HoleDealt:
    pass


@dataclass(frozen=True, slots=True)
class Peeked:
    blackjack: bool


@dataclass(frozen=True, slots=True)
class HoleShown:
    card: Card


@dataclass(frozen=True, slots=True)
class Asked:
    seat: int
    hand: int
    question: Question


@dataclass(frozen=True, slots=True)
class Acted:
    seat: int
    hand: int
    action: Action
    staked: int  # the money that the action put on the table


@dataclass(frozen=True, slots=True)
class CutCardShown:
    pass


@dataclass(frozen=True, slots=True)
class ShoeRefilled:
    cards: int
    spare_deck: bool


@dataclass(frozen=True, slots=True)
class InsuranceSettled:
    seat: int
    net: int


@dataclass(frozen=True, slots=True)
class HandSettled:
    seat: int
    hand: int
    outcome: Outcome
    net: int


@dataclass(frozen=True, slots=True)
class RoundEnded:
    pass


Event = (
    Shuffled
    | RoundStarted
    | CardDealt
    | HoleDealt
    | Peeked
    | HoleShown
    | Asked
    | Acted
    | CutCardShown
    | ShoeRefilled
    | InsuranceSettled
    | HandSettled
    | RoundEnded
)
