"""Rules as words, such as `6D H17 LS`, and the presets."""

import difflib
import re
from typing import Any, NamedTuple

from bjdesk.engine import plugins
from bjdesk.engine.cards import split_words
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR
from bjdesk.engine.options import RANGES, Doubling, HoleCard, Payout, RuleOptions, Surrender
from bjdesk.engine.side_bets import SIDE_BETS, parse_side_bet
from bjdesk.engine.variants import VARIANTS

_PATTERNS = {
    "decks": "{}D",
    "max_hands": "SP{}",
    "charlie": "CHARLIE{}",
    "penetration": "PEN{}",
    "burn": "BURN{}",
}


def _numbered(field: str) -> dict[str, Any]:
    return {_PATTERNS[field].format(number): number for number in RANGES[field]}


# Each field of Rules with its words, in the order in which they are written.
GROUPS: dict[str, dict[str, Any]] = {
    "decks": _numbered("decks"),
    "hit_soft_17": {"S17": False, "H17": True},
    "doubling": {choice.value: choice for choice in Doubling},
    "double_after_split": {"DAS": True, "NDAS": False},
    "max_hands": _numbered("max_hands"),
    "resplit_aces": {"RSA": True, "NRSA": False},
    "hit_split_aces": {"HSA": True, "NHSA": False},
    "surrender": {choice.value: choice for choice in Surrender},
    "hole_card": {choice.value: choice for choice in HoleCard},
    "payout": {choice.value: choice for choice in Payout},
    "charlie": _numbered("charlie"),
    "penetration": {**_numbered("penetration"), "CSM": None},
    "burn": _numbered("burn"),
    "insurance": {"INS": True, "NINS": False},
    "double_for_less": {"DFL": True, "NDFL": False},
    "variant": VARIANTS,
}
_MEANINGS = {word: (field, value) for field, words in GROUPS.items() for word, value in words.items()}
_LIMIT = re.compile(r"(MIN|MAX)([0-9]{1,12})")
_ALWAYS_WRITTEN = ("decks", "hit_soft_17")


class Preset(NamedTuple):
    title: str
    words: str


PRESETS = {
    "vegas-strip": Preset("Vegas Strip", "6D S17 LS RSA"),
    "basic": Preset("Basic", "6D S17 ND SP1 NINS"),
    "five-card-charlie": Preset("Five-Card Charlie", "6D S17 CHARLIE5"),
    "downtown-vegas": Preset("Downtown Vegas", "2D H17 PEN65"),
    "atlantic-city": Preset("Atlantic City", "8D S17 LS"),
    "single-deck": Preset("Single Deck", "1D H17 D10 NDAS PEN60"),
    "single-deck-6-5": Preset("Single Deck 6:5", "1D H17 6:5 PEN60"),
    "european": Preset("European", "6D S17 D9 SP2 ENHC"),
    "side-bets": Preset("Side Bets", "6D S17 LS RSA PAIRS POKER"),
    "no-tens": Preset("No-Tens 21", "6D S17 LS RSA HSA SPANISH"),
    "free-doubles": Preset("Free Doubles 21", "6D H17 RSA FREE"),
}
DEFAULT_PRESET = "vegas-strip"


def parse_options(text: str) -> RuleOptions:
    """The options that a preset's name or words give. `Rules.parse` makes rules of them."""
    if preset := PRESETS.get(text.strip().lower()):
        text = f"{preset.words} MIN5 MAX500"
    chosen: dict[str, Any] = {}
    written: dict[str, str] = {}
    side_bets = []
    for word in split_words(text):
        if side_bet := parse_side_bet(word):
            side_bets.append(side_bet)
            continue
        field, value = _meaning(word)
        if field in chosen:
            raise InputError(f"{written[field]} and {word} set the same rule: keep one of them")
        chosen[field], written[field] = value, word
    return RuleOptions(**chosen, side_bets=tuple(side_bets))


def format_rules(rules: RuleOptions) -> str:
    """The shortest words that parse back to `rules`, though always with the decks and the soft-17 rule."""
    defaults = RuleOptions()
    words = [
        word
        for word, (field, value) in _MEANINGS.items()
        if getattr(rules, field) == value and (field in _ALWAYS_WRITTEN or value != getattr(defaults, field))
    ]
    words += [bet.word for bet in rules.side_bets]
    if rules.min_bet != defaults.min_bet:
        words.append(f"MIN{rules.min_bet // DOLLAR}")
    if rules.max_bet is not None:
        words.append(f"MAX{rules.max_bet // DOLLAR}")
    if rules.house_rule:
        words.append(plugins.PREFIX + rules.house_rule)
    return " ".join(words)


def preset_name(rules: RuleOptions) -> str | None:
    return next((name for name in PRESETS if vars(parse_options(name)) == vars(rules)), None)


def rules_title(rules: RuleOptions) -> str:
    name = preset_name(rules)
    if name:
        return PRESETS[name].title
    return plugins.title_of(rules.house_rule) or ("House Rules" if rules.classic else rules.variant.title)


def _meaning(word: str) -> tuple[str, Any]:
    upper = word.upper()
    if upper in _MEANINGS:
        return _MEANINGS[upper]
    if limit := _LIMIT.fullmatch(upper):
        return f"{limit[1].lower()}_bet", int(limit[2]) * DOLLAR
    if name := plugins.name_in(word, plugins.RULE_SETS):
        return "house_rule", name
    raise InputError(f"unknown rule {word!r}: {_hint(upper)}")


def _hint(word: str) -> str:
    if word.lower() in PRESETS:
        return f"a preset stands alone; to vary it, start from its words: {PRESETS[word.lower()].words}"
    for field, pattern in _PATTERNS.items():
        if re.fullmatch(pattern.format(r"\d+"), word):
            return f"use {pattern.format(RANGES[field][0])} to {pattern.format(RANGES[field][-1])}"
    names = [*PRESETS, *plugins.installed(plugins.RULE_SETS)]
    words = [*_MEANINGS, *map(str.upper, SIDE_BETS)]
    close = difflib.get_close_matches(word, words, 1) or difflib.get_close_matches(word.lower(), names, 1)
    if close:
        return f"did you mean {close[0]}?"
    return f"use words such as '6D H17 LS', a TOML file, or one of {', '.join(names)}"
