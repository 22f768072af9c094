"""What a person would bet at each count of a table, in cents on all their hands together.

Arrays are by the kernel's slots.
"""

import numpy as np

from bjdesk.engine.money import DOLLAR
from bjdesk.engine.rules import Rules
from bjdesk.forecast.player_record import PlayerRecord
from bjdesk.simulation.layout import SLOTS, TRUE_COUNTS, ZERO_SLOT, Array
from bjdesk.strategy.betting import BetStyle, Betting, usual_ramp

_TRUST_IN_THE_LINE = 2  # as many rounds
_MAY_FLINCH = 1 / 3
_CLEAR_RISE, _ROUNDS_TO_TELL = 1.75, 20


class Stakes:
    """What a person would bet at each count. Bets keep their proportion to the table's minimum, up to its maximum."""

    def __init__(self, player_record: PlayerRecord, rules: Rules) -> None:
        plan, bets = player_record.baseline.plan, player_record.bets
        ramps = plan.betting.style is BetStyle.RAMP
        self._rules, self._has_ramp = rules, ramps and player_record.baseline.counts
        shape = Betting(
            BetStyle.RAMP,
            DOLLAR,
            ramp=plan.betting.ramp if ramps else usual_ramp(plan.count.for_deck(rules.deck), rules.decks),
        )
        self._hands = np.array([shape.hands(count) for count in TRUE_COUNTS])
        self._units = self._hands * [shape.wish(0, count, 0) / DOLLAR for count in TRUE_COUNTS]
        self._spots = max(len(bet.spots) for bet in bets)
        self._most = rules.bet_ceiling * self._spots
        self._slots = np.clip([bet.reading + ZERO_SLOT for bet in bets], 0, SLOTS - 1)
        self._amounts = np.array(
            [sum(min(spot * rules.min_bet, rules.bet_ceiling) for spot in bet.spots) for bet in bets], float
        )
        numbers = {seed: number for number, seed in enumerate(dict.fromkeys(bet.shoe for bet in bets))}
        self._shoes = np.array([numbers[bet.shoe] for bet in bets])

    @property
    def unit(self) -> int:
        """The plan's ramp is taken at the size that they really bet: their usual bet where it says least."""
        played = self._amounts > 0
        units = self._units[self._slots[played]].clip(1)
        usual = np.median(self._amounts[played][units == units.min()]) / units.min()
        return max(round(float(usual) / DOLLAR) * DOLLAR, self._rules.min_bet)

    @property
    def spreads(self) -> bool:
        """Whether the plan ever plays more than one hand."""
        return self._has_ramp and bool(self._hands.max() > 1)

    @property
    def rise_with_count(self) -> bool:
        raised = self._units[self._slots] > 1
        high, low = self._amounts[raised], self._amounts[~raised]
        return min(len(high), len(low)) >= _ROUNDS_TO_TELL and bool(high.mean() > _CLEAR_RISE * low.mean())

    def planned(self) -> Array | None:
        """Each of a step's hands may go to the table's maximum, whether or not they have ever played so many."""
        most = self._rules.bet_ceiling * np.maximum(self._hands, 1 if self.spreads else self._spots)
        return np.minimum(self._units * self.unit, most) if self._has_ramp else None

    def seen(self) -> tuple[Array, Array]:
        """The rounds at each count, and the sum of their bets."""
        return np.bincount(self._slots, minlength=SLOTS), np.bincount(self._slots, self._amounts, SLOTS)

    def draw(self, draws: int, rng: np.random.Generator) -> Array:
        """By draw and slot, the average bet.

        Each draw weighs whole shoes anew, as the bets of one shoe go together. A rare count leans on a straight line
        through the bets against the ramp's units, which fits a flat bettor as well as one who follows the ramp.
        """
        rounds, sums = np.zeros((2, self._shoes.max() + 1, SLOTS))
        np.add.at(rounds, (self._shoes, self._slots), 1)
        np.add.at(sums, (self._shoes, self._slots), self._amounts)
        # Reweighting k shoes shows only (k - 1) / (k + 1) of the doubt, so the rest comes from how bets scatter.
        hidden = (2 / ((rounds > 0).sum(axis=0) + 1)).clip(max=1) / (rounds.sum(axis=0) + _TRUST_IN_THE_LINE)
        weights = rng.exponential(size=(draws, len(rounds)))
        rounds, sums = weights @ rounds, weights @ sums
        line = self._line(rounds, sums, rng)
        usual = line.mean(axis=0)[self._slots].clip(self._rules.min_bet)
        scatter = np.sqrt(np.mean((self._amounts / usual - 1) ** 2) * hidden)
        means = (sums + _TRUST_IN_THE_LINE * line) / (rounds + _TRUST_IN_THE_LINE)
        return np.asarray((means + line * scatter * rng.normal(size=line.shape)).clip(0, self._most))

    def _line(self, rounds: Array, sums: Array, rng: np.random.Generator) -> Array:
        """Above the highest step of the ramp that they have met, they may stop short of the line."""
        units, met = self._units, self._units[self._slots]
        total = rounds.sum(axis=1, keepdims=True)
        mean_units, mean_bet = (rounds @ units)[:, None] / total, sums.sum(axis=1, keepdims=True) / total
        apart = units - mean_units
        if met.min() < met.max():
            slope = (sums * apart).sum(axis=1, keepdims=True) / (rounds * apart**2).sum(axis=1, keepdims=True)
        else:
            slope = mean_bet / max(met.max(), 1)
        flinch = (rng.uniform(size=total.shape) < _MAY_FLINCH) * rng.uniform(size=total.shape)
        untried = (units - met.max()).clip(0) * flinch
        return np.asarray((mean_bet + slope * (apart - untried)).clip(0, self._most))
