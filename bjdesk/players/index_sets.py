"""A count's index plays under a table's rules: generated once and kept."""

import contextlib
import functools
import hashlib
import json
from collections.abc import Callable
from dataclasses import replace
from importlib import resources
from typing import Any

from bjdesk.analysis import api
from bjdesk.analysis.checks import check_rules
from bjdesk.analysis.results import OnProgress, RankedIndices
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import FULL_DECK
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import PRESETS, format_rules
from bjdesk.players.charts import essentials
from bjdesk.players.disk_cache import DiskCache
from bjdesk.strategy.betting import like_hi_lo
from bjdesk.strategy.chart import Row
from bjdesk.strategy.counts import HI_LO, Count, DeckEstimate
from bjdesk.strategy.indices import INSURANCE_INDEX, PUBLISHED, Index, IndexSet

_CACHE = DiskCache("indices")
_FITTED = DiskCache("fitted-indices")
_SHIPPED = "fitted_indices.json"  # for the presets, by the names that the cache would give them
_FEWEST_DECKS_IN_A_SHOE = 4


class _CancelledError(Exception):
    pass


def indices_for(rules: Rules, count: Count) -> IndexSet:
    """This may load the analyzer, and take seconds."""
    return ranked_indices(rules, count).indices


def ready_indices(rules: Rules, count: Count) -> IndexSet | None:
    """Never waits."""
    ranked = ready_ranking(rules, count)
    return ranked.indices if ranked else None


def suits_published(rules: Rules) -> bool:
    """Whether this is the game that the published indices were made for: a shoe, S17 and a peek."""
    shoe = rules.decks >= _FEWEST_DECKS_IN_A_SHOE and rules.penetration is not None
    return shoe and rules.classic and rules.peeks and not (rules.hit_soft_17 or rules.charlie or rules.surrenders_early)


@functools.lru_cache(maxsize=64)  # in case the cache folder cannot be written
def fitted_indices(rules: Rules, count: Count) -> IndexSet:
    """The published plays, with this table's own indices where those do not suit it. It may take seconds."""
    if ready := ready_fitted(rules, count):
        return ready
    fitted = api.refit_indices(_table(rules), count, PUBLISHED)
    _FITTED.write(_name(rules, count), json.dumps([fitted.plays, fitted.insurance]))
    return fitted


def ready_fitted(rules: Rules, count: Count) -> IndexSet | None:
    """Never waits."""
    if suits_published(rules):
        return PUBLISHED
    name = _name(rules, count)
    stored = _shipped().get(name) or json.loads(_FITTED.read(name) or "null")
    return _index_set(*stored) if stored else None


def shipped_text() -> str:
    """What the shipped file should hold, worked out afresh."""
    tables = {_name(rules, HI_LO): rules for rules in map(Rules.parse, PRESETS) if not suits_published(rules)}
    fitted = {name: api.refit_indices(_table(rules), HI_LO, PUBLISHED) for name, rules in tables.items()}
    lines = (f"{json.dumps(name)}: {json.dumps([one.plays, one.insurance])}" for name, one in fitted.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def stand_in_indices(rules: Rules, count: Count) -> IndexSet:
    """To play by until the right ones are ready. Only insurance is about the same wherever the deck is."""
    if rules.deck != FULL_DECK:
        return IndexSet()
    nearest = nearest_indices(rules, count)
    return nearest if suits_published(rules) else IndexSet((), nearest.insurance)


def nearest_indices(rules: Rules, count: Count) -> IndexSet:
    """The published Hi-Lo list on this count's scale."""

    def scaled(threshold: int) -> int:
        return like_hi_lo(threshold, count, rules.decks)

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
    return RankedIndices(_index_set(plays, insurance), tuple(evs))


def _index_set(plays: list[Any], insurance: int | None) -> IndexSet:
    indices = (Index(Row(*row), upcard, Action(action), at, Action(below)) for row, upcard, action, at, below in plays)
    return IndexSet(tuple(indices), insurance)


@functools.cache
def _shipped() -> dict[str, Any]:
    return dict(json.loads((resources.files(__package__) / "chart_data" / _SHIPPED).read_text("ascii")))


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
