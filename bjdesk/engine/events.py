"""What happens at the table. One stream of these feeds animation, sound, the log, counting and replay.

No event holds the hole card before it is turned over.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from bjdesk.engine.actions import Action, Outcome, Question
from bjdesk.engine.cards import Card
from bjdesk.engine.hand import Hand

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
class DealtFaceDown:
    """These seats get their first two cards face down. The events name them, and `SeenCards` keeps the secret."""

    seats: tuple[int, ...]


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

    def applied_to(self, hand: Hand) -> tuple[Hand, ...]:
        """What the hand becomes, before any card that follows."""
        match self.action:
            case Action.DOUBLE:
                return (hand.double(self.staked, self.tokens),)
            case Action.SPLIT:
                return hand.split(self.tokens)
            case Action.SURRENDER:
                return (hand.surrender(),)
        return (hand,)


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
    | DealtFaceDown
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


def side_bets_in(happened: Iterable[Event]) -> dict[int, dict[str, int]]:
    """The stakes of a round's side bets, by seat and name."""
    stakes: dict[int, dict[str, int]] = {}
    for event in happened:
        if isinstance(event, SideBetPlaced):
            stakes.setdefault(event.seat, {})[event.name] = event.stake
    return stakes


def doubles_in(happened: Iterable[Event]) -> dict[int, int]:
    """The money that each double staked, by its number among the round's actions."""
    acts = (event for event in happened if isinstance(event, Acted))
    return {number: act.staked for number, act in enumerate(acts) if act.action is Action.DOUBLE}
