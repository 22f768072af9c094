"""Plans and results as plain JSON values, and back, by their type annotations."""

import dataclasses
import types
import typing
from enum import Enum
from typing import Any, TypeVar, cast

from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import format_rules
from bjdesk.strategy.chart import Row

Kind = TypeVar("Kind")
_KEYS = {"spec": "style"}  # as it is stored


def to_plain(value: Any) -> Any:
    if isinstance(value, Rules):
        return format_rules(value)
    if isinstance(value, Row):
        return str(value)
    if isinstance(value, Enum):
        return value.value
    if dataclasses.is_dataclass(value):
        return {
            _KEYS.get(field.name, field.name): to_plain(getattr(value, field.name))
            for field in dataclasses.fields(value)
        }
    return list(map(to_plain, value)) if isinstance(value, tuple) else value


def from_plain(kind: type[Kind], plain: Any) -> Kind:
    """A field that is missing takes its default, so what an earlier release saved still reads."""
    try:
        return cast(Kind, _read(kind, plain))
    except (TypeError, ValueError, IndexError) as error:
        raise InputError(f"not a saved {kind.__name__}: {error}") from None


def _read(kind: Any, plain: Any) -> Any:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):  # every union here is a type or None
        return None if plain is None else _read(arguments[0], plain)
    if origin is tuple:
        items = _expect(list, plain)
        kinds = [arguments[0]] * len(items) if arguments[-1] is ... else arguments
        return tuple(_read(item_kind, item) for item_kind, item in zip(kinds, items, strict=True))
    if kind is Rules:
        return Rules.parse(_expect(str, plain))
    if kind is Row:
        return Row.parse(_expect(str, plain))
    if issubclass(kind, tuple):  # a named one
        parts = typing.get_type_hints(kind).values()
        return kind(*(_read(part, item) for part, item in zip(parts, _expect(list, plain), strict=True)))
    if issubclass(kind, Enum):
        return kind(plain)
    if dataclasses.is_dataclass(kind):
        hints, fields = typing.get_type_hints(kind), _expect(dict, plain)
        keys = {name: _KEYS.get(name, name) for name in hints}
        return cast(Any, kind)(**{name: _read(hints[name], fields[key]) for name, key in keys.items() if key in fields})
    return float(plain) if kind is float and type(plain) is int else _expect(kind, plain)


def _expect(kind: type[Kind], plain: Any) -> Kind:
    if type(plain) is not kind:
        raise TypeError(f"expected {kind.__name__}, not {type(plain).__name__}")
    return plain
