"""A count's index plays under a table's rules."""

from bjdesk.engine.rules import Rules
from bjdesk.strategy.betting import MOST_TRUE_COUNT
from bjdesk.strategy.counts import Count
from bjdesk.strategy.indices import INSURANCE_INDEX, PUBLISHED, IndexSet


def indices_for(rules: Rules, count: Count) -> IndexSet:
    """This may load the analyzer, and take seconds."""
    return nearest_indices(rules, count)


def ready_indices(rules: Rules, count: Count) -> IndexSet | None:
    """Never waits."""
    return nearest_indices(rules, count)


def nearest_indices(rules: Rules, count: Count) -> IndexSet:
    """The published Hi-Lo list on this count's scale, to play by until its own is ready."""

    def scaled(threshold: int) -> int:
        return max(min(round(count.like_hi_lo(threshold, rules.decks)), MOST_TRUE_COUNT), -MOST_TRUE_COUNT)

    plays = tuple(index._replace(threshold=scaled(index.threshold)) for index in PUBLISHED.plays)
    return IndexSet(plays, scaled(INSURANCE_INDEX))
