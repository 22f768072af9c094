"""A whole table as a TOML file: its rules, and who sits where. With no seats it is a rules file."""

from pathlib import Path
from typing import Any, NamedTuple

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import to_cents, to_dollars
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.engine.words import format_rules, preset_name
from bjdesk.files import player_file, rules_file
from bjdesk.files.documents import read_document
from bjdesk.files.player_writer import player_table
from bjdesk.files.toml_values import checked_table, list_at, text_at, within
from bjdesk.files.writing import write_document
from bjdesk.players.characters import CHARACTERS, RESERVED_NAMES
from bjdesk.players.spec import PlayerSpec

_SEAT_KEYS = ("name", "player", "assistant", "bankroll")
_PLAYER_KEYS = tuple(key for key in player_file.KEYS if key != "name")


class FileSeat(NamedTuple):
    name: str
    spec: PlayerSpec | None = None  # None is a person
    assistant: PlayerSpec | None = None  # of a person
    bankroll: int | None = None  # None leaves it as it is
    named: bool = True  # if not, its name is only its player's, and makes no person of two such seats


class TableFile(NamedTuple):
    rules: Rules
    seats: tuple[FileSeat, ...] = ()


def load_table(path: Path) -> TableFile:
    document = read_document(path, rules_file.KEYS)
    rules, seats = rules_file.rules_in(document, path), list[FileSeat]()
    with within(path):
        listed = list_at(document, "seats")
        if len(listed) > MAX_SEATS:
            raise InputError(f"a table has at most {MAX_SEATS} seats, not {len(listed)}")
        for number, given in enumerate(listed, 1):
            with within(f"seat {number}"):
                seats.append(_seat(given, rules, path.parent))
                _check_bankrolls(seats)
    return TableFile(rules, tuple(seats))


def save_table(path: Path, table: TableFile) -> None:
    """Each player is written out in full, unless bjdesk comes with it, so the file needs no other."""
    seats = {"seats": list(map(_seat_table, table.seats))} if table.seats else {}
    write_document(path, {"rules": preset_name(table.rules) or format_rules(table.rules), **seats})


def _seat(given: object, rules: Rules, folder: Path) -> FileSeat:
    table = checked_table(given, _SEAT_KEYS)
    if "player" in table and "assistant" in table:
        raise InputError("only a person has an assistant: remove player or assistant")
    name, spec = "", None
    key = "player" if "player" in table else "assistant"
    if isinstance(table.get(key), str):
        named_player = player_file.load_player(table[key], rules, folder)
        name, spec = named_player.name, named_player.spec
    elif key in table:
        with within(key):
            spec = player_file.read_style(checked_table(table[key], _PLAYER_KEYS), rules, folder)
    human = spec is None or key == "assistant" or spec.asks
    if "name" in table:
        name = player_file.checked_name(text_at(table, "name"))
    elif human or not name:
        raise InputError('it needs a line such as: name = "Ann"')
    bankroll = to_cents(table["bankroll"], "the bankroll") if "bankroll" in table else None
    return FileSeat(name, None, spec, bankroll) if human else FileSeat(name, spec, None, bankroll, "name" in table)


def _check_bankrolls(seats: list[FileSeat]) -> None:
    name = seats[-1].name
    if len({seat.bankroll for seat in seats if seat.name == name and not seat.spec} - {None}) > 1:
        raise InputError(f"the spots of {name} share one bankroll: give it once")


def _seat_table(seat: FileSeat) -> dict[str, Any]:
    table: dict[str, Any] = {"name": seat.name}
    if seat.bankroll is not None:
        table["bankroll"] = to_dollars(seat.bankroll)
    for key, spec in ("player", seat.spec), ("assistant", seat.assistant):
        if spec:
            table[key] = next((name for name in RESERVED_NAMES if CHARACTERS[name] == spec), None) or player_table(spec)
    return table
