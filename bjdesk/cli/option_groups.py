"""Options that are declared once, as the fields of a dataclass, for several commands."""

import dataclasses
import functools
import inspect
from collections.abc import Callable
from typing import Any, cast


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer each dataclass parameter as its fields, and gives the command the dataclass made of them."""
    groups: dict[str, Callable[..., object]] = {}
    options: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        if dataclasses.is_dataclass(parameter.annotation):
            groups[name] = cast(type, parameter.annotation)
            options += inspect.signature(groups[name]).parameters.values()
        else:
            options.append(parameter)

    @functools.wraps(command)
    def call(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(**{field: given.pop(field) for field in inspect.signature(group).parameters})
        command(**given)

    cast(Any, call).__signature__ = inspect.Signature(options)
    call.__annotations__ = {option.name: option.annotation for option in options}
    return call
