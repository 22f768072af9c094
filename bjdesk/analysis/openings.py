"""Every first decision of a round: the 55 two-card hands against each upcard, and the value of the round."""

from collections.abc import Sequence

import numpy as np

from bjdesk.analysis.hands import (
    CARDS,
    COUNTS,
    MAY_DOUBLE,
    MAY_HIT,
    NATURAL,
    NEXT,
    NO_CARDS,
    STARTS,
    VALUES,
    Floats,
    card_of,
    number_of,
)
from bjdesk.analysis.matchup import Matchup, insurance_value
from bjdesk.analysis.payoffs import suited_openings
from bjdesk.analysis.results import ThinShoeError
from bjdesk.analysis.sweep import DOUBLE, HIT, STAY
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import ACE
from bjdesk.engine.rules import Rules

ILLEGAL = -np.inf

_LOW, _HIGH = (np.array([CARDS[hand][position] - 1 for hand in STARTS]) for position in range(2))
_NATURALS = STARTS == NATURAL
_FEWEST_CARDS = 4  # two each


class Openings:
    """The values of every two-card hand against one upcard.

    Each array follows `STARTS`. `plays` are from before any peek.
    """

    def __init__(self, rules: Rules, upcard: int, shoe: Sequence[float], *, on_token: bool = False) -> None:
        """`shoe` still holds the upcard. A hand on a token has been split off, and plays as such."""
        left = np.array(shoe)
        left[upcard - 1] -= 1
        self.matchup = matchup = Matchup(rules, upcard, left, on_token=on_token)
        self.moves = matchup.permissions.any_split if on_token else matchup.permissions.unsplit
        self.values = matchup.values(NO_CARDS, self.moves)
        self._other_guide = matchup.guide_from(NO_CARDS)
        size = float(left.sum())
        orders = np.where(_LOW == _HIGH, left[_HIGH] - 1, 2 * left[_HIGH])
        self.chances: Floats = left[_LOW] * orders / (size * (size - 1))
        self.blackjack = matchup.blackjack_chances(STARTS)
        self.plays = self._plays()

    def round_value(self) -> float:
        """With the best play, and insurance where it gains."""
        rules, upcard = self.matchup.rules, self.matchup.upcard
        insured = np.maximum(insurance_value(self.blackjack), 0) * (rules.insurance and upcard == ACE)
        # A surrender before the peek comes before the offer of insurance, and rules it out.
        uninsured = Action.SURRENDER if rules.asks_early_surrender(card_of(upcard)) else None
        choices = [values if action is uninsured else values + insured for action, values in self.plays.items()]
        return float(self.chances @ np.max(choices, axis=0)) + self._gain_from_suits()

    def _gain_from_suits(self) -> float:
        """What it adds to hit a hand or not by its suits, where a bonus depends on them."""
        matchup, gain = self.matchup, 0.0
        for hand, suitings in suited_openings(matchup.rules).items():
            place = int(np.searchsorted(STARTS, hand))
            if self.chances[place] > 0:
                left = matchup.shoe - COUNTS[hand]
                paid_draws = left / left.sum() * (1 - matchup.blackjack_chances(NEXT[hand].astype(np.int64)))
                hit = self.plays[Action.HIT][place]
                other = max(values[place] for action, values in self.plays.items() if action is not Action.HIT)
                by_suits = sum(chance * max(hit + paid_draws @ more, other) for chance, more in suitings)
                gain += self.chances[place] * (by_suits - max(hit, other))
        return float(gain)

    def _guide(self, on_token: bool) -> Floats:
        at_hand = on_token == self.matchup.on_token and self.moves is self.matchup.permissions.split_guide
        return self.values if at_hand else self._other_guide(on_token)

    def _plays(self) -> dict[Action, Floats]:
        matchup, swept = self.matchup, self.values[STARTS]
        moves = self.moves[STARTS]
        splits = np.full(len(STARTS), ILLEGAL)
        for pair, allowed in matchup.permissions.resplits.items():
            resplits = allowed - matchup.on_token  # a token hand has had one split already
            if matchup.shoe[pair - 1] > 1 and resplits >= 0:
                splits[np.searchsorted(STARTS, number_of((pair, pair)))] = matchup.split(pair, resplits, self._guide)
        plays = {
            Action.STAY: swept[:, STAY],
            Action.HIT: np.where(moves & MAY_HIT, swept[:, HIT], ILLEGAL),
            Action.DOUBLE: np.where(moves & MAY_DOUBLE, swept[:, DOUBLE], ILLEGAL),
            Action.SPLIT: splits,
        }
        plays = {action: matchup.before_peek(values, self.blackjack) for action, values in plays.items()}
        plays[Action.STAY] = np.where(_NATURALS, matchup.natural(self.blackjack), plays[Action.STAY])
        if matchup.rules.surrender_offered(card_of(matchup.upcard)) and not matchup.on_token:
            plays[Action.SURRENDER] = np.where(_NATURALS, ILLEGAL, matchup.surrender(self.blackjack))
        return plays


def round_value(rules: Rules, shoe: Sequence[int]) -> float:
    if sum(shoe) < _FEWEST_CARDS:
        raise ThinShoeError
    upcards = [upcard for upcard in VALUES if shoe[upcard - 1]]
    return sum(shoe[upcard - 1] * Openings(rules, upcard, shoe).round_value() for upcard in upcards) / sum(shoe)
