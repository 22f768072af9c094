"""The values of one hand's actions."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from bjdesk.analysis.dealer import BUSTED, dealer_odds
from bjdesk.analysis.hands import (
    BUST,
    COUNTS,
    IS_CHARLIE,
    NEXT,
    card_of,
    flags_of,
    hand_of,
    number_of,
    resplits_allowed,
)
from bjdesk.analysis.matchup import Matchup, insurance_value
from bjdesk.analysis.results import Assessment, DealerOdds, HandValues, ThinShoeError, first_best
from bjdesk.analysis.sweep import DOUBLE, HIT, STAY
from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import DEALER_STANDS, Rules
from bjdesk.strategy.situation import Situation

_COLUMNS = {Action.STAY: ("stand", STAY), Action.HIT: ("hit", HIT), Action.DOUBLE: ("double", DOUBLE)}
_NAMES = {action: name for action, (name, _) in _COLUMNS.items()} | {Action.SURRENDER: "surrender"}


def assess(situation: Situation) -> Assessment:
    rules, turn = situation.rules, situation.turn
    position = _Position(rules, turn, situation.shoe.unseen, peeked=rules.peeks and turn.question is Question.PLAY)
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
    return Assessment(legal, dealer.bust, position.hit_bust(), dealer.blackjack)


def hand_values(rules: Rules, hand: Sequence[int], upcard: int, unseen: Sequence[int]) -> HandValues:
    turn = Turn(Question.PLAY, hand_of(hand), card_of(upcard), hands=1, funds=0)
    position = _Position(rules, turn, unseen, peeked=rules.peeks)
    blackjack = position.blackjack
    plays = position.plays(rules.legal_actions(turn))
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

    def __init__(self, rules: Rules, turn: Turn, unseen: Sequence[int], *, peeked: bool) -> None:
        if not any(unseen):
            raise ThinShoeError
        self._turn, self._peeked = turn, peeked
        self._number = number_of(card.value for card in turn.hand.cards)
        self._unseen = np.array(unseen, np.int64)
        self.matchup = Matchup(rules, turn.upcard.value, self._unseen + COUNTS[self._number])
        self.blackjack = float(self.matchup.blackjack_chances(np.array([self._number]))[0])
        if peeked and self.blackjack == 1:
            raise InputError("every unseen card gives the dealer a blackjack, so no hand is played: add another card")
        self._given = 1 - self.blackjack if peeked else 1.0

    def plays(self, legal: Collection[Action]) -> dict[str, float]:
        """By the names of `HandValues`. Staying is always among them."""
        matchup, hand = self.matchup, self._turn.hand
        if hand.natural:
            return {"stand": matchup.natural(0.0 if self._peeked else self.blackjack)}
        moves = matchup.permissions.unsplit.copy()
        moves[self._number] = flags_of(legal) | moves[self._number] & IS_CHARLIE
        swept = matchup.values(self._number, moves)[self._number].tolist()
        values = {name: swept[column] for action, (name, column) in _COLUMNS.items() if action in {Action.STAY, *legal}}
        if Action.SPLIT in legal:
            pair = hand.cards[0].value
            unsplit = matchup.unsplit_values(pair)
            resplits = resplits_allowed(matchup.rules, pair, hands=self._turn.hands + 1)
            values["split"] = matchup.split(pair, resplits, unsplit)
            values["split_once"] = matchup.split(pair, 0, unsplit) if resplits else values["split"]
        values = {name: self._converted(value) for name, value in values.items()}
        if Action.SURRENDER in legal:
            values["surrender"] = matchup.surrender(0.0 if self._peeked else self.blackjack)
        return values

    def dealer(self) -> DealerOdds:
        odds = (dealer_odds(self.matchup.tree, self._unseen[np.newaxis].astype(np.float64))[0] / self._given).tolist()
        totals = dict(enumerate(odds[:BUSTED], DEALER_STANDS))
        return DealerOdds(totals, odds[BUSTED], 0.0 if self._peeked else self.blackjack)

    def hit_bust(self) -> float:
        weights = self._unseen.astype(np.float64)
        if self._peeked and self.blackjack:
            # The hole card is one of the other cards, so each of those is less likely to be drawn.
            others = np.arange(len(weights)) != self.matchup.hole
            weights[others] *= 1 - 1 / weights[others].sum()
        return float(weights[NEXT[self._number] == BUST].sum() / weights.sum()) if weights.any() else 0.0

    def _converted(self, value: float) -> float:
        hand = self._turn.hand
        if self._peeked:
            return value / self._given
        split_off = hand.from_split and not hand.initial_bet
        return value if split_off else self.matchup.before_peek(value, self.blackjack)
