"""The basic strategy chart for a table's rules: shipped for the presets, and otherwise generated once and kept."""

import contextlib
import functools
import hashlib
import os
from importlib import resources
from pathlib import Path

from bjdesk import __version__, folders
from bjdesk.analysis import api
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import PRESETS, format_rules
from bjdesk.strategy.chart import Chart

# The rules that can change a chart, each with a rough weight for how badly a chart that differs in it would play.
_WEIGHTS = {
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
    return ready_chart(rules) or _generate(_essentials(rules))


def ready_chart(rules: Rules) -> Chart | None:
    essentials = _essentials(rules)
    preset = _shipped_presets().get(essentials)
    return _shipped(preset) if preset else _read_cached(essentials)


def nearest_chart(rules: Rules) -> Chart:
    """A shipped chart to play by until the table's own is ready."""
    presets = _shipped_presets()
    return _shipped(presets[min(presets, key=lambda other: _distance(_essentials(rules), other))])


def _essentials(rules: Rules) -> Rules:
    return Rules(**{name: getattr(rules, name) for name in _WEIGHTS})


def _distance(rules: Rules, other: Rules) -> tuple[int, int]:
    differences = [weight for name, weight in _WEIGHTS.items() if getattr(rules, name) != getattr(other, name)]
    never_splits = other.max_hands == 1 < rules.max_hands
    return sum(differences) + never_splits * sum(_WEIGHTS.values()), len(differences) + abs(rules.decks - other.decks)


@functools.cache
def _shipped_presets() -> dict[Rules, str]:
    return {_essentials(preset.rules): name for name, preset in PRESETS.items()}


@functools.cache
def _shipped(preset: str) -> Chart:
    return Chart.from_csv((resources.files(__package__) / "chart_data" / f"{preset}.csv").read_text("ascii"))


def _generate(rules: Rules) -> Chart:
    chart = _analyzed(rules)
    path, body = _cache_file(rules), chart.to_csv(full=True).encode()
    unfinished = path.with_suffix(f".{os.getpid()}.part")
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_bytes(_seal(rules, body) + b"\n" + body)
        unfinished.replace(path)
    with contextlib.suppress(OSError):
        unfinished.unlink()
    return chart


@functools.lru_cache(maxsize=64)
def _analyzed(rules: Rules) -> Chart:
    return api.chart_analysis(rules).chart


def _read_cached(rules: Rules) -> Chart | None:
    try:
        seal, _, body = _cache_file(rules).read_bytes().partition(b"\n")
    except OSError:
        return None
    return Chart.from_csv(body.decode()) if seal == _seal(rules, body) else None


def _cache_file(rules: Rules) -> Path:
    return folders.cache() / "charts" / f"{format_rules(rules).replace(' ', '-')}.txt"


def _seal(rules: Rules, body: bytes) -> bytes:
    """It no longer fits a file that is damaged, or that another analyzer made."""
    return hashlib.sha256(_analyzer_key() + format_rules(rules).encode() + body).hexdigest().encode()


@functools.cache
def _analyzer_key() -> bytes:
    sources = sorted(Path(api.__file__).parent.glob("*.py"))
    return hashlib.sha256(__version__.encode() + b"".join(source.read_bytes() for source in sources)).digest()
