"""A last hand that is set out by hand, for `bjdesk last-hand` and the drill."""

from dataclasses import dataclass, field, replace

from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.cards import Card
from bjdesk.engine.errors import InputError
from bjdesk.engine.hand import Hand
from bjdesk.engine.money import format_money
from bjdesk.engine.rules import Rules
from bjdesk.engine.shoe import Shoe
from bjdesk.strategy.seen_cards import SeenCards
from bjdesk.strategy.situation import Contender, Situation, Standings
from bjdesk.tournament.chance import Chance
from bjdesk.tournament.formats import check_table


@dataclass(frozen=True)
class LastHand:
    """Seats in order of play, with their chips before the bets. One bet may be None, to be found.

    The cards are in dealing order: one each, the upcard, and another each. Any more are the hole card, where there
    is one, and then the first seat's hits.
    """

    rules: Rules
    chips: tuple[int, ...]
    bets: tuple[int | None, ...]
    places: int = 1
    cards: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        seats = len(self.chips)
        if len(self.bets) != seats:
            raise InputError(f"give a bet for each seat: the chips are for {seats} and the bets for {len(self.bets)}")
        check_table(self.rules, seats, self.places)
        if self.bets.count(None) > 1:
            raise InputError("only one bet may be ?: give the others in dollars")
        for seat, (chips, bet) in enumerate(zip(self.chips, self.bets, strict=True), 1):
            if bet is not None and (refusal := self.rules.bet_refusal(bet)):
                raise InputError(f"seat {seat} cannot bet {format_money(bet)}. {refusal}")
            if (least := bet or self.rules.min_bet) > chips:
                raise InputError(
                    f"seat {seat} cannot bet {format_money(least)} with {format_money(chips)}: "
                    "give the chips as they were before the bets"
                )
        if self.cards:
            self._check_cards()

    @property
    def upcard(self) -> Card:
        return self.cards[len(self.chips)]

    @property
    def hits(self) -> tuple[Card, ...]:
        return self.cards[2 * len(self.chips) + 1 + self.rules.peeks :]

    def situation(self, question: Question = Question.PLAY) -> Situation:
        """The first seat's, once the cards and all bets are given. `legal` is empty if it is not asked that."""
        seats, bets = len(self.chips), [bet or 0 for bet in self.bets]
        held = [(self.cards[seat], self.cards[seats + 1 + seat], *(() if seat else self.hits)) for seat in range(seats)]
        contenders = tuple(
            Contender(f"Seat {seat + 1}", self.chips[seat], bet, hands=(Hand(held[seat], bet, bet),))
            for seat, bet in enumerate(bets)
        )
        turn = Turn(question, contenders[0].hands[0], self.upcard, 1, self.chips[0] - bets[0])
        offered = not self.hits and (question is Question.INSURANCE or self.rules.asks_early_surrender(self.upcard))
        legal = self.rules.legal_actions(turn) if question is Question.PLAY or offered else ()
        view = SeenCards(self.rules.decks, (*self.cards[: 2 * seats + 1], *self.hits)).view
        return Situation(self.rules, turn, legal, view, Standings(contenders, 0, places=self.places))

    def _check_cards(self) -> None:
        seats = len(self.chips)
        if len(self.cards) <= 2 * seats:
            raise InputError(
                f"{seats} seats need {2 * seats + 1} cards, not {len(self.cards)}: "
                "give one for each seat, the dealer's upcard, and another for each seat"
            )
        Shoe(self.rules.decks, 0, forced=self.cards)  # refuses cards that the shoe lacks
        hand = Hand((self.cards[0], self.cards[seats + 1]))
        for card in self.hits:
            if not self.rules.legal_actions(Turn(Question.PLAY, hand, self.upcard, 1, 0)):
                raise InputError(f"the first seat's hand is over before the {card}: leave out the cards from there on")
            hand = hand.with_card(card)


@dataclass(frozen=True)
class LastHandOdds:
    chances: tuple[Chance, ...]  # by seat; with cards, at the first seat's first decision
    bets: tuple[int, ...]  # with the best in place of the open one
    offer: dict[Action, Chance] = field(default_factory=dict)  # the answers to early surrender, or else insurance
    plays: dict[Action, Chance] = field(default_factory=dict)  # once offers are declined and any peek finds nothing


def solve(hand: LastHand) -> LastHandOdds:
    """Solved where two seats contend for one place, and otherwise sampled. Slow."""
    from bjdesk.tournament.odds import whole_table

    bets = whole_table.with_best_bet(hand.rules, hand.chips, hand.bets, hand.places)
    if not hand.cards:
        return LastHandOdds(tuple(whole_table.before_cards(hand.rules, hand.chips, bets, hand.places)), bets)
    dealt = replace(hand, bets=bets)
    offers = (dealt.situation(question) for question in (Question.EARLY_SURRENDER, Question.INSURANCE))
    offered, in_play = next((offer for offer in offers if offer.legal), None), dealt.situation()
    in_play = replace(in_play, legal=in_play.legal or (Action.STAY,))
    plays = whole_table.first_actions(in_play)
    offer = whole_table.first_actions(offered) if offered else {}
    return LastHandOdds(tuple(whole_table.after_cards(offered or in_play, offer or plays)), bets, offer, plays)
