"""Finding the classes that other packages register. Listing them runs none of their code."""

import functools
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from bjdesk.engine.errors import BjdeskError

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

STRATEGIES, RULE_SETS = "bjdesk.strategies", "bjdesk.rules"
# A name is stored with this before it, so that it still reads once its package is gone.
PREFIX = "plugin:"

Found = TypeVar("Found")


class PluginError(BjdeskError):
    """A plug-in is missing, raised, or answered what it may not."""

    def __init__(self, plugin: str, fault: str) -> None:
        super().__init__(plugin, fault)
        self.plugin = plugin
        self.fallback: Any = None  # the answer with which play can go on

    def __str__(self) -> str:
        return f"The plug-in {self.plugin} {self.args[1]}"


@functools.cache
def installed(group: str) -> dict[str, "EntryPoint"]:
    """By name, made fit to be one word of a command."""
    from importlib.metadata import entry_points  # slow to load

    return dict(sorted({re.sub(r"[\s,]+", "-", at.name.lower()): at for at in entry_points(group=group)}.items()))


def name_in(word: str, group: str) -> str:
    """The plug-in that a word names, if it does."""
    name = word.lower().removeprefix(PREFIX)
    return name if word.lower().startswith(PREFIX) or name in installed(group) else ""


def load(group: str, name: str, base: type[Found]) -> type[Found]:
    if name not in installed(group):
        raise PluginError(name, "is not installed.")
    found = guarded(name, "load", installed(group)[name].load)
    if not (isinstance(found, type) and issubclass(found, base)):
        raise PluginError(name, f"must be a subclass of bjdesk.{base.__name__}, not {found!r}.")
    return found


def guarded(name: str, task: str, call: Callable[[], Found]) -> Found:
    try:
        return call()
    except PluginError:
        raise
    except (Exception, SystemExit) as error:
        raise PluginError(name, f"failed to {task}: {type(error).__name__}: {error}") from error


def title_of(name: str) -> str:
    return re.sub(r"[-_]+", " ", name).title()
