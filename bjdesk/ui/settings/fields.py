"""Each preference as something that a menu item or a control can be bound to."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from bjdesk.coach.grading import Standard
from bjdesk.preferences import CardBack, CoachLevel, CountChecks, Felt, Preferences, Speed, Theme
from bjdesk.ui.settings.model import Settings

Value = TypeVar("Value")


@dataclass(frozen=True)
class Field(Generic[Value]):
    read: Callable[[Preferences], Value]
    changed: Callable[[Preferences, Value], Preferences]

    def choose(self, settings: Settings, value: Value) -> None:
        settings.change(self.changed(settings.now, value))


SPEED = Field[Speed](lambda now: now.speed, lambda now, new: replace(now, speed=new))
SOUND = Field[bool](lambda now: now.sound, lambda now, new: replace(now, sound=new))
FOUR_COLOURS = Field[bool](lambda now: now.four_colours, lambda now, new: replace(now, four_colours=new))
FELT = Field[Felt](lambda now: now.felt, lambda now, new: replace(now, felt=new))
THEME = Field[Theme](lambda now: now.theme, lambda now, new: replace(now, theme=new))
CHECK_HARD_17 = Field[bool](lambda now: now.check_hard_17, lambda now, new: replace(now, check_hard_17=new))
SHOW_LOG = Field[bool](lambda now: now.show_log, lambda now, new: replace(now, show_log=new))
COACH = Field[CoachLevel](lambda now: now.coach, lambda now, new: replace(now, coach=new))
STANDARD = Field[Standard](lambda now: now.standard, lambda now, new: replace(now, standard=new))
SHOW_RUNNING_COUNT = Field[bool](
    lambda now: now.show_running_count, lambda now, new: replace(now, show_running_count=new)
)
SHOW_TRUE_COUNT = Field[bool](lambda now: now.show_true_count, lambda now, new: replace(now, show_true_count=new))
SHOW_DECKS_LEFT = Field[bool](lambda now: now.show_decks_left, lambda now, new: replace(now, show_decks_left=new))
COUNT_CHECKS = Field[CountChecks](lambda now: now.count_checks, lambda now, new: replace(now, count_checks=new))
CHECK_TRUE_COUNT = Field[bool](lambda now: now.check_true_count, lambda now, new: replace(now, check_true_count=new))
GRADE_BETS = Field[bool](lambda now: now.grade_bets, lambda now, new: replace(now, grade_bets=new))
CARD_BACK = Field[CardBack](lambda now: now.card_back, lambda now, new: replace(now, card_back=new))
REDUCED_MOTION = Field[bool](lambda now: now.reduced_motion, lambda now, new: replace(now, reduced_motion=new))
TABLE_TALK = Field[bool](lambda now: now.table_talk, lambda now, new: replace(now, table_talk=new))
