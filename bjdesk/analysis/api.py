"""The analyzer's entry points. Arguments and results can be pickled, and NumPy and Numba load on the first call.

Cards are values, from 1 for an ace to 10, and a shoe is ten counts in that order. Each function raises `InputError`
for a hand or shoe that cannot be, `ThinShoeError` where the cards could run out, and `HouseRuleError`.
"""

from collections.abc import Mapping, Sequence

from bjdesk.analysis.checks import check_hand, check_in_deck, check_rules, checked_counts, unseen_beside
from bjdesk.analysis.results import (
    Assessment,
    ChartAnalysis,
    HandValues,
    IndexReview,
    OnProgress,
    RankedIndices,
    SideBetOdds,
)
from bjdesk.engine.cards import ACE, Card
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.strategy.counts import Count
from bjdesk.strategy.indices import IndexSet
from bjdesk.strategy.situation import Situation


def assess(situation: Situation) -> Assessment:
    """A hand in the middle of a split is valued alone, with the hands that it may itself split into."""
    turn = situation.turn
    check_hand(check_rules(situation.rules), [card.value for card in turn.hand.cards], turn.upcard.value)
    checked_counts(situation.shoe.unseen)
    if not situation.legal or not set(situation.legal) <= set(situation.rules.legal_actions(turn)):
        raise InputError("the rules do not offer those actions to this hand")
    from bjdesk.analysis import decisions

    return decisions.assess(situation)


def hand_values(
    rules: Rules, hand: Sequence[int], upcard: int, unseen: Sequence[int] | None = None, cards: Sequence[Card] = ()
) -> HandValues:
    """`unseen` leaves out the hand and the upcard, and includes the hole card.

    `cards` are the hand's and then the upcard, where their suits are known. A hand without them is of mixed suits.
    """
    check_in_deck(rules, cards)
    check_hand(check_rules(rules), hand, upcard)
    unseen = unseen_beside(rules, [*hand, upcard], unseen)
    from bjdesk.analysis import decisions

    return decisions.hand_values(rules, hand, upcard, unseen, cards)


def edge(rules: Rules, shoe: Sequence[int] | None = None) -> float:
    """The player's expectation of one round with the best play, in initial bets: the house edge is minus this."""
    check_rules(rules)
    shoe = rules.shoe_counts if shoe is None else checked_counts(shoe)
    from bjdesk.analysis import openings

    return openings.round_value(rules, shoe)


def effects_of_removal(rules: Rules) -> tuple[float, ...]:
    """What taking one card from the full shoe adds to `edge`, for each value from ace to ten."""
    full, before = rules.shoe_counts, edge(rules)
    return tuple(
        edge(rules, [count - (value == removed) for value, count in enumerate(full, ACE)]) - before
        for removed, _ in enumerate(full, ACE)
    )


def side_bet_odds(rules: Rules, unseen: Mapping[Card, int] | None = None) -> dict[str, SideBetOdds]:
    """Each offered bet's, by name, for the next deal. `unseen` are cards with suits, by default the full shoe."""
    from bjdesk.analysis import side_bets

    return {bet.name: side_bets.side_bet_odds(rules, bet, unseen) for bet in rules.side_bets}


def chart_analysis(rules: Rules) -> ChartAnalysis:
    from bjdesk.analysis import charting

    return charting.chart_analysis(check_rules(rules))


def generate_indices(rules: Rules, count: Count, on_progress: OnProgress = lambda _: None) -> RankedIndices:
    from bjdesk.analysis import indexing

    return indexing.generate(check_rules(rules), count, on_progress)


def refit_indices(rules: Rules, count: Count, indices: IndexSet) -> IndexSet:
    """The same plays with this table's own thresholds, without those that gain nothing."""
    from bjdesk.analysis import indexing

    return indexing.refit(check_rules(rules), count, indices)


def review_indices(rules: Rules, count: Count, indices: IndexSet) -> tuple[IndexReview, ...]:
    """One for each of `indices.listed`."""
    from bjdesk.analysis import indexing

    return indexing.review(check_rules(rules), count, indices)
