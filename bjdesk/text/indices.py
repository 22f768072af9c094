"""Index plays in words, for the window and the terminal."""

from bjdesk.analysis.results import RankedIndices
from bjdesk.engine.description import upcard_text
from bjdesk.strategy.betting import usual_ramp
from bjdesk.strategy.counts import Count, format_count
from bjdesk.strategy.indices import Listed
from bjdesk.text.hands import ACTION_NAMES, row_text

SURRENDER_FIRST = "Where the chart or an index says to surrender, that comes before any other play."
ROUNDS = 10_000  # a worth is shown for this many, so that it reads without a run of zeros


def hand_text(index: Listed) -> str:
    return f"{row_text(index.row)} against {upcard_text(index.upcard)}" if index.row else "Insurance"


def play_text(index: Listed) -> str:
    """Stay from +4, else hit"""
    action, below = ACTION_NAMES[index.action], ACTION_NAMES[index.below].lower()
    return f"{action} from {format_count(index.threshold)}, else {below}"


def ev_texts(ranked: RankedIndices) -> list[tuple[str, str]]:
    """Each index's worth, and its running share of the whole gain."""
    return [(f"{ROUNDS * ev:.3f}", f"{share:.1%}") for ev, share in zip(ranked.evs, ranked.shares, strict=True)]


def ev_meaning(count: Count, decks: int) -> str:
    most = usual_ramp(count, decks)[-1][1]
    return (
        f"Worth is the gain over basic strategy in betting units per {ROUNDS:,} rounds. It allows for how often the "
        f"hand and the count come at this table, and for the bets of a usual ramp of 1 to {most} units."
    )
