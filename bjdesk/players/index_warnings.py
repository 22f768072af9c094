"""The lines of a person's own list of indices that lose money at a table."""

from typing import NamedTuple

from bjdesk.analysis import api
from bjdesk.engine.rules import Rules
from bjdesk.players.edits import has_published_indices
from bjdesk.players.index_sets import suits_published
from bjdesk.strategy.counts import Count, format_count
from bjdesk.strategy.indices import PUBLISHED, IndexSet, Listed

LEAST_LOSS = 1e-6  # units a round; the analyzer's values by count are no finer


class IndexWarning(NamedTuple):
    line: Listed
    loss: float  # at the counts where it is wrong, in betting units a round
    better: int | None  # the index that suits the table; None if the play gains at none

    @property
    def sentence(self) -> str:
        if self.better is None:
            return "This line loses money at this table, where no index for it gains anything."
        return f"This line loses money at some counts: at this table its index is {format_count(self.better)}."


def index_warnings(rules: Rules, count: Count, indices: IndexSet) -> tuple[IndexWarning, ...]:
    """In the list's order. It loads the analyzer and takes seconds, so the window calls it in a child process."""
    reviews = zip(indices.listed, api.review_indices(rules.standard, count, indices), strict=True)
    sound = PUBLISHED.listed if suits_published(rules) and has_published_indices(count) else ()
    return tuple(
        IndexWarning(line, loss, best)
        for line, (loss, best) in reviews
        if loss > LEAST_LOSS and best != line.threshold and line not in sound
    )
