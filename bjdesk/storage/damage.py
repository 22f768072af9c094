"""Damaged records: finding rows that cannot be right, and moving a record to the table `set_aside`."""

import json
import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from bjdesk.engine.actions import Action
from bjdesk.engine.hand import BEST_TOTAL
from bjdesk.engine.rules import MAX_SEATS
from bjdesk.strategy.chart import DOUBLED, HARD, PAIR, SOFT, UPCARDS, Row

_PARTS_OF_A_ROUND = ("spots", "round_events", "rulings", "decisions", "round_counts", "index_plays")
_LONG_TABLES = ("rounds", *_PARTS_OF_A_ROUND, "bankroll_curve", "luck_curve", "grades", "totals", "counting")
_STORAGE_CLASSES = {"INTEGER": "'integer'", "REAL": "'real', 'integer'", "TEXT": "'text'"}
_KINDS_OF_ROW = HARD, SOFT, PAIR, DOUBLED
LAST_TIME = 32_000_000_000  # as far as the calendar of Windows goes
_TIME = f"BETWEEN 0 AND {LAST_TIME}"
_ACTIONS = ", ".join(f"'{action}'" for action in Action)
# Python's functions are given bytes, since damaged text may not be UTF-8.
_LIMITS = {
    "rounds": f"time {_TIME} AND EXISTS (SELECT 1 FROM spots WHERE round = rounds.id)",
    "decisions": f"action IN ({_ACTIONS}) AND advised IN ({_ACTIONS}) AND standard IN ('b', 'i', 'p')"
    " AND is_cell(CAST(row || ' ' || upcard AS BLOB)) AND IFNULL(ABS(cost), 0) < 1e15",
    "round_counts": "ABS(running) + ABS(decks_left) < 1e6 AND typeof(planned_bet) = typeof(planned_hands)"
    f" AND IFNULL(planned_hands, 0) BETWEEN 0 AND {MAX_SEATS}",
    "index_plays": f"action IN ({_ACTIONS}) AND below IN ({_ACTIONS})",
    "grades": "has_cells(CAST(figures AS BLOB))",
    "luck_curve": "variance BETWEEN 0 AND 1e40 AND ABS(expected) + ABS(cost) < 1e20",
    "lab_runs": f"time {_TIME}",
    "drill_runs": f"time {_TIME} AND asked > 0 AND correct BETWEEN 0 AND asked AND seconds BETWEEN 0 AND 1e9",
    "review_cards": f"due {_TIME} AND misses >= 0 AND ABS(cost) < 1e9"
    " AND (NOT (key GLOB 'basic *' OR key GLOB 'indices *')"
    " OR is_cell(CAST(SUBSTR(key, INSTR(key, ' ') + 1) AS BLOB)))",
}
# Damage to one of these costs the round nothing else.
_NOTES_ON_A_ROUND = {"decisions": "A grade", "round_counts": "The count", "index_plays": "An index"}
_NAMES = {
    "bankroll_curve": "A point on a bankroll's curve",
    "counting": "A person's figures for counting",
    "drill_runs": "The result of a drill",
    "grades": "A person's grades",
    "lab_runs": "A lab run",
    "luck_curve": "A point on the curve of luck",
    "people": "A player's name and bankroll",
    "plans": "Your plan",
    "players": "A saved player",
    "review_cards": "A review card",
    "sittings": "A session",
    "stakes": "A new stake",
    "totals": "A player's statistics",
}


class Rows(NamedTuple):
    table: str
    condition: str
    values: tuple[object, ...]


class Record(NamedTuple):
    name: str  # as the person is told it
    rows: tuple[Rows, ...] = ()  # none where it stays in its place


def record_in(table: str, condition: str, *values: object, name: str = "") -> Record:
    return Record(name or _NAMES.get(table, f"A record of “{table}”"), (Rows(table, condition, values),))


def round_record(number: object) -> Record:
    parts = (Rows(table, "round = ?", (number,)) for table in _PARTS_OF_A_ROUND)
    return Record(f"Round {number}", (Rows("rounds", "id = ?", (number,)), *parts))


def move_aside(connection: sqlite3.Connection, record: Record) -> None:
    """All of it or none, within a transaction or outside one."""
    connection.execute("SAVEPOINT setting_aside")
    try:
        kept = {}
        for table, condition, values in record.rows:
            kept[table] = connection.execute(f"SELECT * FROM {table} WHERE {condition}", values).fetchall()
            connection.execute(f"DELETE FROM {table} WHERE {condition}", values)
        text = json.dumps(kept, default=bytes.hex)
        connection.execute("INSERT INTO set_aside VALUES (NULL, ?, ?)", (record.name, text))
    except sqlite3.Error:
        connection.execute("ROLLBACK TO setting_aside")
        raise
    finally:
        if connection.in_transaction:
            connection.execute("RELEASE setting_aside")


def impossible_records(connection: sqlite3.Connection, *, thorough: bool) -> Iterator[Record]:
    """Those with a value of the wrong type, out of its range, or pointing nowhere.

    The tables that grow with every round are searched only if `thorough`.
    """
    connection.create_function("is_cell", 1, _is_cell)
    connection.create_function("has_cells", 1, _has_cells)
    for (table,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid").fetchall():
        if table != "set_aside" and (thorough or table not in _LONG_TABLES):
            yield from _impossible_in(connection, table)


def _impossible_in(connection: sqlite3.Connection, table: str) -> Iterator[Record]:
    columns = connection.execute('SELECT name, type, "notnull", pk FROM pragma_table_info(?)', (table,)).fetchall()
    sound = [
        f"typeof({name}) IN ({_STORAGE_CLASSES[kind]}, '{'' if required or in_key else 'null'}')"
        for name, kind, required, in_key in columns
        if kind in _STORAGE_CLASSES and (table, name) != ("people", "name")  # too much hangs on a person
    ]
    references = connection.execute('SELECT "from", "table" FROM pragma_foreign_key_list(?)', (table,))
    sound += [f"{name} IN (SELECT id FROM {parent})" for name, parent in references]
    impossible = f"NOT IFNULL({' AND '.join([*sound, _LIMITS.get(table, '1')])}, 0)"
    if table == "rounds" or table in _PARTS_OF_A_ROUND:
        query = f"SELECT DISTINCT {columns[0][0]} FROM {table} WHERE {impossible}"
        for (number,) in connection.execute(query).fetchall():
            if note := _NOTES_ON_A_ROUND.get(table):
                yield record_in(table, f"round IS ? AND {impossible}", number, name=f"{note} in round {number}")
            else:
                yield round_record(number)
    elif connection.execute(f"SELECT 1 FROM {table} WHERE {impossible}").fetchall():
        yield record_in(table, impossible)


def _is_cell(text: bytes | None) -> bool:
    """Such as `H16 10`, and then anything."""
    try:
        row, upcard, *_ = (text or b"").decode().split(" ")
        held = None if row == "insurance" else Row.parse(row)
    except (ValueError, IndexError):
        return False
    known = held is None or (held.kind in _KINDS_OF_ROW and 1 <= held.number <= BEST_TOTAL and held.cards >= 2)
    return known and upcard in map(str, UPCARDS)


def _has_cells(figures: bytes | None) -> bool:
    try:
        saved = json.loads(figures or "")
        return all(_is_cell(key.encode()) for key in (*saved.get("cells", ()), *saved.get("index_cells", ())))
    except (ValueError, AttributeError, TypeError):
        return False
