"""Bet ramps judged, and proposed, from one run's results at each count, with no more play."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.simulation.chunks import cards_a_round
from bjdesk.simulation.figures import DEFAULT_RISK, Rates, check_risk, risk_of_ruin
from bjdesk.simulation.plan import check_range
from bjdesk.simulation.results import CountResult, Estimate
from bjdesk.strategy.betting import MAX_COUNT, MAX_UNITS, BetStyle, Betting, Ramp, RampStep

# Units that take only a few chips of one colour. Every bet of a ramp is a whole number of units.
CHIP_UNITS = tuple(DOLLAR * chip * stack for chip in (1, 5, 25, 100, 500, 1000, 5000, 25_000) for stack in (1, 2, 3, 4))
_STEEPNESSES = [1.08**step for step in range(150)]  # units bet for each unit of edge over variance
_USUAL_CORRELATION = 0.365  # of two hands against one dealer, for a run that never played two
_SHIFT_DOUBT = 0.04  # the error of allowing for the cards that other numbers of hands take, as a share of the allowance
_STARTS_TRIED = 3  # of the lowest counts with an edge, as the count to come in at or to spread at


@dataclass(frozen=True)
class Proposal:
    betting: Betting
    rates: Rates

    def risk(self, bankroll: int) -> float:
        return risk_of_ruin(self.rates.ev.value, self.rates.sd, bankroll / self.betting.unit)


def evaluate_ramp(counts: Sequence[CountResult], betting: Betting, rules: Rules) -> Rates:
    """What this betting would have made.

    A round with fewer hands takes fewer cards, so the counts at which a player sits out last for more rounds, and
    those at which they spread for fewer. The error allows for the edges, the frequencies and that shift.
    """
    if betting.style not in (BetStyle.FLAT, BetStyle.RAMP):
        raise InputError("only flat bets and ramps can be judged by count: simulate any other betting")
    if betting.plays_from(entered=False) != betting.plays_from(entered=True):
        raise InputError("entering at one count and sitting out below another cannot be judged by count: simulate it")
    room = _room(counts)
    rounds = unshifted = mean = square = staked = error = mean_squares = 0.0
    for count in counts:
        hands = min(betting.hands(count.true_count), room) * betting.plays(count.true_count, entered=True)
        frequency = count.frequency * _shift(count, hands)
        rounds += frequency
        if not hands:
            continue
        if count.edge is None or count.variance is None:
            raise InputError(f"this run never played at a count of {count.true_count}: run it without sitting out")
        bet = min(max(betting.wish(0, count.true_count, 0), rules.min_bet), rules.bet_ceiling)
        units, edge = hands * bet / betting.unit, count.edge.value
        edge_error = math.sqrt(count.variance / count.played) if count.edge.se is None else count.edge.se
        staked += frequency * units
        unshifted += count.frequency * units * edge
        mean += frequency * units * edge
        mean_squares += frequency * (units * edge) ** 2
        square += frequency * units**2 * (_variance(count, hands) + edge**2)
        error += (frequency * units * edge_error) ** 2
    mean, square, staked, mean_squares = (total / rounds for total in (mean, square, staked, mean_squares))
    error = error / rounds**2 + (_SHIFT_DOUBT * (mean - unshifted)) ** 2
    error += max(mean_squares - mean**2, 0) / _shoes(counts, rules)  # as if a shoe kept to one count
    return Rates(betting.unit, Estimate(mean, math.sqrt(error)), math.sqrt(max(square - mean**2, 0)), staked)


@dataclass(frozen=True)
class RampSearch:
    """The ramps that are worth trying within a table's limits and a spread, which is of the bet on one hand.

    The best bet at a count is in proportion to its edge over its variance, so only the proportion is searched,
    with the counts to come in at and to spread at.
    """

    counts: Sequence[CountResult]
    rules: Rules
    spread: int
    keep: Betting | None = None  # where this sits out, so does every ramp, as it does where the run never played
    may_sit_out: bool = False  # at all counts below one of its choosing
    most_hands: int = 1
    same_hands: bool = False  # as `keep` bets on, at every count
    plain_too: bool = True  # if not, only ramps that do sit out or spread

    def __post_init__(self) -> None:
        check_range("the spread", self.spread, 1, MAX_UNITS)
        check_range("the number of hands", self.most_hands, 1, MAX_SEATS)

    def best(self, bankroll: int, risk: float = DEFAULT_RISK) -> Proposal | None:
        """The one that wins most within the risk of ruin; None if no ramp wins so."""
        check_risk(risk)
        fitting = (proposal for proposal in self._winning if proposal.risk(bankroll) <= risk)
        return max(fitting, key=lambda proposal: proposal.rates.ev.value * proposal.betting.unit, default=None)

    def safest(self) -> Proposal | None:
        """The one that needs the smallest bankroll; None if no ramp wins."""
        return min(self._winning, key=lambda one: one.betting.unit * one.rates.sd**2 / one.rates.ev.value, default=None)

    def strongest(self) -> Proposal | None:
        """The one with the highest SCORE; None if no ramp wins."""
        return max(self._winning, key=lambda one: one.rates.ev.value / one.rates.sd, default=None)

    @cached_property
    def _winning(self) -> list[Proposal]:
        rules, proposals = self.rules, []
        judged: dict[Ramp, Rates] = {}  # in units, which within the limits are the same for any size of unit
        shapes: dict[int, list[Ramp]] = {}
        for unit in sorted(
            {rules.min_bet, *(unit for unit in CHIP_UNITS if rules.min_bet <= unit <= rules.bet_ceiling)}
        ):
            top = min(self.spread, rules.bet_ceiling // unit)
            if top not in shapes:
                shapes[top] = list(dict.fromkeys(self._shapes(top)))
            for ramp in shapes[top]:
                betting = Betting(BetStyle.RAMP, unit, ramp=ramp)
                if ramp not in judged:
                    judged[ramp] = evaluate_ramp(self.counts, betting, rules)
                if judged[ramp].ev.value > 0:
                    proposals.append(Proposal(betting, replace(judged[ramp], unit=unit)))
        return proposals

    def _shapes(self, top: int) -> Iterator[Ramp]:
        counts = [count for count in self.counts if count.true_count <= MAX_COUNT]
        appeals = _rising_appeals(counts)
        good = [count.true_count for count in counts if appeals.get(count.true_count, 0) > 0][:_STARTS_TRIED]
        entries = [-math.inf, *(good if self.may_sit_out else ())]
        spreads = itertools.product(good, range(2, min(self.most_hands, _room(counts)) + 1))
        _, *others = ways = list(itertools.product(entries, [(0, 1), *spreads]))
        for entry, (spread_at, most) in ways if self.plain_too else others:
            bets = []  # each count's hands, and the appeal of a bet on each
            for count in counts:
                hands = (most if count.true_count >= spread_at else 1) * (
                    count.true_count >= entry and self._plays(count)
                )
                if hands and self.keep and self.same_hands:
                    hands = self.keep.hands(count.true_count)
                appeal = appeals[count.true_count] / (1 + (hands - 1) * _USUAL_CORRELATION) if hands else 0
                bets.append((count.true_count, hands, appeal))
            least = min((appeal for *_, appeal in bets if appeal > 0), default=math.inf)
            for steepness in _STEEPNESSES:
                yield _ramp_of(bets, steepness, top)
                if steepness * least >= top:
                    break

    def _plays(self, count: CountResult) -> bool:
        keep, at = self.keep, count.true_count
        return count.edge is not None and (keep is None or (keep.hands(at) > 0 and keep.plays(at, entered=True)))


def _ramp_of(bets: Sequence[tuple[int, int, float]], steepness: float, top: int) -> Ramp:
    steps, last = [], (1, 1)
    for place, (count, hands, appeal) in enumerate(bets):
        bet = (max(min(round(steepness * appeal), top), 1), hands) if hands else (0, 1)
        if bet != last:
            steps.append(RampStep(count if place else -MAX_COUNT, *bet))
        last = bet
    return tuple(steps)


def _room(counts: Sequence[CountResult]) -> int:
    return MAX_SEATS - round(max(count.other_hands or 0 for count in counts))


def _shift(count: CountResult, hands: int) -> float:
    """How many rounds with so many hands take the cards of one of the run's. An empty table still deals a hand."""
    others, held = count.other_hands or 0, 1 if count.hands is None else count.hands
    return cards_a_round(others + held) / cards_a_round(max(others + hands, 1))


