"""A computer player as data: what set-up edits, the profile stores and the command line names."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bjdesk.engine.errors import InputError
from bjdesk.players.perfect import PerfectPlay
from bjdesk.strategy.betting import Betting
from bjdesk.strategy.chart import Chart
from bjdesk.strategy.counts import HI_LO
from bjdesk.strategy.indices import FAB_4, ILLUSTRIOUS_18
from bjdesk.strategy.player import InsuranceHabit, Player
from bjdesk.strategy.plays import ChartPlay, DealerPlay, IndexPlay, NeverBustPlay, Play, RandomPlay

# A chart can take seconds to make, so it is fetched only by the plays that follow one.
ChartSource = Callable[[], Chart]


class PlayKind(NamedTuple):
    title: str
    phrase: str
    make: Callable[[ChartSource], Play]
    insurance: InsuranceHabit = InsuranceHabit.NEVER


PLAY_KINDS = {
    "basic": PlayKind("Basic strategy", "plays basic strategy", lambda chart: ChartPlay(chart())),
    "hi-lo": PlayKind(
        "Hi-Lo counter",
        "counts Hi-Lo with the Illustrious 18 and Fab 4",
        lambda chart: IndexPlay(chart(), HI_LO, ILLUSTRIOUS_18 + FAB_4),
        InsuranceHabit.BY_COUNT,
    ),
    "perfect": PlayKind(
        "Perfect play",
        "takes the exact best action for the unseen cards",
        lambda chart: PerfectPlay(ChartPlay(chart())),
        InsuranceHabit.EXACT,
    ),
    "dealer": PlayKind("Copy the dealer", "copies the dealer", lambda _: DealerPlay()),
    "never-bust": PlayKind("Never bust", "never risks a bust", lambda _: NeverBustPlay()),
    "random": PlayKind("Random", "plays at random", lambda _: RandomPlay()),
}
INSURANCE_PHRASES = {
    InsuranceHabit.NEVER: "never insures",
    InsuranceHabit.ALWAYS: "always insures",
    InsuranceHabit.EVEN_MONEY: "insures only a blackjack",
    InsuranceHabit.BY_COUNT: "insures from a true count of +3",
    InsuranceHabit.EXACT: "insures when over a third of the unseen cards are tens",
}


class Pace(StrEnum):
    QUICK = "quick"
    STEADY = "steady"
    SLOW = "slow"


_PACE_PHRASES = {
    Pace.QUICK: "decides quickly",
    Pace.STEADY: "keeps a steady pace",
    Pace.SLOW: "thinks it over",
}


@dataclass(frozen=True)
class Style:
    play: str = "basic"
    betting: Betting = field(default_factory=Betting)
    insurance: InsuranceHabit = InsuranceHabit.NEVER
    mistake_rate: float = 0.0
    pace: Pace = Pace.STEADY

    def __post_init__(self) -> None:
        _kind(self.play)
        if not 0 <= self.mistake_rate <= 1:
            raise InputError(f"the mistake rate must be from 0 to 1, not {self.mistake_rate}")

    @classmethod
    def named(cls, name: str) -> "Style":
        """The plain player of that name: flat bets, no mistakes, and insurance as its strategy has it."""
        name = name.strip().lower()
        return cls(name, insurance=_kind(name).insurance)

    def player(self, chart: ChartSource) -> Player:
        return Player(PLAY_KINDS[self.play].make(chart), self.betting, self.insurance, self.mistake_rate)

    def describe(self) -> str:
        phrases = [PLAY_KINDS[self.play].phrase, self.betting.describe(), INSURANCE_PHRASES[self.insurance]]
        if self.mistake_rate:
            phrases.append(f"slips on {100 * self.mistake_rate:g}% of close decisions")
        sentence = f"{'; '.join(phrases)}; and {_PACE_PHRASES[self.pace]}."
        return sentence[0].upper() + sentence[1:]


def _kind(name: str) -> PlayKind:
    if name not in PLAY_KINDS:
        raise InputError(f"unknown player {name!r}: use one of {', '.join(PLAY_KINDS)}")
    return PLAY_KINDS[name]
