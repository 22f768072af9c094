"""How notes and questions name things."""

import itertools
from collections.abc import Iterable

from bjdesk.engine.cards import ACE, VALUE_NAMES
from bjdesk.strategy.chart import DOUBLED, HARD, PAIR, Row

_MAX_LISTED = 6
_MAX_QUOTED = 40


def quoted(text: str) -> str:
    return repr(text if len(text) <= _MAX_QUOTED else f"{text[:_MAX_QUOTED]}…")


def listed(things: Iterable[object]) -> str:
    """A, B and C; a long list ends in how many more there are."""
    names = list(dict.fromkeys(map(str, things)))
    if len(names) > _MAX_LISTED + 1:
        names[_MAX_LISTED:] = [f"{len(names) - _MAX_LISTED} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def upcard_letter(upcard: int) -> str:
    return VALUE_NAMES[upcard - 1]


def hand_name(row: Row) -> str:
    if row.token:
        return f"{hand_name(row._replace(token=False))} on a token"
    if row.kind == DOUBLED:
        return f"doubled {row.number}"
    if row.kind == PAIR:
        return f"{_card(row.number)},{_card(row.number)}"
    return f"{'hard' if row.kind == HARD else 'soft'} {row.number}" + f" with {row.cards}+ cards" * (row.cards > 2)


def hands_text(rows: Iterable[Row]) -> str:
    """Hard 5 to 7 and soft 20"""
    ordered = sorted(set(rows), key=lambda row: (row.kind == PAIR, row.kind, row.cards, row.number))
    steps = itertools.groupby(enumerate(ordered), lambda at: (at[1].kind, at[1].cards, at[1].number - at[0]))
    names: list[str] = []
    for run in ([row for _, row in run] for _, run in steps):
        joins = len(run) > 1 and run[0].kind != PAIR and all(row.opening for row in run)
        names += [f"{hand_name(run[0])} to {run[-1].number}"] if joins else map(hand_name, run)
    return listed(names)


def places_text(places: Iterable[tuple[Row, int]]) -> str:
    """Hard 15 against 10, A and hard 16 against 9"""
    upcards: dict[Row, dict[str, None]] = {}
    for row, upcard in places:
        upcards.setdefault(row, {})[_card(upcard)] = None
    return listed(f"{hand_name(row)} against {'/'.join(cards)}" for row, cards in upcards.items())


def _card(value: int) -> str:
    return "A" if value == ACE else str(value)
