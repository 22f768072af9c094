"""What `--player` takes: a strategy's name, an opponent's, or a TOML file."""

import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import to_cents
from bjdesk.engine.rules import Rules
from bjdesk.files.documents import names_a_file, read_document
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.styles import Style, player_names
from bjdesk.simulation.plan import Entrant
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp
from bjdesk.strategy.counts import find_count

KEYS = ("name", "play", "betting", "unit", "ramp", "percent", "insurance", "mistake_rate", "pace")
MOST_NAME_LENGTH = 40
_STYLE_OF_KEY = {"ramp": BetStyle.RAMP, "percent": BetStyle.FRACTION}

Choice = TypeVar("Choice", bound=StrEnum)


def load_player(text: str, rules: Rules) -> Entrant:
    """The unit is the table's minimum unless the player has its own."""
    name = text.strip()
    if name.title() in CHARACTERS:
        return Entrant(name.title(), CHARACTERS[name.title()])
    if name.lower() in player_names() or find_count(name):
        return Entrant.named(name, rules)
    if not names_a_file(text):
        raise InputError(
            f"unknown player {text!r}: use a TOML file or one of {', '.join([*player_names(), *CHARACTERS])}"
        )
    path = Path(text)
    document = read_document(path, KEYS)
    try:
        return Entrant(_name(document, path), _style(document, rules))
    except InputError as error:
        raise InputError(f"{text}: {error}") from None


def _name(document: Mapping[str, Any], path: Path) -> str:
    if "name" not in document:
        return path.stem
    name = " ".join(_text(document, "name").split())
    if not 1 <= len(name) <= MOST_NAME_LENGTH or any(unicodedata.category(letter) == "Cc" for letter in name):
        raise InputError(f"the name must be 1 to {MOST_NAME_LENGTH} characters, with no control codes")
    return name


def _style(document: Mapping[str, Any], rules: Rules) -> Style:
    if "play" not in document:
        raise InputError('a player needs a line such as: play = "basic"')
    plain = Style.named(_text(document, "play"))
    rate = document.get("mistake_rate", 0)
    if isinstance(rate, bool) or not isinstance(rate, int | float) or not 0 <= rate <= 1:
        raise InputError(f"mistake_rate must be a number from 0 to 1, as in 0.05, not {rate!r}")
    return replace(
        plain,
        betting=_betting(document, rules),
        insurance=_choice(document, "insurance", plain.insurance),
        mistake_rate=float(rate),
        pace=_choice(document, "pace", plain.pace),
    )


def _betting(document: Mapping[str, Any], rules: Rules) -> Betting:
    """A ramp or a percent implies its style, and is never ignored."""
    implied = {key: style for key, style in _STYLE_OF_KEY.items() if key in document}
    style = _choice(document, "betting", next(iter(implied.values()), BetStyle.FLAT))
    for key, needed in implied.items():
        if style is not needed:
            raise InputError(f'{key} goes with betting = "{needed}", not "{style}": remove one of them')
    betting = Betting(style, to_cents(document["unit"], "the unit") if "unit" in document else rules.min_bet)
    percent = document.get("percent", betting.percent)
    if type(percent) is not int:
        raise InputError(f"percent must be a whole number, as in 2, not {percent!r}")
    ramp = parse_ramp(_text(document, "ramp")) if "ramp" in document else betting.ramp
    return replace(betting, percent=percent, ramp=ramp)


def _choice(document: Mapping[str, Any], key: str, default: Choice) -> Choice:
    if key not in document:
        return default
    word, choices = _text(document, key), type(default)
    try:
        return choices(word.strip().lower())
    except ValueError:
        raise InputError(f"unknown {key} {word!r}: use one of {', '.join(choices)}") from None


def _text(document: Mapping[str, Any], key: str) -> str:
    value = document[key]
    if not isinstance(value, str):
        raise InputError(f"{key} must be text in quotes, not {value!r}")
    return value
