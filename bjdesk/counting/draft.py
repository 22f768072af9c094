"""A person's plan while they choose its count, bets and indices. The rest of it is kept as it is."""

from dataclasses import replace
from enum import Enum, auto

from bjdesk.engine.rules import Rules
from bjdesk.players.spec import BASIC, COUNTER, OWN_CHART, PUBLISHED_HI_LO, PlayerSpec, play_kind
from bjdesk.strategy.betting import BetStyle, Betting, Ramp, usual_ramp
from bjdesk.strategy.counts import HI_LO, Count
from bjdesk.strategy.player import InsuranceHabit

_BY_INDICES = {COUNTER, PUBLISHED_HI_LO}


class IndexSource(Enum):
    """Where a plan's indices come from."""

    NONE = auto()
    PUBLISHED = auto()
    GENERATED = auto()
    OWN = auto()


class CountDraft:
    def __init__(self, plan: PlayerSpec, rules: Rules) -> None:
        self._before, self.rules = plan, rules
        self.count, self.unit = plan.count, plan.betting.unit
        self.ramps = plan.betting.style is BetStyle.RAMP
        self.wished_source, self.best = _source_of(plan), plan.best_indices or None
        # A ramp means nothing on another count's scale, so each scale has its own.
        self._ramps = {self.usual_ramp: plan.betting}

    @property
    def usual_ramp(self) -> Ramp:
        return usual_ramp(self.count.for_deck(self.rules.deck), self.rules.decks)

    @property
    def betting(self) -> Betting:
        before = self._before.betting
        otherwise = BetStyle.FLAT if before.style is BetStyle.RAMP else before.style
        on_this_scale = self._ramps.get(self.usual_ramp) or Betting(percent=before.percent, ramp=self.usual_ramp)
        return replace(on_this_scale, style=BetStyle.RAMP if self.ramps else otherwise, unit=self.unit)

    def take_ramp(self, betting: Betting) -> None:
        """With its counts to come in, sit out and leave at."""
        self._ramps[self.usual_ramp] = betting

    @property
    def sources(self) -> list[IndexSource]:
        lacking = {
            IndexSource.PUBLISHED: not _suits_published(self.count),
            IndexSource.OWN: self._before.indices is None,
        }
        return [source for source in IndexSource if not lacking.get(source)]

    @property
    def source(self) -> IndexSource:
        return self.wished_source if self.wished_source in self.sources else IndexSource.GENERATED

    @property
    def plan(self) -> PlayerSpec:
        before = self._before
        if self.source is not IndexSource.NONE:
            return self._with_indices()
        if _source_of(before) is IndexSource.NONE:
            return self._rebuilt(before.play, before.insurance, before.best_indices)
        play = before.play if before.mix else OWN_CHART if before.chart else BASIC
        insurance = InsuranceHabit.NEVER if before.insurance is InsuranceHabit.BY_COUNT else before.insurance
        return self._rebuilt(play, insurance, 0)

    def warning(self) -> str:
        """What saving would lose, or leave unfit."""
        before, plan = self._before, self.plan
        if before.indices and not plan.indices:
            return "Saving replaces your own indices, which you made in the strategy editor."
        if self.source is IndexSource.OWN and _scale(before.count) != _scale(self.count):
            return "Your own indices were made for another count, and will not suit this one."
        if before.play != plan.play and before.play not in (BASIC, OWN_CHART, *_BY_INDICES):
            return f"Saving replaces your way to play, “{play_kind(before.play).title}”, with the chart and indices."
        return ""

    def kept(self) -> str:
        """The parts of the plan that only the strategy editor changes."""
        plan = self.plan
        parts = {
            "your own chart": plan.chart,
            "your own indices": plan.indices,
            "your mix of ways to play": plan.mix,
            f"“{play_kind(plan.play).title}”": plan.play not in (BASIC, OWN_CHART, *_BY_INDICES),
        }
        names = ", ".join(name for name, held in parts.items() if held)
        return f"Kept from the strategy editor: {names}." if names else ""

    def _with_indices(self) -> PlayerSpec:
        before = self._before
        play = before.play if _BY_INDICES & set(before.plays) else COUNTER
        starts = _source_of(before) is IndexSource.NONE and before.insurance is InsuranceHabit.NEVER
        return self._rebuilt(play, InsuranceHabit.BY_COUNT if starts else before.insurance, self.best)

    def _rebuilt(self, play: str, insurance: InsuranceHabit, best: int | None) -> PlayerSpec:
        before, source = self._before, self.source

        def renamed(name: str) -> str:
            if name not in _BY_INDICES:
                return name
            if source is IndexSource.GENERATED or not _suits_published(self.count):
                return COUNTER
            return PUBLISHED_HI_LO if source is IndexSource.PUBLISHED else name

        return replace(
            before,
            play=renamed(play),
            mix=tuple(line._replace(cells=tuple(map(renamed, line.cells))) for line in before.mix),
            count=self.count,
            betting=self.betting,
            insurance=insurance,
            indices=before.indices if source in (IndexSource.OWN, IndexSource.NONE) else None,
            best_indices=best,
        )


def _source_of(plan: PlayerSpec) -> IndexSource:
    if plan.best_indices == 0 or not _BY_INDICES & set(plan.plays):
        return IndexSource.NONE
    return (
        IndexSource.OWN if plan.indices else IndexSource.GENERATED if COUNTER in plan.plays else IndexSource.PUBLISHED
    )


def _scale(count: Count) -> tuple[tuple[float, ...], bool]:
    return count.tags, count.converts


def _suits_published(count: Count) -> bool:
    return _scale(count) == _scale(HI_LO)
