"""The record of a round. Its cards and its money are read from its events, never worked out again."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bjdesk.engine import events
from bjdesk.engine.actions import Action, Outcome
from bjdesk.engine.cards import Card
from bjdesk.engine.events import DEALER, Event
from bjdesk.engine.rules import Rules
from bjdesk.engine.shoe import Shoe
from bjdesk.storage.people import Person
from bjdesk.storage.plain_data import Seed

ASSISTED = "a"  # in place of a standard's letter, where a person's assistant decided


class SpotRecord(NamedTuple):
    seat: int
    person: Person
    bet: int
    funds: int  # the person's bankroll before the round


@dataclass(slots=True)
class SpotSummary:
    """What one seat held, did and won."""

    hands: list[list[Card]]
    actions: list[Action]
    net: int = 0  # with the side bets
    side_bet: int = 0
    side_net: int = 0
    side_bets: list[tuple[str, str, int]] = field(default_factory=list)  # name, the line that paid, and net
    outcomes: list[Outcome] = field(default_factory=list)  # of its hands
    bonuses: list[str] = field(default_factory=list)
    tokens: int = 0


class RoundSummary(NamedTuple):
    spots: dict[int, SpotSummary]  # by seat
    dealer: list[Card]


@dataclass(frozen=True)
class RoundRecord:
    rules: Rules
    shoe_seed: Seed
    forced: tuple[Card, ...]
    position: int  # how many cards had left the shoe; 0 for a fresh one, which burns its cards first
    spots: tuple[SpotRecord, ...]
    actions: tuple[Action, ...]  # everyone's, in order
    standards: str  # a letter for each decision by a person: what it is graded by
    events: tuple[Event, ...]
    rulings: str = ""  # a house rule's

    @property
    def bankrolls(self) -> dict[str, int]:
        """Before the bets, by name."""
        return {spot.person.name: spot.funds for spot in self.spots}

    @property
    def drawn(self) -> tuple[Card, ...]:
        """A finished round's cards, in the order in which they left the shoe."""
        hole = [event.card for event in self.events if isinstance(event, events.HoleShown)]
        taken = (event for event in self.events if isinstance(event, events.CardDealt | events.HoleDealt))
        return tuple(event.card if isinstance(event, events.CardDealt) else hole[0] for event in taken)

    def bets_of(self, person: Person) -> list[int]:
        return [spot.bet for spot in self.spots if spot.person == person]

    def shoe(self) -> Shoe:
        """As it stood before the deal."""
        shoe = self.rules.new_shoe(self.shoe_seed, self.forced)
        shoe.skip_to(self.position)
        return shoe

    def summary(self) -> RoundSummary:
        spots = {spot.seat: SpotSummary([[]], []) for spot in self.spots}
        dealer: list[Card] = []
        # An export runs this for every round, and `match` takes three times as long.
        for event in self.events:
            if type(event) is events.CardDealt:
                (dealer if event.seat == DEALER else spots[event.seat].hands[event.hand]).append(event.card)
            elif type(event) is events.Acted:
                spot = spots[event.seat]
                spot.actions.append(event.action)
                spot.tokens += event.tokens
                if event.action is Action.SPLIT:
                    spot.hands.insert(event.hand + 1, [spot.hands[event.hand].pop()])
            elif type(event) is events.HandSettled:
                spots[event.seat].net += event.net
                spots[event.seat].outcomes.append(event.outcome)
            elif type(event) is events.HoleShown:
                dealer.append(event.card)
            elif type(event) is events.SideBetPlaced:
                spots[event.seat].side_bet += event.stake
            elif type(event) is events.SideBetSettled:
                spots[event.seat].net += event.net
                spots[event.seat].side_net += event.net
                spots[event.seat].side_bets.append((event.name, event.line, event.net))
            elif type(event) is events.InsuranceSettled:
                spots[event.seat].net += event.net
            elif type(event) is events.BonusEarned:
                spots[event.seat].bonuses.append(event.name)
        return RoundSummary(spots, dealer)
