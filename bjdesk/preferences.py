"""How the person likes the window to behave."""

import contextlib
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from bjdesk.coach.grading import Standard
from bjdesk.engine.errors import InputError
from bjdesk.storage.errors import UnknownKeyError
from bjdesk.storage.plain_data import from_plain, to_plain
from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import Stored

_SAVED = Stored("preferences", dict[str, Any], {})


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Felt(StrEnum):
    GREEN = "green"
    BLUE = "blue"
    RED = "red"
    PURPLE = "purple"
    SLATE = "slate"


class CardBack(StrEnum):
    CLASSIC = "classic"
    LATTICE = "lattice"
    SUNBURST = "sunburst"


class CoachLevel(StrEnum):
    OFF = "off"
    HINT = "hint"
    WARN = "warn"
    ALWAYS = "always"


class CountChecks(StrEnum):
    OFF = "off"
    RARELY = "rarely"
    SOMETIMES = "sometimes"
    ALWAYS = "always"


class DealerPace(StrEnum):
    PATIENT = "patient"
    BRISK = "brisk"
    FAST = "fast"


@dataclass(frozen=True)
class Conditions:
    """What makes a table more like a casino's, for a counter to practise at."""

    hide_totals: bool = False
    face_down: bool = False
    guests: bool = False
    chatter: bool = False
    wrong_payouts: bool = False
    dealer: DealerPace = DealerPace.PATIENT
    moves: bool = False  # buttons and keys to watch, to add or drop a hand, and to leave the shoe


LIKE_A_CASINO = Conditions(True, True, True, True, True, DealerPace.BRISK, True)


@dataclass(frozen=True)
class Preferences:
    speed: Speed = Speed.NORMAL
    sound: bool = True
    four_colours: bool = False
    felt: Felt = Felt.GREEN
    card_back: CardBack = CardBack.CLASSIC
    reduced_motion: bool = False
    table_talk: bool = True
    faces: dict[str, str] = field(default_factory=dict)  # chosen for people and custom players, by name
    theme: Theme = Theme.SYSTEM
    check_hard_17: bool = False
    show_log: bool = False
    coach: CoachLevel = CoachLevel.HINT
    standard: Standard = Standard.BASIC
    show_running_count: bool = False
    show_true_count: bool = False
    show_decks_left: bool = False
    count_checks: CountChecks = CountChecks.OFF
    check_true_count: bool = False
    grade_bets: bool = False
    conditions: Conditions = field(default_factory=Conditions)
    explained_variants: tuple[str, ...] = ()  # the words of those whose first-time explanation has been shown
    geometry: str = ""  # the window's, as Qt saved it

    @property
    def shows_count(self) -> bool:
        return self.show_running_count or self.show_true_count or self.show_decks_left

    @classmethod
    def load(cls, profile: Profile) -> "Preferences":
        """A value that makes no sense falls back to its default: it is no reason to give up a profile."""
        usable = {}
        for key, value in _SAVED.read(profile).items():
            with contextlib.suppress(InputError, UnknownKeyError):
                from_plain(cls, {key: value})
                usable[key] = value
        return from_plain(cls, usable)

    def save(self, profile: Profile) -> None:
        """Those that only a newer bjdesk knows are kept."""
        _SAVED.write(profile, _SAVED.read(profile) | to_plain(self))
