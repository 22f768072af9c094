"""Checks on the values that a program passes in. Each raises InputError, in which `what` names the value."""

import functools
import inspect
import reprlib
from collections.abc import Callable, Mapping, Sequence, Sized
from numbers import Real
from typing import Any, ParamSpec, TypeVar

from bjdesk.engine.errors import InputError

Parameters = ParamSpec("Parameters")
Returned = TypeVar("Returned")

_LARGEST = 10**50  # beyond any seed, and short enough for a message
_signature = functools.lru_cache(maxsize=32)(inspect.signature)


class CallError(InputError, TypeError):
    """A call with an argument too many, too few or unknown."""


def checked_whole(number: Any, what: str) -> int:
    """Takes NumPy's numbers too, and a float such as 1e6."""
    if isinstance(number, bool) or not isinstance(number, Real) or number != number:
        raise InputError(f"{what} must be a whole number, not {shown(number)}")
    value: Any = number
    if not -_LARGEST < value < _LARGEST:
        raise InputError(f"{what} is far out of range")
    if value != int(value):
        raise InputError(f"{what} must be a whole number, not {shown(number)}")
    return int(value)


def checked_flag(flag: Any, what: str) -> bool:
    """Takes 0 and 1 too, and NumPy's truth values."""
    if isinstance(flag, Sized) or flag not in (False, True):
        raise InputError(f"{what} must be True or False, not {shown(flag)}")
    return bool(flag)


def checked_text(text: object, what: str, example: str) -> str:
    if not isinstance(text, str):
        raise InputError(f"{what} must be text, as in {example!r}, not {shown(text)}")
    return text


def check_call(name: str, function: Callable[..., Any], given: Sequence[object], named: Mapping[str, object]) -> None:
    signature = _signature(function)
    try:
        signature.bind_partial(*given, **named)  # so that a misspelt argument is named before a missing one
        signature.bind(*given, **named)
    except TypeError as error:
        known = ", ".join(parameter for parameter in signature.parameters if parameter != "self")
        raise CallError(f"{name}(): {error}. Its arguments are {known}") from None


def checks_call(function: Callable[Parameters, Returned]) -> Callable[Parameters, Returned]:
    """Makes a call that does not fit the signature raise CallError."""

    @functools.wraps(function)
    def checked(*given: Parameters.args, **named: Parameters.kwargs) -> Returned:
        check_call(function.__name__, function, given, named)
        return function(*given, **named)

    return checked


def shown(value: object) -> str:
    """The value for a message, cut short."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python will not write out thousands of digits
        return "a number that long"
