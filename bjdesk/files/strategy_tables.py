"""Reading the parts of a player file that are tables: its count, its indices, its chart and its mix."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bjdesk.engine.actions import PLAYS, Action
from bjdesk.engine.cards import parse_card, split_words
from bjdesk.engine.errors import InputError
from bjdesk.engine.hand import BEST_TOTAL
from bjdesk.files.toml_values import checked_table, choice_at, list_at, text_at, whole_at, within
from bjdesk.players.edits import MAX_CARDS
from bjdesk.players.spec import COUNTER, PUBLISHED_HI_LO, PlayerSpec
from bjdesk.strategy.betting import MAX_COUNT
from bjdesk.strategy.chart import CELLS, DOUBLED_ROWS, HARD, PAIR, SOFT, TOKEN_MARK, UPCARDS, Grid, GridRow, Row
from bjdesk.strategy.counts import Count, find_count, parse_count
from bjdesk.strategy.indices import Index, IndexSet

UNSET = "-"
_DASHES = (UNSET, "–", "—", "−")  # as word processors change it
_COUNT_KEYS = ("system", "tags", "name", "conversion", "deck_estimate", "ace_side", "pivot", "red_sevens")
_INDEX_KEYS = ("hand", "up", "action", "index", "below")
_ROW = re.compile(r"([HS])([0-9]{1,2})(?:/([0-9]{1,2}))?|P([2-9TA]|10)")
_LEAST_TOTALS = {HARD: 4, SOFT: 12}
_CELLS = {cell.upper(): cell for cell in CELLS} | {"D": "Dh", "R": "Rh"}


def read_count(value: object, usual: Count) -> Count:
    """A system's name, ten tags, or a table that varies one of those or else `usual`."""
    if isinstance(value, str | list):
        return _plain_count(value)
    table = checked_table(value, _COUNT_KEYS)
    if "system" in table and "tags" in table:
        raise InputError("give a system or tags, not both")
    count = next((_plain_count(table[key]) for key in ("system", "tags") if key in table), usual)
    pivot = whole_at(table, "pivot") if "pivot" in table else count.pivot
    if abs(pivot) > MAX_COUNT:
        raise InputError(f"the pivot must be within ±{MAX_COUNT}")
    red_sevens = table.get("red_sevens", count.red_sevens)
    if not isinstance(red_sevens, bool):
        raise InputError(f"red_sevens must be true or false, not {red_sevens!r}")
    return replace(
        count,
        name=text_at(table, "name") if "name" in table else count.name,
        conversion=choice_at(table, "conversion", count.conversion),
        estimate=choice_at(table, "deck_estimate", count.estimate),
        pivot=pivot,
        red_sevens=red_sevens,
        ace_side=whole_at(table, "ace_side") if "ace_side" in table else count.ace_side,
    )


def read_indices(value: object) -> IndexSet:
    table = checked_table(value, ("insurance", "plays"))
    plays = []
    for number, play in enumerate(list_at(table, "plays"), 1):
        with within(f"play {number}"):
            plays.append(_index(play))
    return IndexSet(tuple(plays), whole_at(table, "insurance") if "insurance" in table else None)


def read_chart(value: object) -> Grid:
    return _grid(value, lambda word: _CELLS.get(word.upper(), word))


def read_mix(value: object) -> Grid:
    mix = _grid(value, _play_name)
    if longer := [row for row, _ in mix if row.cards > 2]:
        raise InputError(f"a mix's row holds for any number of cards: write {longer[0]._replace(cards=2)}")
    return mix


def _plain_count(value: object) -> Count:
    return parse_count(" ".join(map(str, value)) if isinstance(value, list) else str(value))


def _index(value: object) -> Index:
    table = checked_table(value, _INDEX_KEYS, _INDEX_KEYS)
    row = _row(text_at(table, "hand"))
    if row.cards > 2:
        raise InputError(f"an index holds for any number of cards: write {row._replace(cards=2)}")
    actions = {action.value: action for action in PLAYS if action is not Action.SPLIT or row.kind == PAIR}
    action, below = letters = [text_at(table, key).strip().upper() for key in ("action", "below")]
    if unknown := [letter for letter in letters if letter not in actions]:
        raise InputError(f"{unknown[0]!r} is not an action for {row}: use one of {' '.join(actions)}")
    return Index(row, _upcard(table["up"]), actions[action], whole_at(table, "index"), actions[below])


def _grid(value: object, spelt: Callable[[str], str]) -> Grid:
    if not isinstance(value, dict):
        raise InputError(f"expected a table of rows, such as H16, not {value!r}")
    rows: dict[Row, tuple[str, ...]] = {}
    for name, given in value.items():
        row = _row(name)
        if row in rows:
            raise InputError(f"row {row} is given twice: keep one")
        with within(f"row {row}"):
            rows[row] = tuple("" if word in _DASHES else spelt(word) for word in _words(given))
    return tuple(GridRow(*line) for line in rows.items())


def _words(given: Any) -> list[str]:
    """Ten, from one word for them all, from ten, or from a table by upcard."""
    if isinstance(given, dict):
        by_upcard = {_upcard(name): text_at(given, name).strip() or UNSET for name in given}
        if len(by_upcard) < len(given):
            raise InputError("an upcard is given twice: keep one")
        return [by_upcard.get(upcard, UNSET) for upcard in UPCARDS]
    words = split_words(given) if isinstance(given, str) else []
    if len(words) not in (1, len(UPCARDS)):
        raise InputError(f"give ten words in quotes, for 2 to A, with {UNSET} to skip one; or one word for all")
    return list(words) * (len(UPCARDS) // len(words))


def _row(name: str) -> Row:
    text = name.strip().lower()
    if doubled := next((row for row in DOUBLED_ROWS if str(row).lower() == text), None):
        return doubled
    token, found = text.endswith(TOKEN_MARK), _ROW.fullmatch(text.removesuffix(TOKEN_MARK).upper())
    if found and found[4]:
        return Row(PAIR, _upcard(found[4]), token=token)
    row = Row(found[1], int(found[2]), int(found[3] or 2), token) if found else None
    if not row or not _LEAST_TOTALS[row.kind] <= row.number <= BEST_TOTAL or not 2 <= row.cards <= MAX_CARDS:
        raise InputError(f"{name!r} is not a row: use H4 to H21, S12 to S21, P2 to P9, PT or PA")
    return row


def _upcard(name: object) -> int:
    try:
        return parse_card(str(name).strip()).value
    except InputError:
        raise InputError(f"{name!r} is not an upcard: use 2 to 9, T or A") from None


def _play_name(word: str) -> str:
    name = PlayerSpec.named(word).play
    if name != PUBLISHED_HI_LO and find_count(word):
        raise InputError(f'a player keeps one count: write "{COUNTER}" here, and count = "{word}" at the top')
    return name
