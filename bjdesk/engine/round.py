"""One round, from the deal to the settlement. It calls no player: it exposes a decision and waits."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field

from bjdesk.engine import events
from bjdesk.engine.actions import Action, Outcome, Question, Turn
from bjdesk.engine.cards import ACE, TEN, Card
from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.events import DEALER, Event
from bjdesk.engine.hand import Hand
from bjdesk.engine.money import format_money
from bjdesk.engine.referee import Referee
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.engine.shoe import Shoe
from bjdesk.engine.side_bets import DecidedBy

INSURANCE_PAYS = 2


@dataclass(frozen=True, slots=True)
class Wager:
    seat: int
    owner: str  # seats with one owner draw on one bankroll
    bet: int
    side_bets: Mapping[str, int] = field(default_factory=dict)  # stakes, by name

    @property
    def total(self) -> int:
        return self.bet + sum(self.side_bets.values())


@dataclass(frozen=True, slots=True)
class Decision:
    seat: int
    index: int  # of the hand among the seat's
    turn: Turn
    legal: tuple[Action, ...]


@dataclass(slots=True)
class Spot:
    """What one seat has on the table."""

    wager: Wager
    hands: list[Hand]
    insurance: int = 0
    net: int = 0  # with the side bets
    actions: list[Action] = field(default_factory=list)
    first_two: tuple[Card, ...] = ()
    side_nets: dict[str, int] = field(default_factory=dict)  # of the side bets that are settled

    @property
    def main_net(self) -> int:
        return self.net - sum(self.side_nets.values())


Move = tuple[Action, int]  # with the money that it stakes
Steps = Generator[Decision, Move, None]


def check_wagers(rules: Rules, wagers: Sequence[Wager], bankrolls: Mapping[str, int]) -> None:
    seats = {wager.seat for wager in wagers}
    if not wagers or len(seats) < len(wagers) or not seats <= set(range(MAX_SEATS)):
        raise IllegalActionError(f"A round needs one bet on each of 1 to {MAX_SEATS} seats.")
    for wager in wagers:
        for name, stake in wager.side_bets.items():
            if refusal := rules.side_bet_refusal(name, stake, wager.bet):
                raise IllegalActionError(refusal)
        if refusal := rules.bet_refusal(wager.bet):
            raise IllegalActionError(refusal)
        total, funds = (
            sum(other.total for other in wagers if other.owner == wager.owner),
            bankrolls[wager.owner],
        )
        if total > funds:
            raise IllegalActionError(
                f"{wager.owner} cannot bet {format_money(total)} with a bankroll of {format_money(funds)}."
            )


class Round:
    """One round of blackjack.

    Making a round deals it. `events` is all that has happened; `decision` is None once it is over.
    """

    def __init__(
        self, rules: Rules, shoe: Shoe, wagers: Sequence[Wager], bankrolls: Mapping[str, int], rulings: str = ""
    ) -> None:
        """`rulings` are a house rule's, from when this round was dealt before."""
        check_wagers(rules, wagers, bankrolls)
        self.rules = rules
        self.referee = Referee(rules, rulings)
        self._judge = self.referee if rules.house_name else rules
        self.bankrolls = {wager.owner: bankrolls[wager.owner] for wager in wagers}  # before the bets
        self.spots = {
            wager.seat: Spot(wager, [Hand(stake=wager.bet, initial_bet=wager.bet)])
            for wager in sorted(wagers, key=lambda wager: wager.seat)
        }
        self.dealer = Hand()  # without the hole card until it is shown
        self.events: list[Event] = []
        self.actions: list[Action] = []
        self.drawn: list[Card] = []
        self._shoe = shoe
        self._hole: Card | None = None
        self._cut_card_shown = False
        self._funds = dict(self.bankrolls)
        self._steps = self._play()
        self.decision: Decision | None = next(self._steps, None)

    def refusal(self, action: Action, amount: int | None = None) -> str:
        """Why `action` is not allowed now; empty if it is."""
        if self.decision is None:
            return "The round is over."
        if action not in self.decision.legal:
            return self.rules.refusal(action, self.decision.turn) or "This table does not allow that here."
        if amount is None:
            return ""
        if action != Action.DOUBLE:
            return "Only a double can be for an amount of your choice."
        return self.rules.double_for_less_refusal(amount, self.decision.turn)

    def apply(self, action: Action, amount: int | None = None) -> tuple[Event, ...]:
        """`amount` is for a double for less."""
        if refusal := self.refusal(action, amount):
            raise IllegalActionError(refusal)
        assert self.decision
        before, action = len(self.events), Action(action)
        staked = self.rules.cost(action, self.decision.turn) if amount is None else amount
        try:
            self.decision = self._steps.send((action, staked))
        except StopIteration:
            self.decision = None
        return tuple(self.events[before:])

    def _play(self) -> Steps:
        self._deal()
        self._settle_side_bets(None if self.dealer.cards[0].value in (ACE, TEN) else False)
        if self.rules.asks_early_surrender(self.dealer.cards[0]):
            for spot in self.spots.values():
                yield from self._ask(spot, 0, Question.EARLY_SURRENDER)
        if self.dealer.cards[0].value == ACE:
            for spot in self.spots.values():
                yield from self._ask(spot, 0, Question.INSURANCE)
        if not self._peek_finds_blackjack():
            for spot in self.spots.values():
                yield from self._play_spot(spot)
        self._play_dealer()
        self._settle()

    def _deal(self) -> None:
        self._shoe.discard()
        self.events.append(events.RoundStarted(tuple((seat, s.wager.bet) for seat, s in self.spots.items())))
        for seat, spot in self.spots.items():
            self.events += [events.SideBetPlaced(seat, name, stake) for name, stake in spot.wager.side_bets.items()]
        for spot in self.spots.values():
            self._funds[spot.wager.owner] -= spot.wager.total
            self._deal_to(spot, 0)
        self._deal_to_dealer()
        for spot in self.spots.values():
            self._deal_to(spot, 0)
            spot.first_two = spot.hands[0].cards
        if self.rules.peeks:
            self._hole = self._draw()
            self.events.append(events.HoleDealt())
            self._show_cut_card()

    def _peek_finds_blackjack(self) -> bool:
        if self._hole is None or self.dealer.cards[0].value not in (ACE, TEN):
            return False
        blackjack = self.dealer.with_card(self._hole).natural
        self.events.append(events.Peeked(blackjack))
        if not blackjack:
            self._settle_insurance()
            self._settle_side_bets(False)
        return blackjack

    def _play_spot(self, spot: Spot) -> Steps:
        index = 0
        while index < len(spot.hands):
            if len(spot.hands[index].cards) == 1:
                self._deal_to(spot, index)
            action = yield from self._ask(spot, index, Question.PLAY)
            may_rescue = action is Action.DOUBLE and self.rules.variant.rescue
            if action not in (Action.HIT, Action.SPLIT) and not may_rescue:
                index += 1

    def _ask(self, spot: Spot, index: int, question: Question) -> Generator[Decision, Move, Action | None]:
        seat, owner = spot.wager.seat, spot.wager.owner
        turn = Turn(question, spot.hands[index], self.dealer.cards[0], len(spot.hands), self._funds[owner])
        legal = self._judge.legal_actions(turn)
        if not legal:
            return None
        self.events.append(events.Asked(seat, index, question))
        action, staked = yield Decision(seat, index, turn, legal)
        self._act(spot, index, action, staked)
        return action

    def _act(self, spot: Spot, index: int, action: Action, staked: int) -> None:
        hand = spot.hands[index]
        acted = events.Acted(spot.wager.seat, index, action, staked, hand.wagered * self.rules.is_free(action, hand))
        spot.hands[index : index + 1] = acted.applied_to(hand)
        if action is Action.INSURE:
            spot.insurance = staked
        self._funds[spot.wager.owner] -= staked
        self.actions.append(action)
        spot.actions.append(action)
        self.events.append(acted)
        if action in (Action.HIT, Action.DOUBLE):
            self._deal_to(spot, index)

    def _play_dealer(self) -> None:
        if self._hole is None:
            self._deal_to_dealer()
        else:
            self.dealer = self.dealer.with_card(self._hole)
            self.events.append(events.HoleShown(self._hole))
        self._settle_side_bets(self.dealer.natural)
        awaited = any(self.rules.awaits_dealer(hand) for spot in self.spots.values() for hand in spot.hands)
        if awaited or any(len(spot.side_nets) < len(spot.wager.side_bets) for spot in self.spots.values()):
            while self.rules.dealer_hits(self.dealer):
                self._deal_to_dealer()
        if awaited and self.rules.dealer_pushes(self.dealer):
            self.events.append(events.DealerPushed(self.dealer.total))
        self._settle_side_bets(self.dealer.natural, dealer_done=True)

    def _settle(self) -> None:
        if self.dealer.natural or not self.rules.peeks:
            self._settle_insurance()
        for seat, spot in self.spots.items():
            for index, hand in enumerate(spot.hands):
                net = self._judge.payoff(hand, self.dealer)
                spot.net += net
                self.events.append(events.HandSettled(seat, index, self._outcome(hand, net), net))
        self.events.append(events.RoundEnded())

    def _outcome(self, hand: Hand, net: int) -> Outcome:
        """A house rule may pay a hand that would have lost, or the other way round."""
        if self.rules.house_name:
            usual = self.rules.standard.payoff(hand, self.dealer)
            if (net > 0, net < 0) != (usual > 0, usual < 0):
                return Outcome.WIN if net > 0 else Outcome.LOSS if net else Outcome.PUSH
        return self.rules.outcome(hand, self.dealer)

    def _settle_insurance(self) -> None:
        for seat, spot in self.spots.items():
            if spot.insurance:
                net = spot.insurance * (INSURANCE_PAYS if self.dealer.natural else -1)
                spot.net += net
                self.events.append(events.InsuranceSettled(seat, net))

    def _settle_side_bets(self, dealer_natural: bool | None, *, dealer_done: bool = False) -> None:
        """Those that what is on show decides. `dealer_natural` is None until that is known."""
        for bet in self.rules.side_bets:
            if bet.decided_by is DecidedBy.DEALER and not dealer_done:
                continue
            for seat, spot in self.spots.items():
                if bet.name not in spot.wager.side_bets or bet.name in spot.side_nets:
                    continue
                cards = bet.cards_of(spot.first_two, self.dealer)
                line = bet.line_for(cards, dealer_natural=dealer_natural is not False)
                if line and line.dealer_natural and dealer_natural is None:
                    continue
                stake = spot.wager.side_bets[bet.name]
                net = spot.side_nets[bet.name] = stake * line.pays if line else -stake
                spot.net += net
                self._funds[spot.wager.owner] += stake + net
                self.events.append(events.SideBetSettled(seat, bet.name, line.name if line else "", net))

    def _deal_to(self, spot: Spot, index: int) -> None:
        card = self._draw()
        spot.hands[index] = spot.hands[index].with_card(card)
        self.events.append(events.CardDealt(spot.wager.seat, index, card))
        if bonus := self.rules.bonus(spot.hands[index]):
            self.events.append(events.BonusEarned(spot.wager.seat, index, bonus.name, bonus.pays))
        self._show_cut_card()

    def _deal_to_dealer(self) -> None:
        card = self._draw()
        self.dealer = self.dealer.with_card(card)
        self.events.append(events.CardDealt(DEALER, 0, card))
        self._show_cut_card()

    def _draw(self) -> Card:
        if not self._shoe.left:
            spare_deck = self._shoe.refill()
            self.events.append(events.ShoeRefilled(self._shoe.left, spare_deck))
        self.drawn.append(self._shoe.draw())
        return self.drawn[-1]

    def _show_cut_card(self) -> None:
        if self._shoe.past_cut and not self._cut_card_shown:
            self._cut_card_shown = True
            self.events.append(events.CutCardShown())
