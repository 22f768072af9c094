"""Every first decision of a round: the 55 two-card hands against each upcard, and the value of the round."""

from collections.abc import Sequence

import numpy as np

from bjdesk.analysis.hands import (
    CARDS,
    MAY_DOUBLE,
    MAY_HIT,
    NATURAL,
    NO_CARDS,
    STARTS,
    VALUES,
    Floats,
    card_of,
    number_of,
)
from bjdesk.analysis.matchup import Matchup, insurance_value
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

    def __init__(self, rules: Rules, upcard: int, shoe: Sequence[float]) -> None:
        """`shoe` still holds the upcard."""
        left = np.array(shoe)
        left[upcard - 1] -= 1
        self.matchup = matchup = Matchup(rules, upcard, left)
        self.values = matchup.values(NO_CARDS, matchup.permissions.unsplit)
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
        return float(self.chances @ np.max(choices, axis=0))

    def _plays(self) -> dict[Action, Floats]:
        matchup, swept = self.matchup, self.values[STARTS]
        moves = matchup.permissions.unsplit[STARTS]
        splits = np.full(len(STARTS), ILLEGAL)
        for pair, resplits in matchup.permissions.resplits.items():
            if matchup.shoe[pair - 1] > 1:
                splits[np.searchsorted(STARTS, number_of((pair, pair)))] = matchup.split(pair, resplits, self.values)
        plays = {
            Action.STAY: swept[:, STAY],
            Action.HIT: np.where(moves & MAY_HIT, swept[:, HIT], ILLEGAL),
            Action.DOUBLE: np.where(moves & MAY_DOUBLE, swept[:, DOUBLE], ILLEGAL),
            Action.SPLIT: splits,
        }
        plays = {action: matchup.before_peek(values, self.blackjack) for action, values in plays.items()}
        plays[Action.STAY] = np.where(_NATURALS, matchup.natural(self.blackjack), plays[Action.STAY])
        if matchup.rules.surrender_offered(card_of(matchup.upcard)):
            plays[Action.SURRENDER] = np.where(_NATURALS, ILLEGAL, matchup.surrender(self.blackjack))
        return plays


def round_value(rules: Rules, shoe: Sequence[int]) -> float:
    if sum(shoe) < _FEWEST_CARDS:
        raise ThinShoeError
    upcards = [upcard for upcard in VALUES if shoe[upcard - 1]]
    return sum(shoe[upcard - 1] * Openings(rules, upcard, shoe).round_value() for upcard in upcards) / sum(shoe)
