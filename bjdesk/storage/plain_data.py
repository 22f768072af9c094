"""The one converter between typed values and plain JSON values.

A dataclass's field is stored under its name, unless its metadata gives another key: `{"stored_as": "style"}`. That is
how a field is renamed. A key that is missing takes the field's default, so what an earlier release saved still reads.
A field with `{"stored": False}` is left out.
"""

import dataclasses
import typing
from collections.abc import Callable, Collection
from enum import Enum
from typing import Annotated, Any, TypeVar

from cattrs import Converter
from cattrs.cols import is_namedtuple
from cattrs.errors import ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from bjdesk.engine.actions import Action, parse_actions
from bjdesk.engine.cards import Card, format_cards, parse_cards
from bjdesk.engine.errors import InputError
from bjdesk.engine.events import Event
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import seed_text
from bjdesk.engine.words import format_rules
from bjdesk.storage.errors import UnknownKeyError
from bjdesk.storage.event_text import format_events, parse_events
from bjdesk.strategy.chart import Row

Kind = TypeVar("Kind")
Seed = Annotated[int, "stored in hexadecimal"]


def to_plain(value: object, kind: Any = None) -> Any:
    """`kind` is needed only where the value's class does not tell all of its type, as with a dict."""
    return _converter.unstructure(value, kind)


def from_plain(kind: type[Kind], plain: object) -> Kind:
    """Raises UnknownKeyError for a key that `kind` has no place for, and InputError for any other misfit."""
    try:
        return _converter.structure(plain, kind)
    except ForbiddenExtraKeysError as error:
        if key := garbled_key(error.extra_fields, stored_keys(error.cl).values()):
            raise InputError(f"not a saved {kind.__name__}: {key!r} is garbled") from None
        raise UnknownKeyError(min(error.extra_fields)) from None
    except (TypeError, ValueError, LookupError, AttributeError) as error:
        raise InputError(f"not a saved {kind.__name__}: {error}") from None


def stored_keys(kind: Any) -> dict[str, str]:
    """A dataclass's keys, by the names of its fields."""
    return {field.name: field.metadata.get("stored_as", field.name) for field in dataclasses.fields(kind)}


def garbled_key(keys: Collection[str], known: Collection[str]) -> str | None:
    """One that is a single letter off a known key, which is damage and not the work of a newer bjdesk."""
    pairs = ((key, other) for key in keys if key not in known for other in known if len(key) == len(other))
    return next((key for key, other in pairs if sum(map(str.__ne__, key, other)) == 1), None)


def _expect(kind: type[Kind], plain: object) -> Kind:
    if not isinstance(plain, kind) or (kind is int and isinstance(plain, bool)):
        raise TypeError(f"expected {kind.__name__}, not {type(plain).__name__}")
    return plain


def _read_scalar(plain: object, kind: type[Any]) -> Any:
    """Left alone, cattrs would read 2.5 as the int 2, and "no" as True."""
    return kind(plain) if issubclass(kind, Enum) or (kind is float and type(plain) is int) else _expect(kind, plain)


def _renames(kind: type) -> dict[str, Any]:
    left_out = {
        field.name: override(omit=True) for field in dataclasses.fields(kind) if not field.metadata.get("stored", True)
    }
    return {name: override(rename=key) for name, key in stored_keys(kind).items() if key != name} | left_out


def _dataclass_reader(kind: type) -> Callable[[Any, Any], Any]:
    read: Callable[[Any, Any], Any] = make_dict_structure_fn(kind, _converter, **_renames(kind))
    return lambda plain, _: read(_expect(dict, plain), kind)


def _named_tuple_reader(kind: type) -> Callable[[Any, Any], Any]:
    """It is stored as a list, which may lack the last fields if they have defaults."""
    parts = typing.get_type_hints(kind, include_extras=True).values()

    def read(plain: Any, _: Any) -> Any:
        if len(plain) > len(parts):
            raise UnknownKeyError(f"{kind.__name__}[{len(parts)}]")
        return kind(*map(_converter.structure, plain, parts))

    return read


def _read_by_number(plain: Any, kind: Any) -> dict[int, Any]:
    """JSON turns a dict's keys into text."""
    return {int(key): _converter.structure(value, typing.get_args(kind)[1]) for key, value in plain.items()}


def _store_as_text(kind: Any, write: Callable[[Any], str], read: Callable[[str], Any]) -> None:
    _converter.register_unstructure_hook_func(lambda other: other == kind, write)
    _converter.register_structure_hook_func(lambda other: other == kind, lambda plain, _: read(_expect(str, plain)))


_converter = Converter(forbid_extra_keys=True, detailed_validation=False)
for _scalar in bool, int, float, str:
    _converter.register_structure_hook(_scalar, _read_scalar)
_converter.register_structure_hook_factory(dataclasses.is_dataclass, _dataclass_reader)
_converter.register_unstructure_hook_factory(
    dataclasses.is_dataclass, lambda kind: make_dict_unstructure_fn(kind, _converter, **_renames(kind))
)
_converter.register_structure_hook_factory(is_namedtuple, _named_tuple_reader)
_converter.register_structure_hook_func(
    lambda kind: (typing.get_origin(kind), *typing.get_args(kind)[:1]) == (dict, int), _read_by_number
)
_store_as_text(Rules, format_rules, Rules.parse)
_store_as_text(Row, str, Row.parse)
_store_as_text(Seed, seed_text, lambda text: int(text, 16))
_store_as_text(tuple[Card, ...], format_cards, parse_cards)
_store_as_text(tuple[Action, ...], "".join, parse_actions)
_store_as_text(tuple[Event, ...], format_events, parse_events)
