"""How the person likes the window to behave."""

import contextlib
from dataclasses import asdict, dataclass, field
from enum import StrEnum

from bjdesk.coach.grading import Standard
from bjdesk.storage.profile import Profile

_KEY = "preferences"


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
    grade_bets: bool = False
    geometry: str = ""  # the window's, as Qt saved it

    @property
    def shows_count(self) -> bool:
        return self.show_running_count or self.show_true_count or self.show_decks_left

    @classmethod
    def load(cls, profile: Profile) -> "Preferences":
        """A value that makes no sense falls back to its default: it is no reason to give up a profile."""
        saved, chosen = profile.load(_KEY), {}
        for name, default in asdict(cls()).items():
            with contextlib.suppress(KeyError, TypeError, ValueError):
                chosen[name] = type(default)(saved[name])
        return cls(**chosen)

    def save(self, profile: Profile) -> None:
        profile.save(_KEY, asdict(self))
