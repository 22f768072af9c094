"""Mistakes that a player makes in particular places."""

from collections.abc import Iterable
from typing import NamedTuple

from bjdesk.engine.actions import Action, Question
from bjdesk.strategy.chart import Row, row_of
from bjdesk.strategy.situation import Situation


class Mistake(NamedTuple):
    row: Row | None  # of two cards, standing for longer hands too; None is the offer of insurance
    upcard: int
    planned: Action
    taken: Action


class Habit(NamedTuple):
    """A mistake that a player tends to make.

    Of the times that the plan says `planned` in this cell and `taken` is legal, it is taken at this rate.
    """

    row: Row | None
    upcard: int
    planned: Action
    taken: Action
    rate: float


def rates_of(habits: Iterable[Habit]) -> dict[Mistake, float]:
    return {Mistake(row, upcard, planned, taken): rate for row, upcard, planned, taken, rate in habits}


def possible_mistakes(planned: Action, situation: Situation) -> list[Mistake]:
    """In the order of the legal actions."""
    row = None if situation.turn.question is Question.INSURANCE else row_of(situation)._replace(cards=2)
    upcard = situation.turn.upcard.value
    return [Mistake(row, upcard, planned, taken) for taken in situation.legal if taken is not planned]
