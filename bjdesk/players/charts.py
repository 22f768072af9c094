"""The basic strategy chart for a table's rules: shipped for the presets, and otherwise generated once and kept."""

import functools
from importlib import resources

from bjdesk.analysis import api
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import PRESETS, format_rules
from bjdesk.players.disk_cache import DiskCache
from bjdesk.strategy.chart import Chart

_CACHE = DiskCache("charts")
# The rules that can change a chart, each with a rough weight for how badly a chart that differs in it would play.
_WEIGHTS = {
    "variant": 100,
    "doubling": 4,
    "charlie": 8,
    "hole_card": 4,
    "surrender": 3,
    "max_hands": 1,
    "double_after_split": 2,
    "hit_soft_17": 2,
    "decks": 1,
    "resplit_aces": 0,
    "hit_split_aces": 0,
}


def chart_for(rules: Rules) -> Chart:
    """This may load the analyzer, and take seconds if it has never been compiled."""
    return ready_chart(rules) or _generate(essentials(rules))


def ready_chart(rules: Rules) -> Chart | None:
    if preset := _shipped_presets().get(essentials(rules)):
        return _shipped(preset)
    text = _CACHE.read(format_rules(essentials(rules)))
    return None if text is None else Chart.from_csv(text)


def nearest_chart(rules: Rules) -> Chart:
    """A shipped chart of the same game, to play by until the table's own is ready."""
    presets = _shipped_presets()
    return _shipped(presets[min(presets, key=lambda other: _distance(essentials(rules), other))])


def essentials(rules: Rules) -> Rules:
    """With the defaults for whatever cannot change a chart."""
    return Rules(**{name: getattr(rules, name) for name in _WEIGHTS})


def _distance(rules: Rules, other: Rules) -> tuple[int, int]:
    differences = [weight for name, weight in _WEIGHTS.items() if getattr(rules, name) != getattr(other, name)]
    never_splits = other.max_hands == 1 < rules.max_hands
    return sum(differences) + never_splits * sum(_WEIGHTS.values()), len(differences) + abs(rules.decks - other.decks)


@functools.cache
def _shipped_presets() -> dict[Rules, str]:
    return {essentials(Rules.parse(name)): name for name in reversed(PRESETS)}  # of two that play alike, the first


@functools.cache
def _shipped(preset: str) -> Chart:
    return Chart.from_csv((resources.files(__package__) / "chart_data" / f"{preset}.csv").read_text("ascii"))


def _generate(rules: Rules) -> Chart:
    chart = _analyzed(rules)
    _CACHE.write(format_rules(rules), chart.to_csv(full=True))
    return chart


@functools.lru_cache(maxsize=64)
def _analyzed(rules: Rules) -> Chart:
    return api.chart_analysis(rules).chart
