"""The rules of a table, as one frozen value."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Self, TypeVar

from bjdesk.engine import plugins
from bjdesk.engine.actions import PLAYS, Action, Outcome, Question, Turn
from bjdesk.engine.arguments import checked_text, checks_call
from bjdesk.engine.cards import ACE, TEN, Card
from bjdesk.engine.description import sentences
from bjdesk.engine.hand import BEST_TOTAL, Hand
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS, format_money, whole_dollars
from bjdesk.engine.options import DOUBLING_TOTALS, Doubling, HoleCard, Payout, RuleOptions, Surrender
from bjdesk.engine.shoe import Shoe
from bjdesk.engine.variants import Bonus
from bjdesk.engine.words import parse_options

MAX_SEATS = 7
DEALER_STANDS = 17


Answer = TypeVar("Answer")
ANSWERS = {
    Question.EARLY_SURRENDER: (Action.SURRENDER, Action.DECLINE),
    Question.INSURANCE: (Action.INSURE, Action.DECLINE),
    Question.PLAY: PLAYS,
}


@dataclass(frozen=True, kw_only=True)
class Rules(RuleOptions):
    """The rules of a table.

    A house rule is a subclass that overrides `legal_actions`, `payoff` or `describe`. Money is in cents.
    """

    @classmethod
    @checks_call
    def parse(cls, text: str) -> Self:
        """From a preset's name, or words such as "6D H17 LS"."""
        return cls(**vars(parse_options(checked_text(text, "the rules", "6D H17 LS"))))

    @property
    def house_name(self) -> str:
        """Empty for the rules that the analyzer and the simulator's kernel know."""
        return self.house_rule or ("" if type(self) is Rules else type(self).__name__)

    @property
    def standard(self) -> "Rules":
        """The same settings, without any house rule."""
        return Rules(**{field.name: getattr(self, field.name) for field in fields(Rules) if field.name != "house_rule"})

    @property
    def peeks(self) -> bool:
        return self.hole_card is HoleCard.PEEK

    @property
    def surrenders_early(self) -> bool:
        return self.surrender in (Surrender.EARLY, Surrender.EARLY_NOT_ACE)

    @property
    def bet_ceiling(self) -> int:
        return self.max_bet or MAX_DOLLARS * DOLLAR

    @property
    def cut(self) -> int | None:
        """How many cards leave the shoe before the cut card shows."""
        return None if self.penetration is None else -(-self.shoe_size * self.penetration // 100)

    @property
    def longest_hand(self) -> int:
        """No rule tells hands of this many cards from longer ones, except by a bonus's named values."""
        return max(3, self.charlie or 0, *(bonus.cards for bonus in self.variant.bonuses))

    @property
    def fewest_cards_rewarded(self) -> int | None:
        """The fewest cards for whose number a hand is paid, by a Charlie or a bonus."""
        by_number = [bonus.cards for bonus in self.variant.bonuses if not bonus.values]
        return min(by_number, default=self.charlie)

    def new_shoe(self, seed: int, forced: Sequence[Card] = ()) -> Shoe:
        return Shoe(self.decks, seed, burn=self.burn, cut=self.cut, forced=forced, deck=self.deck)

    def surrender_offered(self, upcard: Card) -> bool:
        barred = self.surrender is Surrender.EARLY_NOT_ACE and upcard.value == ACE
        return self.surrender is not Surrender.NONE and not barred

    def asks_early_surrender(self, upcard: Card) -> bool:
        """Only a peek can end the round before a hand's turn, so only then is there a separate question."""
        may_be_blackjack = upcard.value in (ACE, TEN)
        return self.peeks and self.surrenders_early and may_be_blackjack and self.surrender_offered(upcard)

    def is_even_money(self, hand: Hand) -> bool:
        """Whether insuring this hand makes a win of exactly one bet certain."""
        return hand.natural and self.payout is Payout.THREE_TO_TWO and not self.variant.twenty_one_wins

    def is_charlie(self, hand: Hand) -> bool:
        return self.charlie is not None and len(hand.cards) >= self.charlie and not hand.bust

    def bonus(self, hand: Hand) -> Bonus | None:
        """The best that the hand has earned. A doubled hand earns none."""
        if hand.total != BEST_TOTAL or hand.doubled:
            return None
        earned = (bonus for bonus in self.variant.bonuses if bonus.matches(hand))
        return max(earned, key=lambda bonus: bonus.pays, default=None)

    def is_free(self, action: Action, hand: Hand) -> bool:
        """Whether the house puts up a token for this action."""
        if action is Action.DOUBLE:
            return hand.total in self.variant.free_doubles and len(hand.cards) == 2 and not hand.soft
        return action is Action.SPLIT and bool(hand.cards) and hand.cards[0].value in self.variant.free_splits

    def cost(self, action: Action, turn: Turn) -> int:
        """The money that the action puts on the table."""
        hand = turn.hand
        if action is Action.INSURE:
            return hand.stake // 2
        if action not in (Action.DOUBLE, Action.SPLIT) or self.is_free(action, hand):
            return 0
        return self.double_stake(turn) if action is Action.DOUBLE else hand.wagered

    def double_stake(self, turn: Turn) -> int:
        """Of a double that is not free: a whole bet or, where the rules allow less, as much of one as is left."""
        full = turn.hand.wagered
        return min(full, max(whole_dollars(turn.funds), DOLLAR)) if self.double_for_less else full

    def doubled(self, hand: Hand) -> Hand:
        """In full, and before its card comes."""
        return hand.double(0, hand.wagered) if self.is_free(Action.DOUBLE, hand) else hand.double()

    def halves(self, hand: Hand) -> tuple[Hand, Hand]:
        return hand.split(hand.wagered * self.is_free(Action.SPLIT, hand))

    def dealer_pushes(self, dealer: Hand) -> bool:
        return dealer.total in self.variant.pushing_totals

    def awaits_dealer(self, hand: Hand) -> bool:
        """Whether the dealer must draw to settle this finished hand."""
        return not (hand.bust or hand.surrendered or hand.natural or self._outright_win(hand))

    def dealer_hits(self, hand: Hand) -> bool:
        return hand.total < DEALER_STANDS or (hand.total == DEALER_STANDS and hand.soft and self.hit_soft_17)

    def legal_actions(self, turn: Turn) -> tuple[Action, ...]:
        """Empty where there is no choice to make, and the hand goes on or ends by itself."""
        if turn.question is Question.PLAY and self._finished(turn.hand):
            return ()
        legal = tuple(action for action in ANSWERS[turn.question] if not self.refusal(action, turn))
        return legal if len(legal) > 1 else ()

    def refusal(self, action: Action, turn: Turn) -> str:
        """Why `action` is not allowed, in a sentence; empty if it is."""
        if action not in ANSWERS[turn.question]:
            if turn.question is Question.PLAY:
                return "Nothing is on offer to take or decline."
            return f"Answer the offer of {turn.question} first."
        if turn.hand.doubled and action is not Action.STAY and self._may_rescue(turn.hand):
            return "" if action is Action.SURRENDER else "A doubled hand may only stay or be rescued."
        match action:
            case Action.HIT if self._one_card_only(turn.hand):
                return "A split ace takes one card only."
            case Action.DOUBLE:
                return self._double_refusal(turn)
            case Action.SPLIT:
                return self._split_refusal(turn)
            case Action.SURRENDER:
                return self._surrender_refusal(turn)
            case Action.INSURE:
                return self._insurance_refusal(turn)
        return ""

    def outcome(self, hand: Hand, dealer: Hand) -> Outcome:
        if hand.surrendered and (self.surrenders_early or not dealer.natural):
            return Outcome.RESCUE if hand.doubled else Outcome.SURRENDER
        if dealer.natural and self.hole_card is HoleCard.ORIGINAL_BETS_ONLY and not hand.initial_bet:
            return Outcome.RETURNED
        if hand.bust:
            return Outcome.BUST
        if dealer.natural and not (hand.natural and self.variant.twenty_one_wins):
            return Outcome.PUSH if hand.natural else Outcome.LOSS
        if hand.natural:
            return Outcome.BLACKJACK
        if outright := self._outright_win(hand):
            return outright
        if self.dealer_pushes(dealer):
            return Outcome.DEALER_PUSH
        if dealer.bust or hand.total > dealer.total:
            return Outcome.WIN
        return Outcome.PUSH if hand.total == dealer.total else Outcome.LOSS

    def payoff(self, hand: Hand, dealer: Hand) -> int:
        """The hand's net result in cents."""
        match self.outcome(hand, dealer):
            case Outcome.BLACKJACK:
                return int(hand.stake * self.payout.ratio)
            case Outcome.BONUS if bonus := self.bonus(hand):
                return int(hand.wagered * bonus.pays)
            case Outcome.WIN | Outcome.CHARLIE | Outcome.TWENTY_ONE:
                return hand.wagered
            case Outcome.PUSH | Outcome.RETURNED | Outcome.DEALER_PUSH:
                return 0
            case Outcome.SURRENDER | Outcome.RESCUE:
                return -hand.stake // 2
        spared = dealer.natural and self.hole_card is HoleCard.ORIGINAL_BETS_ONLY
        return -hand.initial_bet if spared else -hand.stake

    def describe(self) -> list[str]:
        """A sentence for each rule."""
        if not self.house_rule:
            return sentences(self)
        try:
            return self.ask_house("describe itself", lambda house: _as_sentences(house.describe()))
        except plugins.PluginError as fault:
            return [*sentences(self), str(fault)]

    def ask_house(self, task: str, question: Callable[["Rules"], Answer]) -> Answer:
        """The house rule's answer. Whatever goes wrong in its code is raised as PluginError."""
        return plugins.guarded(self.house_name, task, lambda: question(_house(self) if self.house_rule else self))

    def bet_refusal(self, bet: int) -> str:
        if bet % DOLLAR:
            return "Bets are whole dollars."
        if bet < self.min_bet:
            return f"The minimum bet is {format_money(self.min_bet)}."
        if bet > self.bet_ceiling:
            return f"The maximum bet is {format_money(self.bet_ceiling)}."
        return ""

    def side_bet_refusal(self, name: str, stake: int, main_bet: int) -> str:
        if self.side_bet(name) is None:
            if not self.side_bets:
                return "This table offers no side bets."
            return f"This table has no side bet {name!r}. It offers: {', '.join(bet.name for bet in self.side_bets)}."
        if not main_bet:
            return "A side bet needs a main bet on the same spot."
        if stake % DOLLAR or stake < DOLLAR:
            return "Side bets are whole dollars, from $1."
        return f"The maximum bet is {format_money(self.bet_ceiling)}." if stake > self.bet_ceiling else ""

    def double_for_less_refusal(self, amount: int, turn: Turn) -> str:
        """Why a double that is allowed cannot be for `amount`; empty if it can."""
        most = self.cost(Action.DOUBLE, turn)
        if amount == most:
            return ""
        if not most:
            return "This double is free."
        if not self.double_for_less:
            return "This table does not allow doubling for less."
        if amount % DOLLAR or not DOLLAR <= amount <= most:
            return f"You can double for whole dollars, from $1 to {format_money(most)}."
        return ""

    def _outright_win(self, hand: Hand) -> Outcome | None:
        """How a hand that is no natural wins with no showdown, if it does."""
        if self.is_charlie(hand):
            return Outcome.CHARLIE
        if hand.total != BEST_TOTAL:
            return None
        return Outcome.BONUS if self.bonus(hand) else Outcome.TWENTY_ONE if self.variant.twenty_one_wins else None

    def _may_rescue(self, hand: Hand) -> bool:
        return self.variant.rescue and hand.total < BEST_TOTAL and not (hand.surrendered or hand.tokens)

    def _finished(self, hand: Hand) -> bool:
        if hand.doubled:
            return not self._may_rescue(hand)
        if hand.bust or hand.surrendered or self.is_charlie(hand):
            return True
        free_hit = hand.soft and len(hand.cards) + 1 == self.charlie
        return hand.total == BEST_TOTAL and not free_hit

    def _one_card_only(self, hand: Hand) -> bool:
        return hand.split_ace and not self.hit_split_aces

    def _double_refusal(self, turn: Turn) -> str:
        hand, totals = turn.hand, DOUBLING_TOTALS.get(self.doubling)
        if self.doubling is Doubling.NEVER:
            return "This table does not allow doubling."
        if len(hand.cards) > 2 and not self.variant.late_doubles:
            return "You can double only on your first two cards."
        if self._one_card_only(hand):
            return "A split ace takes one card only."
        if hand.from_split and not self.double_after_split:
            return "This table does not allow doubling after a split."
        if totals and (hand.soft or hand.total not in totals):
            return f"This table allows doubling only on hard {totals[0]} to {totals[-1]}."
        return _unaffordable("Doubling", self.cost(Action.DOUBLE, turn), turn.funds)

    def _split_refusal(self, turn: Turn) -> str:
        if self.max_hands == 1:
            return "This table does not allow splitting."
        if not turn.hand.pair:
            return "You can split only two cards of equal value."
        if turn.hands >= self.max_hands:
            return f"A spot may hold at most {self.max_hands} hands."
        if turn.hand.split_ace and not self.resplit_aces:
            return "This table does not allow splitting aces again."
        return _unaffordable("Splitting", self.cost(Action.SPLIT, turn), turn.funds)

    def _surrender_refusal(self, turn: Turn) -> str:
        if self.surrender is Surrender.NONE:
            return "This table does not offer surrender."
        if not self.surrender_offered(turn.upcard):
            return "This table does not offer surrender against an ace."
        if turn.hand.from_split:
            return "You cannot surrender after a split."
        if len(turn.hand.cards) > 2:
            return "You can surrender only on your first two cards."
        if turn.hand.natural:
            return "A blackjack cannot lose."
        if turn.question is Question.PLAY and self.asks_early_surrender(turn.upcard):
            return "Surrender was offered before the dealer checked for blackjack."
        return ""

    def _insurance_refusal(self, turn: Turn) -> str:
        if not self.insurance or turn.upcard.value != ACE or turn.hand.surrendered:
            return "Insurance is not on offer."
        return _unaffordable("Insurance", self.cost(Action.INSURE, turn), turn.funds)


def _unaffordable(what: str, cost: int, funds: int) -> str:
    return f"{what} costs {format_money(cost)} and you have {format_money(funds)}." if cost > funds else ""


@functools.lru_cache(maxsize=8)
def _house(rules: Rules) -> Rules:
    """The registered class, with this table's settings."""
    return plugins.load(plugins.RULE_SETS, rules.house_rule, Rules)(**vars(rules.standard))


def _as_sentences(description: str | list[str]) -> list[str]:
    return [description] if isinstance(description, str) else list(map(str, description))
