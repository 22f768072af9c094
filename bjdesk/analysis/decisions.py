"""The values of one hand's actions."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from bjdesk.analysis.dealer import dealer_odds
from bjdesk.analysis.hands import (
    BET,
    BUST,
    COUNTS,
    DOUBLES_FREE,
    MAY_DOUBLE,
    MOVE_FLAGS,
    NEXT,
    SIZES,
    Moves,
    card_of,
    flags_of,
    hand_of,
    number_of,
    resplits_allowed,
)
from bjdesk.analysis.matchup import Matchup, insurance_value
from bjdesk.analysis.payoffs import Payoffs, payoffs, with_suits
from bjdesk.analysis.results import Assessment, DealerOdds, HandValues, ThinShoeError, first_best
from bjdesk.analysis.sweep import DOUBLE, HIT, STAY
from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.cards import Card
from bjdesk.engine.errors import InputError
from bjdesk.engine.hand import BEST_TOTAL
from bjdesk.engine.rules import Rules
from bjdesk.strategy.situation import Situation

_COLUMNS = {Action.STAY: ("stand", STAY), Action.HIT: ("hit", HIT), Action.DOUBLE: ("double", DOUBLE)}
_NAMES = {action: name for action, (name, _) in _COLUMNS.items()} | {Action.SURRENDER: "surrender"}


def assess(situation: Situation) -> Assessment:
    rules, turn = situation.rules, situation.turn
    seen = situation.shoe.cards or (*turn.hand.cards, turn.upcard)
    position = _Position(
        rules, turn, situation.shoe.unseen, seen, peeked=rules.peeks and turn.question is Question.PLAY
    )
    if turn.question is Question.INSURANCE:
        values = {Action.INSURE: insurance_value(position.blackjack), Action.DECLINE: 0.0}
    elif turn.question is Question.EARLY_SURRENDER:
        plays = position.plays(rules.legal_actions(replace(turn, question=Question.PLAY)))
        values = {Action.SURRENDER: position.matchup.surrender(position.blackjack), Action.DECLINE: max(plays.values())}
    else:
        plays = position.plays(situation.legal)
        values = {action: plays[name] for action, name in _NAMES.items() if name in plays}
        if "split" in plays:
            values[Action.SPLIT] = max(plays["split"], plays["split_once"])  # nobody is made to resplit
    dealer = position.dealer()
    legal = {action: values[action] for action in situation.legal}
    pushes = sum(chance for total, chance in dealer.totals.items() if total > BEST_TOTAL)
    return Assessment(legal, dealer.bust, position.hit_bust(), dealer.blackjack, pushes)


def hand_values(
    rules: Rules, hand: Sequence[int], upcard: int, unseen: Sequence[int], cards: Sequence[Card]
) -> HandValues:
    held = replace(hand_of(hand), cards=tuple(cards[:-1])) if cards else hand_of(hand)
    turn = Turn(Question.PLAY, held, card_of(upcard), hands=1, funds=BET)
    position = _Position(rules, turn, unseen, cards, peeked=rules.peeks)
    blackjack = position.blackjack
    plays = position.plays(rules.legal_actions(turn))
    if not rules.classic and "split" in plays:  # blackjack's figure resplits even tens, as its published tables do
        plays["split"] = max(plays["split"], plays["split_once"])
    best = first_best(plays)
    if rules.asks_early_surrender(turn.upcard) and rules.legal_actions(
        replace(turn, question=Question.EARLY_SURRENDER)
    ):
        plays["surrender"] = position.matchup.surrender(blackjack)
        best = first_best({best: (1 - blackjack) * plays[best] - blackjack, "surrender": plays["surrender"]})
    insurable = len(hand) == 2 and rules.legal_actions(replace(turn, question=Question.INSURANCE))
    return HandValues(
        stand=plays["stand"],
        hit=plays.get("hit"),
        double=plays.get("double"),
        split=plays.get("split"),
        split_once=plays.get("split_once"),
        surrender=plays.get("surrender"),
        best=best,
        insurance=insurance_value(blackjack) if insurable else None,
        dealer=position.dealer(),
    )


class _Position:
    """A hand, an upcard and the unseen cards. Once `peeked`, every figure is given that there is no blackjack."""

    def __init__(self, rules: Rules, turn: Turn, unseen: Sequence[int], seen: Sequence[Card], *, peeked: bool) -> None:
        if not any(unseen):
            raise ThinShoeError
        self._turn, self._seen, self._peeked = turn, seen, peeked
        self._number = number_of(card.value for card in turn.hand.cards)
        self._unseen = np.array(unseen, np.int64)
        self.matchup = Matchup(
            rules, turn.upcard.value, self._unseen + COUNTS[self._number], on_token=turn.hand.on_token
        )
        self.blackjack = float(self.matchup.blackjack_chances(np.array([self._number]))[0])
        if peeked and self.blackjack == 1:
            raise InputError("every unseen card gives the dealer a blackjack, so no hand is played: add another card")
        self._given = 1 - self.blackjack if peeked else 1.0

    def plays(self, legal: Collection[Action]) -> dict[str, float]:
        """By the names of `HandValues`. Staying is always among them."""
        matchup, hand = self.matchup, self._turn.hand
        if hand.natural:
            return {"stand": matchup.natural(0.0 if self._peeked else self.blackjack)}
        swept = matchup.values(self._number, self._moves(legal), self._payoffs())[self._number].tolist()
        if hand.doubled:
            stakes = hand.wagered / hand.bet
            return {"stand": stakes * self._converted(swept[STAY]), "surrender": stakes * matchup.surrender(0.0)}
        values = {name: swept[column] for action, (name, column) in _COLUMNS.items() if action in {Action.STAY, *legal}}
        if Action.SPLIT in legal:
            pair = hand.cards[0].value
            guide = matchup.guide_from(number_of((pair,)))
            resplits = resplits_allowed(matchup.rules, pair, hands=self._turn.hands + 1)
            values["split"] = matchup.split(pair, resplits, guide)
            values["split_once"] = matchup.split(pair, 0, guide) if resplits else values["split"]
        values = {name: self._converted(value) for name, value in values.items()}
        if Action.SURRENDER in legal:
            values["surrender"] = matchup.surrender(0.0 if self._peeked else self.blackjack)
        return values

    def dealer(self) -> DealerOdds:
        totals, shoes = self.matchup.dealer.totals, self._unseen[np.newaxis].astype(np.float64)
        *odds, bust = (dealer_odds(self.matchup.tree, len(totals) + 1, shoes)[0] / self._given).tolist()
        return DealerOdds(dict(zip(totals, odds, strict=True)), bust, 0.0 if self._peeked else self.blackjack)

    def hit_bust(self) -> float:
        weights = self._unseen.astype(np.float64)
        if self._peeked and self.blackjack:
            # The hole card is one of the other cards, so each of those is less likely to be drawn.
            others = np.arange(len(weights)) != self.matchup.hole
            weights[others] *= 1 - 1 / weights[others].sum()
        return float(weights[NEXT[self._number] == BUST].sum() / weights.sum()) if weights.any() else 0.0

    def _moves(self, legal: Collection[Action]) -> Moves:
        """A later double that the bankroll cannot pay is left out."""
        turn, allowed = self._turn, self.matchup.permissions
        moves = (allowed.split_guide if turn.hand.from_split else allowed.unsplit).copy()
        if self._paid_double() > turn.funds:
            moves[(SIZES > 2) & (moves & DOUBLES_FREE == 0)] &= ~np.uint8(MAY_DOUBLE)
        moves[self._number] = flags_of(legal) | int(moves[self._number]) & ~MOVE_FLAGS
        return moves

    def _payoffs(self) -> Payoffs:
        rules, hand, usual = self.matchup.rules, self._turn.hand, self.matchup.payoffs
        if not hand.doubled and self._paid_double() < hand.bet:
            usual = payoffs(rules, on_token=hand.on_token, doubled_for=BET * self._paid_double() // hand.bet)
        return with_suits(usual, rules, hand, self._seen)

    def _paid_double(self) -> int:
        """What a double that is not free would stake."""
        return self.matchup.rules.double_stake(self._turn)

    def _converted(self, value: float) -> float:
        hand = self._turn.hand
        if self._peeked:
            return value / self._given
        split_off = hand.from_split and not hand.initial_bet
        return value if split_off else self.matchup.before_peek(value, self.blackjack)
