"""The table as it is shown. It follows the events one at a time, so it never gives a result away early."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bjdesk.engine import events
from bjdesk.engine.actions import Action, Outcome
from bjdesk.engine.cards import Card
from bjdesk.engine.events import DEALER, Event
from bjdesk.engine.hand import Hand
from bjdesk.engine.rules import Rules
from bjdesk.engine.shoe import Shoe
from bjdesk.engine.streams import fingerprint
from bjdesk.storage.people import Person
from bjdesk.storage.round_record import RoundRecord
from bjdesk.strategy.seen_cards import SeenCards


@dataclass
class ShownHand:
    hand: Hand
    # A card keeps its serial number through a split, so that a view can follow it.
    serials: list[int] = field(default_factory=list)
    face_down: list[Card] = field(default_factory=list)  # its first cards, which `hand` lacks until they are shown
    outcome: Outcome | None = None
    net: int = 0
    bonus: events.BonusEarned | None = None


@dataclass
class ShownSideBet:
    stake: int
    net: int | None = None  # until it is settled
    line: str = ""  # that paid


@dataclass
class ShownSpot:
    hands: list[ShownHand]
    insurance: int = 0
    insurance_net: int | None = None
    last_action: Action | None = None
    side_bets: dict[str, ShownSideBet] = field(default_factory=dict)  # by name

    @property
    def net(self) -> int:
        """With the side bets."""
        return sum(shown.net for shown in self.hands) + (self.insurance_net or 0) + self.side_net

    @property
    def side_net(self) -> int:
        return sum(bet.net or 0 for bet in self.side_bets.values())


class TableState:
    def __init__(self, rules: Rules, seats: Mapping[int, Person], bankrolls: Mapping[str, int], shoe: Shoe) -> None:
        self.rules = rules
        self.seats = dict(seats)
        self.bankrolls = dict(bankrolls)  # less the stakes on the table
        self.assisted: set[int] = set()  # the seats of people who have an assistant
        self.totals_hidden = False
        self.turned_up: tuple[Card, ...] = ()  # by the last event
        self.spots: dict[int, ShownSpot] = {}
        self.dealer = ShownHand(Hand())
        self.hole_down = False
        self.asked: events.Asked | None = None
        self.last: Event | None = None
        self.in_round = False
        self.shoe_size, self.shoe_left, self.discards = shoe.size, shoe.left, shoe.discarded
        self.fingerprint = fingerprint(shoe.seed)
        self.cut_card_out = False
        self.shuffle_due = False
        self.rounds = 0
        self.seen_cards = SeenCards(rules.decks, shoe.played, rules.deck)
        self.seen = [list(shoe.played)] if shoe.played else []  # by round; those before this shown state's time as one
        self._serial = 0

    @classmethod
    def before(cls, record: RoundRecord) -> "TableState":
        """The table before a stored round's deal."""
        seats = {spot.seat: spot.person for spot in record.spots}
        return cls(record.rules, seats, record.bankrolls, record.shoe())

    @property
    def human_spots(self) -> list[int]:
        return [seat for seat in self.spots if self.seats[seat].human]

    def net_of(self, name: str) -> int:
        """What has been settled so far in this round, over all that person's spots."""
        return sum(spot.net for seat, spot in self.spots.items() if self.seats[seat].name == name)

    def sweep(self) -> None:
        """Move the last round's cards to the discard tray."""
        self.discards = self.shoe_size - self.shoe_left
        self.spots, self.dealer, self.last = {}, ShownHand(Hand()), None

    def apply(self, event: Event) -> None:
        self._note_seen(event)
        self._turn_up()
        match event:
            case events.Shuffled():
                self.sweep()
                self.shoe_size, self.discards = event.decks * self.rules.deck.size, event.burnt
                self.shoe_left = self.shoe_size - event.burnt
                self.fingerprint, self.cut_card_out, self.shuffle_due = event.fingerprint, False, False
            case events.RoundStarted():
                self._start(event)
            case events.CardDealt():
                self._deal(event.seat, event.hand, event.card)
            case events.HoleDealt():
                self._take_card(self.dealer)
                self.hole_down = True
            case events.HoleShown():
                self.dealer.hand, self.hole_down, self.asked = self.dealer.hand.with_card(event.card), False, None
            case events.Asked():
                self.asked = event
            case events.Acted():
                self._act(event)
            case events.Peeked():
                self.asked = None
            case events.CutCardShown():
                self.cut_card_out = self.shuffle_due = True
            case events.ShoeRefilled():
                self.shoe_size += event.cards * event.spare_deck
                self.shoe_left, self.discards, self.shuffle_due = event.cards, 0, True
            case events.InsuranceSettled():
                spot = self.spots[event.seat]
                spot.insurance_net = event.net
                self._pay(event.seat, spot.insurance + event.net)
            case events.SideBetPlaced():
                self.spots[event.seat].side_bets[event.name] = ShownSideBet(event.stake)
                self._pay(event.seat, -event.stake)
            case events.SideBetSettled():
                bet = self.spots[event.seat].side_bets[event.name]
                bet.net, bet.line = event.net, event.line
                self._pay(event.seat, bet.stake + event.net)
            case events.BonusEarned():
                self.spots[event.seat].hands[event.hand].bonus = event
            case events.HandSettled():
                shown = self.spots[event.seat].hands[event.hand]
                shown.outcome, shown.net, self.asked = event.outcome, event.net, None
                self._pay(event.seat, shown.hand.stake + event.net)
            case events.RoundEnded():
                self.in_round = False
        self.last = event

    def _turn_up(self) -> None:
        self.turned_up = ()
        for seat, spot in self.spots.items():
            if (shown := spot.hands[0]).face_down and not self.seen_cards.face_down(seat):
                self.turned_up, shown.face_down = tuple(shown.face_down), []
                shown.hand = replace(shown.hand, cards=(*self.turned_up, *shown.hand.cards))

    def _note_seen(self, event: Event) -> None:
        self.seen_cards.observe(event)
        match event:
            case events.Shuffled():
                self.seen = []
            case events.ShoeRefilled():
                self.seen = self.seen[-1:]
            case events.RoundStarted():
                self.seen.append([])
            case events.CardDealt(card=card) | events.HoleShown(card=card):
                self.seen[-1].append(card)

    def _start(self, event: events.RoundStarted) -> None:
        self.sweep()
        self.in_round = True
        self.rounds += 1
        for seat, bet in event.bets:
            self.spots[seat] = ShownSpot([ShownHand(Hand(stake=bet, initial_bet=bet))])
            self._pay(seat, -bet)

    def _deal(self, seat: int, index: int, card: Card) -> None:
        shown = self.dealer if seat == DEALER else self.spots[seat].hands[index]
        if self.seen_cards.face_down(seat) and len(shown.serials) < 2:
            shown.face_down.append(card)
        else:
            shown.hand = shown.hand.with_card(card)
        self._take_card(shown)
        if self.asked and (self.asked.seat, self.asked.hand) != (seat, index):
            self.asked = None

    def _take_card(self, shown: ShownHand) -> None:
        self._serial += 1
        self.shoe_left -= 1
        shown.serials.append(self._serial)

    def _act(self, event: events.Acted) -> None:
        spot = self.spots[event.seat]
        shown, spot.last_action = spot.hands[event.hand], event.action
        self._pay(event.seat, -event.staked)
        if event.action is Action.INSURE:
            spot.insurance = event.staked
        elif event.action is Action.SPLIT:
            halves = zip(event.applied_to(shown.hand), shown.serials, strict=True)
            spot.hands[event.hand : event.hand + 1] = [ShownHand(half, [serial]) for half, serial in halves]
        else:
            [shown.hand] = event.applied_to(shown.hand)

    def _pay(self, seat: int, amount: int) -> None:
        self.bankrolls[self.seats[seat].name] += amount