def _variance(count: CountResult, hands: int) -> float:
    """For each unit of all the hands' bets together."""
    variance = count.variance or 0
    covariance = _USUAL_CORRELATION * variance if count.covariance is None else count.covariance
    return (variance + (hands - 1) * covariance) / hands


def _shoes(counts: Sequence[CountResult], rules: Rules) -> float:
    """About how many the run played."""
    commonest = max(counts, key=lambda count: count.played)
    rounds_a_shoe = (rules.cut or 0) / cards_a_round((commonest.other_hands or 0) + 1) + 1
    return max(commonest.played / commonest.frequency / rounds_a_shoe, 1)


def _rising_appeals(counts: Sequence[CountResult]) -> dict[int, float]:
    """Edge over variance at each count. Pooling a count with those below until it rises evens out noise."""
    pools: list[tuple[list[int], float, float]] = []  # the counts, and the sums of results and of their squares
    for count in counts:
        if count.edge is None:
            continue
        # A count met once or twice has a variance of little or nothing, which would make it seem a sure thing.
        pooled, gain, square = (
            [count.true_count],
            count.played * count.edge.value,
            count.played * max(count.variance or 0, 1),
        )
        while pools and pools[-1][1] / pools[-1][2] >= gain / square:
            lower, more_gain, more_square = pools.pop()
            pooled, gain, square = lower + pooled, gain + more_gain, square + more_square
        pools.append((pooled, gain, square))
    return {count: gain / square for pooled, gain, square in pools for count in pooled}
