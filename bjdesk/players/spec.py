"""A way to play as data: what set-up and the editor edit, the profile stores and the command line names."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from bjdesk.engine import plugins
from bjdesk.engine.errors import InputError
from bjdesk.engine.plugins import PluginError
from bjdesk.engine.side_bets import check_side_stakes
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.perfect import PerfectPlay
from bjdesk.players.plugin import PluginPlay, PluginPlayer, Strategy, load_strategy, new_strategy, self_description
from bjdesk.strategy.betting import MAX_COUNT, BetStyle, Betting
from bjdesk.strategy.chart import CELLS, PAIR, UPCARDS, Chart, Grid
from bjdesk.strategy.counts import COUNTS, HI_LO, Count, find_count, format_count
from bjdesk.strategy.habits import Habit
from bjdesk.strategy.indices import IndexSet
from bjdesk.strategy.player import InsuranceHabit, Player
from bjdesk.strategy.plays import AskPlay, ChartPlay, DealerPlay, IndexPlay, MixPlay, NeverBustPlay, Play, RandomPlay

BASIC, OWN_CHART, PUBLISHED_HI_LO, COUNTER, ASK = "basic", "chart", "hi-lo", "counter", "ask"


class PlayKind(NamedTuple):
    title: str
    phrase: str
    make: Callable[["PlayerSpec", ChartSource], Play]
    insurance: InsuranceHabit = InsuranceHabit.NEVER


def _counter(spec: "PlayerSpec", charts: ChartSource) -> Play:
    return IndexPlay(spec.chart_in(charts), spec.count, spec.indices_in(charts).plays)


PLAY_KINDS = {
    BASIC: PlayKind("Basic strategy", "plays basic strategy", lambda _, charts: ChartPlay(charts.chart())),
    PUBLISHED_HI_LO: PlayKind(
        "Hi-Lo counter", "counts Hi-Lo with the Illustrious 18 and Fab 4", _counter, InsuranceHabit.BY_COUNT
    ),
    COUNTER: PlayKind("Counter", "counts cards", _counter, InsuranceHabit.BY_COUNT),
    "perfect": PlayKind(
        "Perfect play",
        "takes the exact best action for the unseen cards",
        lambda _, charts: PerfectPlay(ChartPlay(charts.chart())),
        InsuranceHabit.EXACT,
    ),
    "dealer": PlayKind("Copy the dealer", "copies the dealer", lambda *_: DealerPlay()),
    "never-bust": PlayKind("Never bust", "never risks a bust", lambda *_: NeverBustPlay()),
    "random": PlayKind("Random", "plays at random", lambda *_: RandomPlay()),
    OWN_CHART: PlayKind("Own chart", "follows its own chart", lambda spec, charts: ChartPlay(spec.chart_in(charts))),
    ASK: PlayKind("Ask me", "asks you", lambda *_: AskPlay(), InsuranceHabit.ASK),
}
INSURANCE_PHRASES = {
    InsuranceHabit.NEVER: "never insures",
    InsuranceHabit.ALWAYS: "always insures",
    InsuranceHabit.EVEN_MONEY: "insures only a blackjack",
    InsuranceHabit.BY_COUNT: "insures by the count",
    InsuranceHabit.EXACT: "insures when over a third of the unseen cards are tens",
    InsuranceHabit.ASK: "asks you about insurance",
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
class PlayerSpec:
    play: str = BASIC  # wherever the mix names no other
    betting: Betting = field(default_factory=Betting)
    insurance: InsuranceHabit = InsuranceHabit.NEVER
    mistake_rate: float = 0.0
    pace: Pace = Pace.STEADY
    count: Count = HI_LO  # for a ramp, for insurance by count, and for index plays
    indices: IndexSet | None = None  # its own, in place of the published or the generated ones
    best_indices: int | None = None  # plays only this many, the most valuable
    chart: Grid = ()  # its own cells, over the table's chart, for an own chart and beneath index plays
    mix: Grid = ()  # names of plays
    habits: tuple[Habit, ...] = ()
    side_bets: tuple[tuple[str, int], ...] = ()  # name and stake: made with each main bet, wherever one is on offer

    def __post_init__(self) -> None:
        for row, cells in (*self.chart, *self.mix):
            if len(cells) != len(UPCARDS):
                raise InputError(f"row {row} needs {len(UPCARDS)} cells, one for each upcard, not {len(cells)}")
        for name in self.plays:
            play_kind(name)
        for row, cell in ((row, cell) for row, cells in self.chart for cell in cells if cell):
            if cell not in CELLS or ("P" in cell.upper() and row.kind != PAIR):
                raise InputError(f"row {row} cannot hold {cell!r}: use one of {' '.join(CELLS)}, and P only for pairs")
        check_side_stakes(self.side_bets)
        if not 0 <= self.mistake_rate <= 1:
            raise InputError(f"the mistake rate must be from 0 to 1, not {self.mistake_rate}")
        if self.best_indices is not None and self.best_indices < 0:
            raise InputError(f"the number of indices cannot be {self.best_indices}")
        own = self.indices or IndexSet()
        if any(abs(at) > MAX_COUNT for at in (own.insurance or 0, *(index.threshold for index in own.plays))):
            raise InputError(f"an index must be within ±{MAX_COUNT}")
        if PUBLISHED_HI_LO in self.plays and not self._counts_hi_lo:
            raise InputError(f"the published indices are for Hi-Lo's true count: play {COUNTER!r} with this count")

    @classmethod
    def named(cls, name: str) -> "PlayerSpec":
        """The plain player of a play's or a count's name: flat bets, no mistakes, and its strategy's insurance."""
        count = find_count(name)
        if count is not None:
            return cls(PUBLISHED_HI_LO if count == HI_LO else COUNTER, insurance=InsuranceHabit.BY_COUNT, count=count)
        name = name.strip().lower()
        if name not in PLAY_KINDS and (plugin := plugins.name_in(name, plugins.STRATEGIES)):
            name = plugins.PREFIX + plugin
        return cls(name, insurance=play_kind(name).insurance)

    @property
    def plays(self) -> tuple[str, ...]:
        """The names of all that it uses."""
        return tuple(dict.fromkeys((self.play, *(name for _, names in self.mix for name in names if name))))

    @property
    def asks(self) -> bool:
        return ASK in self.plays or self.insurance is InsuranceHabit.ASK

    @property
    def plugin(self) -> str:
        """The name of the main play, if that is a plug-in. It then also bets and insures."""
        return self.play.removeprefix(plugins.PREFIX) if self.play.startswith(plugins.PREFIX) else ""

    @property
    def steady(self) -> bool:
        """Whether its bets ignore the bankroll and past results."""
        try:
            kind = self._strategy_type() if self.plugin else Strategy
        except PluginError:  # it is reported when it is asked to play, and a saved run must still open
            kind = Strategy
        return self.betting.style in (BetStyle.FLAT, BetStyle.RAMP) and (kind.steady or kind.bet is Strategy.bet)

    @property
    def counts(self) -> bool:
        by_count = self.betting.style is BetStyle.RAMP or self.insurance is InsuranceHabit.BY_COUNT
        watches = self.betting.plays_from(entered=False) is not None or self.betting.leave_below is not None
        return by_count or watches or bool({COUNTER, PUBLISHED_HI_LO} & set(self.plays))

    @property
    def title(self) -> str:
        if len(self.plays) > 1:
            return "Mix"
        return f"{self.count.name} counter" if self.play == COUNTER else play_kind(self.play).title

    def chart_in(self, charts: ChartSource) -> Chart:
        return charts.chart().changed(self.chart, charts.rules) if self.chart else charts.chart()

    def indices_in(self, charts: ChartSource) -> IndexSet:
        if self.best_indices == 0:
            return IndexSet()
        published = COUNTER not in self.plays and self._counts_hi_lo
        return (self.indices or charts.indices(self.count, published)).best(self.best_indices)

    def player(self, charts: ChartSource) -> Player:
        plays = {name: self._make(name, charts) for name in self.plays}
        cells = {
            (row, upcard): plays[name]
            for row, names in self.mix
            for upcard, name in zip(UPCARDS, names, strict=True)
            if name and name != self.play
        }
        play = MixPlay(plays[self.play], cells) if cells else plays[self.play]
        insures_from = self.indices_in(charts).insurance if self.insurance is InsuranceHabit.BY_COUNT else None
        main = plays[self.play]
        kind = partial(PluginPlayer, plugin=main) if isinstance(main, PluginPlay) else Player
        return kind(
            play, self.betting, self.insurance, self.mistake_rate, self.count, insures_from, self.habits, self.side_bets
        )

    def play_phrase(self) -> str:
        main, *others = map(self._phrase, self.plays)
        return f"{main}, but on some hands {' or '.join(others)}" if others else main

    def insurance_phrase(self) -> str:
        if self.plugin and self.insurance is InsuranceHabit.NEVER:
            return "insures as its code says"
        known = self.indices or IndexSet()  # any other index depends on the table
        if self.insurance is InsuranceHabit.BY_COUNT and known.insurance is not None:
            return f"insures from a {self.count.reading_name} of {format_count(known.insurance)}"
        return INSURANCE_PHRASES[self.insurance]

    def mistake_phrase(self) -> str:
        if self.mistake_rate == 1:
            return "gets every tricky hand wrong"
        times = self.mistake_rate and 1 / self.mistake_rate
        if times and math.isclose(times, round(times)):
            return f"gets 1 in {times:,.0f} tricky hands wrong"
        return f"gets {100 * self.mistake_rate:g} in 100 tricky hands wrong"

    def describe(self) -> str:
        phrases = [self.play_phrase(), self.betting.describe(), self.insurance_phrase()]
        if self.mistake_rate:
            phrases.append(self.mistake_phrase())
        sentence = f"{'; '.join(phrases)}; and {_PACE_PHRASES[self.pace]}."
        return sentence[0].upper() + sentence[1:]

    @property
    def _counts_hi_lo(self) -> bool:
        return self.count.tags == HI_LO.tags and self.count.converts

    def _make(self, name: str, charts: ChartSource) -> Play:
        return play_kind(name).make(self, charts)

    def _strategy_type(self) -> type[Strategy]:
        return load_strategy(self.plugin)

    def _phrase(self, name: str) -> str:
        if name.startswith(plugins.PREFIX):
            return f"{play_kind(name).phrase}{self_description(name.removeprefix(plugins.PREFIX))}"
        as_published = name == PUBLISHED_HI_LO and self.indices is None and self.best_indices is None
        if name not in (COUNTER, PUBLISHED_HI_LO) or as_published:
            return play_kind(name).phrase
        if self.best_indices is not None:
            few = {0: "no indices", 1: "its best index"}.get(self.best_indices)
            return f"counts {self.count.name} with {few or f'its {self.best_indices} best indices'}"
        return f"counts {self.count.name} with {'its own indices' if self.indices else 'indices made for the table'}"


def play_kind(name: str) -> PlayKind:
    if name.startswith(plugins.PREFIX):
        plugin = name.removeprefix(plugins.PREFIX)
        title = plugins.title_of(plugin)
        return PlayKind(
            title,
            f"plays by the plug-in {title}",
            lambda _, charts: PluginPlay(plugin, partial(new_strategy, plugin), charts),
        )
    if name not in PLAY_KINDS:
        raise InputError(f"unknown player {name!r}: use one of {', '.join(player_names())}")
    return PLAY_KINDS[name]


def player_names() -> list[str]:
    """Of the players that need no more than a name."""
    built_in = dict.fromkeys([*(name for name in PLAY_KINDS if name not in (OWN_CHART, ASK)), *COUNTS])
    return [*built_in, *(plugins.PREFIX + name for name in plugins.installed(plugins.STRATEGIES))]
