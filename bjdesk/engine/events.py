"""What happens at the table. One stream of these feeds animation, sound, the log, counting and replay.

No event holds the hole card before it is turned over.
"""

from dataclasses import dataclass
from fractions import Fraction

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
class SideBetPlaced:
    seat: int
    name: str  # a key of SIDE_BETS
    stake: int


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
    tokens: int = 0  # what the house put up for a free double or split


@dataclass(frozen=True, slots=True)
class BonusEarned:
    """Follows the card that earns it. The hand is paid with the others."""

    seat: int
    hand: int
    name: str
    pays: Fraction  # to 1


@dataclass(frozen=True, slots=True)
class DealerPushed:
    """The dealer has gone over 21 with a total that pushes the hands that wait."""

    total: int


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
class SideBetSettled:
    """Comes as soon as the cards on show decide the bet."""

    seat: int
    name: str
    line: str  # the name of the line that pays; empty for a loss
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
    | SideBetPlaced
    | CardDealt
    | HoleDealt
    | Peeked
    | HoleShown
    | Asked
    | Acted
    | BonusEarned
    | DealerPushed
    | CutCardShown
    | ShoeRefilled
    | InsuranceSettled
    | SideBetSettled
    | HandSettled
    | RoundEnded
)
