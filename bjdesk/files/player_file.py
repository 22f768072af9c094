"""What `--player` takes: a strategy's name, an opponent's, a saved player's, or a TOML file."""

import contextlib
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from bjdesk import folders
from bjdesk.engine import plugins
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import to_cents
from bjdesk.engine.rules import Rules
from bjdesk.files.documents import names_a_file, read_document
from bjdesk.files.strategy_tables import read_chart, read_count, read_indices, read_mix
from bjdesk.files.toml_values import Table, choice_at, text_at, whole_at, within
from bjdesk.players.characters import CHARACTERS, RESERVED_NAMES
from bjdesk.players.edits import uses_chart, uses_indices
from bjdesk.players.spec import COUNTER, OWN_CHART, PlayerSpec, player_names
from bjdesk.simulation.plan import NamedPlayer
from bjdesk.storage.players import saved_players
from bjdesk.storage.profile import Profile
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp
from bjdesk.strategy.chart import Grid
from bjdesk.strategy.counts import Count, find_count
from bjdesk.strategy.indices import IndexSet

Part = TypeVar("Part")

KEYS = (
    "name", "play", "betting", "unit", "ramp", "percent", "insurance", "mistake_rate", "pace",
    "count", "best_indices", "indices", "chart", "mix", "side_bets", "enter_at", "sit_out_below", "leave_below",
)  # fmt: skip
MAX_NAME_LENGTH = 40
_STYLE_OF_KEY = {"ramp": BetStyle.RAMP, "percent": BetStyle.FRACTION}


def load_player(text: str, rules: Rules, folder: Path = Path()) -> NamedPlayer:
    """The unit is the table's minimum unless the player has its own. A file is looked for in `folder`."""
    name = text.strip()
    if name.title() in RESERVED_NAMES:
        return NamedPlayer(name.title(), CHARACTERS[name.title()])
    if is_built_in(name):
        return NamedPlayer.named(name, rules)
    if names_a_file(str(folder / text)):
        return read_player(folder / text, rules)
    with contextlib.closing(Profile.read(folders.home())) as profile:
        saved = saved_players(profile)
    for found, spec in (*saved.items(), *CHARACTERS.items()):
        if found.casefold() == name.casefold():
            return NamedPlayer(found, spec)
    known = ", ".join([*player_names(), *CHARACTERS, *saved])
    raise InputError(f"unknown player {text!r}: use a TOML file or one of {known}")


def read_player(path: Path, rules: Rules) -> NamedPlayer:
    document = read_document(path, KEYS)
    with within(path):
        name = checked_name(text_at(document, "name")) if "name" in document else path.stem
        return NamedPlayer(name, read_style(document, rules, path.parent))


def is_built_in(name: str) -> bool:
    built_in = name.title() in RESERVED_NAMES or name.lower() in player_names() or find_count(name) is not None
    return built_in or bool(plugins.name_in(name, plugins.STRATEGIES))


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    if not 1 <= len(name) <= MAX_NAME_LENGTH or any(unicodedata.category(letter) == "Cc" for letter in name):
        raise InputError(f"the name must be 1 to {MAX_NAME_LENGTH} characters, with no control codes")
    return name


def read_style(document: Table, rules: Rules, folder: Path) -> PlayerSpec:
    """`folder` is where any sheet that it names is."""
    if "play" not in document:
        raise InputError('a player needs a line such as: play = "basic"')
    plain = PlayerSpec.named(text_at(document, "play"))
    rate = document.get("mistake_rate", 0)
    if isinstance(rate, bool) or not isinstance(rate, int | float) or not 0 <= rate <= 1:
        raise InputError(f"mistake_rate must be a number from 0 to 1, as in 0.05, not {rate!r}")
    count = _part(document, "count", lambda value: read_count(value, plain.count), plain.count)
    spec = replace(
        plain,
        betting=_betting(document, rules, count),
        insurance=choice_at(document, "insurance", plain.insurance),
        mistake_rate=float(rate),
        pace=choice_at(document, "pace", plain.pace),
        best_indices=whole_at(document, "best_indices") if "best_indices" in document else None,
        count=count,
        indices=_part(document, "indices", lambda value: _indices(value, folder), plain.indices),
        chart=_part(document, "chart", lambda value: _chart(value, folder), plain.chart),
        mix=_part(document, "mix", read_mix, plain.mix),
        side_bets=_part(document, "side_bets", _side_bets, plain.side_bets),
    )
    _check_all_is_used(document, spec)
    return spec


def _part(document: Table, key: str, read: Callable[[object], Part], usual: Part) -> Part:
    with within(key):
        return read(document[key]) if key in document else usual


def _side_bets(value: object) -> tuple[tuple[str, int], ...]:
    if not isinstance(value, dict):
        raise InputError("give each bet's dollars, as in: side_bets = { pairs = 5 }")
    return tuple((name.lower(), to_cents(dollars, name)) for name, dollars in value.items())


def _indices(value: object, folder: Path) -> IndexSet:
    if not isinstance(value, str):
        return read_indices(value)
    from bjdesk.files.sheets import read_files

    if indices := read_files([folder / value], part="indices").indices:
        return indices
    raise InputError(f"{folder / value} holds no indices")


def _chart(value: object, folder: Path) -> Grid:
    if not isinstance(value, str):
        return read_chart(value)
    from bjdesk.files.sheets import read_files

    if chart := read_files([folder / value], part="chart").chart:
        return chart
    raise InputError(f"{folder / value} holds no chart")


def _check_all_is_used(document: Table, spec: PlayerSpec) -> None:
    named = find_count(document["play"])
    if named and spec.play == COUNTER and named.tags != spec.count.tags:
        raise InputError(f'play and count name two counts: write play = "{COUNTER}"')
    if spec.chart and not uses_chart(spec):
        raise InputError(f'nothing follows the chart: write play = "{OWN_CHART}", or name it in the mix')
    if {"indices", "best_indices"} & document.keys() and not uses_indices(spec):
        raise InputError(f'nothing uses the indices: write play = "{COUNTER}", or name it in the mix')


def _betting(document: Table, rules: Rules, count: Count) -> Betting:
    """A ramp or a percent implies its style, and is never ignored."""
    implied = {key: style for key, style in _STYLE_OF_KEY.items() if key in document}
    style = choice_at(document, "betting", next(iter(implied.values()), BetStyle.FLAT))
    for key, needed in implied.items():
        if style is not needed:
            raise InputError(f'{key} goes with betting = "{needed}", not "{style}": remove one of them')
    betting = Betting(style, to_cents(document["unit"], "the unit") if "unit" in document else rules.min_bet)
    percent = whole_at(document, "percent") if "percent" in document else betting.percent
    ramp = parse_ramp(text_at(document, "ramp"), count) if "ramp" in document else betting.ramp
    enter_at, sit_out_below, leave_below = (
        whole_at(document, key) if key in document else None for key in ("enter_at", "sit_out_below", "leave_below")
    )
    return Betting(style, betting.unit, percent, ramp, enter_at, sit_out_below, leave_below)
