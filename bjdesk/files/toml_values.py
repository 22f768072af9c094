"""The values in a TOML file, each of the kind that its key needs."""

import contextlib
from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum
from typing import Any, TypeVar

from bjdesk.engine.errors import InputError

Table = Mapping[str, Any]
Choice = TypeVar("Choice", bound=StrEnum)


def text_at(table: Table, key: str) -> str:
    value = table[key]
    if not isinstance(value, str):
        raise InputError(f"{key} must be text in quotes, not {value!r}")
    return value


def whole_at(table: Table, key: str) -> int:
    value = table[key]
    if type(value) is not int:
        raise InputError(f"{key} must be a whole number, as in 2, not {value!r}")
    return value


def choice_at(table: Table, key: str, default: Choice) -> Choice:
    if key not in table:
        return default
    word, choices = text_at(table, key), type(default)
    try:
        return choices(word.strip().lower())
    except ValueError:
        raise InputError(f"unknown {key} {word!r}: use one of {', '.join(choices)}") from None


def list_at(table: Table, key: str) -> list[Any]:
    value = table.get(key, [])
    if not isinstance(value, list):
        raise InputError(f"{key} must be a list in square brackets, not {value!r}")
    return value


def checked_table(value: object, keys: Collection[str], needed: Collection[str] = ()) -> Table:
    """A key outside `keys` is an error, so that a typo is not ignored."""
    if not isinstance(value, dict):
        raise InputError(f"expected a table of {', '.join(keys)}, not {value!r}")
    if unknown := [key for key in value if key not in keys]:
        raise InputError(f"unknown key {unknown[0]!r}: use {', '.join(keys)}")
    if missing := [key for key in needed if key not in value]:
        raise InputError(f"{missing[0]} is missing")
    return value


@contextlib.contextmanager
def within(place: object) -> Iterator[None]:
    """Says where an error is."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
