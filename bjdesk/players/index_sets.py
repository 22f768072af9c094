"""A count's index plays under a table's rules: generated once and kept."""

import contextlib
import functools
import hashlib
import json
from collections.abc import Callable
from dataclasses import replace

from bjdesk.analysis import api
from bjdesk.analysis.checks import check_rules
from bjdesk.analysis.results import OnProgress, RankedIndices
from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules
from bjdesk.players.charts import essentials
from bjdesk.players.disk_cache import DiskCache
from bjdesk.strategy.betting import MAX_TRUE_COUNT
from bjdesk.strategy.chart import Row
from bjdesk.strategy.counts import Count, DeckEstimate
from bjdesk.strategy.indices import INSURANCE_INDEX, PUBLISHED, Index, IndexSet

_CACHE = DiskCache("indices")


class _CancelledError(Exception):
    pass


def indices_for(rules: Rules, count: Count) -> IndexSet:
    """This may load the analyzer, and take seconds."""
    return ranked_indices(rules, count).indices


def ready_indices(rules: Rules, count: Count) -> IndexSet | None:
    """Never waits."""
    ranked = ready_ranking(rules, count)
    return ranked.indices if ranked else None


def nearest_indices(rules: Rules, count: Count) -> IndexSet:
    """The published Hi-Lo list on this count's scale, to play by until its own is ready."""

    def scaled(threshold: int) -> int:
        return max(min(round(count.like_hi_lo(threshold, rules.decks)), MAX_TRUE_COUNT), -MAX_TRUE_COUNT)

    suited = (index for index in PUBLISHED.plays if not (rules.surrenders_early and index.option is Action.SURRENDER))
    return IndexSet(
        tuple(index._replace(threshold=scaled(index.threshold)) for index in suited), scaled(INSURANCE_INDEX)
    )


@functools.lru_cache(maxsize=64)  # in case the cache folder cannot be written
def ranked_indices(rules: Rules, count: Count) -> RankedIndices:
    return ready_ranking(rules, count) or _generate(rules, count, lambda _: None)


def rank_until_stopped(
    rules: Rules, count: Count, on_progress: OnProgress, should_stop: Callable[[], bool]
) -> RankedIndices | None:
    """None if it was stopped: a part of a set is of no use."""
    check_rules(rules)

    def report(share: float) -> None:
        if should_stop():
            raise _CancelledError
        on_progress(share)

    with contextlib.suppress(_CancelledError):
        return ready_ranking(rules, count) or _generate(rules, count, report)
    return None


def ready_ranking(rules: Rules, count: Count) -> RankedIndices | None:
    text = _CACHE.read(_name(rules, count))
    if text is None:
        return None
    plays, insurance, evs = json.loads(text)
    indices = (Index(Row(*row), upcard, Action(action), at, Action(below)) for row, upcard, action, at, below in plays)
    return RankedIndices(IndexSet(tuple(indices), insurance), tuple(evs))


def _generate(rules: Rules, count: Count, on_progress: OnProgress) -> RankedIndices:
    ranked = api.generate_indices(_table(rules), count, on_progress)
    _CACHE.write(_name(rules, count), json.dumps([ranked.indices.plays, ranked.indices.insurance, ranked.evs]))
    return ranked


def _table(rules: Rules) -> Rules:
    return replace(essentials(rules), penetration=rules.penetration, insurance=rules.insurance)


def _name(rules: Rules, count: Count) -> str:
    """Neither a count's name nor its ace side count changes an index."""
    estimate = count.estimate if count.converts else DeckEstimate.EXACT
    traits = json.dumps(
        [[round(2 * tag) for tag in count.tags], count.conversion, estimate, count.pivot, count.red_sevens]
    )
    return f"{format_rules(_table(rules))} {hashlib.sha256(traits.encode()).hexdigest()[:16]}"
