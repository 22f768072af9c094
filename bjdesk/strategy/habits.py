"""Mistakes that a player makes in particular places."""

from typing import NamedTuple

from bjdesk.engine.actions import Action
from bjdesk.strategy.chart import Row


class Habit(NamedTuple):
    row: Row | None  # None is the offer of insurance
    upcard: int
    planned: Action
    taken: Action
    rate: float
