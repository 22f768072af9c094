"""What a mean and a standard deviation mean to a player, in the same words for the terminal and the window."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.simulation.plan import SimulationPlan
from bjdesk.simulation.results import PERCENTILES, Estimate, FanPoint, PlayerResult

DEFAULT_RISK = 0.05
FAN_POINTS = 20
# More than the 95% margin: a verdict is read again and again as a run goes on, and at first from few shoes.
_ERRORS_FOR_A_VERDICT = 3
NOT_APPLICABLE = "–"


@dataclass(frozen=True)
class Rates:
    """A player's average win, swing and bet. For each round, in units."""

    unit: int  # cents
    ev: Estimate
    sd: float
    average_bet: float
    steady: bool = True  # whether bets ignore the bankroll and past results, as the formulas for the long run assume
    time_dealt: float = 1.0  # the share of the time that is not spent in finding a fresh shoe
    joint: "Rates | None" = None  # of all the seats that play from its bankroll, where there are others
    side_bet_ev: float = 0.0  # it counts towards the hour and the verdict, and towards nothing else

    @classmethod
    def of(cls, player: PlayerResult) -> "Rates":
        steady, joint = player.trips is None or player.trips.steady, cls.of(player.person) if player.joint else None
        return cls(
            player.unit, player.ev, player.sd, player.average_bet, steady, player.time_dealt, joint, player.side_bet_ev
        )

    @property
    def whole_ev(self) -> Estimate:
        """With the side bets."""
        return Estimate(self.ev.value + self.side_bet_ev, self.ev.se)


@dataclass(frozen=True)
class LongRunFigures:
    """What a player's rates mean in the long run.

    Money is in cents. A figure is None where it has no meaning, as N0 has none in a losing game.
    """

    edge: Estimate | None
    win_per_round: Estimate
    win_per_hour: Estimate
    sd: float
    average_bet: float
    n0: float | None
    score: float | None
    risk_of_ruin: float | None
    bankroll_needed: int | None


FigureKey = Literal[
    "edge", "win_per_round", "win_per_hour", "average_bet", "sd", "n0", "score", "risk_of_ruin", "bankroll_needed",
    "trip", "broke", "note",
]  # fmt: skip


class FigureLine(NamedTuple):
    key: FigureKey
    title: str
    value: str
    explanation: str


def check_risk(risk: float) -> None:
    if not 0 < risk < 1:
        raise InputError(f"the risk of ruin must be between 0 and 1, as in 0.05, not {risk}")


def figures_of(rates: Rates, bankroll: int, rounds_per_hour: int, risk: float = DEFAULT_RISK) -> LongRunFigures:
    check_risk(risk)
    win, sd = rates.ev.times(rates.unit), rates.sd * rates.unit
    wins = rates.steady and win.value > 0 and sd > 0
    whole = rates.joint or rates  # it is a bankroll that is ruined, not a seat
    whole_win, whole_sd = whole.ev.value * whole.unit, whole.sd * whole.unit
    lasts = whole.steady and whole_win > 0 and whole_sd > 0
    needed = -math.log(risk) * whole_sd**2 / (2 * whole_win) if lasts else None
    return LongRunFigures(
        edge=rates.ev.times(1 / rates.average_bet) if rates.average_bet else None,
        win_per_round=win,
        win_per_hour=rates.whole_ev.times(rates.unit).times(rounds_per_hour * rates.time_dealt),
        sd=sd,
        average_bet=rates.average_bet * rates.unit,
        n0=(sd / win.value) ** 2 if wins else None,
        score=1e6 * (win.value / sd) ** 2 if wins else None,
        risk_of_ruin=risk_of_ruin(whole_win, whole_sd, bankroll) if whole.steady and whole.average_bet else None,
        bankroll_needed=None if needed is None else math.ceil(needed / DOLLAR) * DOLLAR,
    )


def risk_of_ruin(mean: float, sd: float, bankroll: float) -> float:
    """Of ever losing the bankroll, with bets that are never resized."""
    if mean <= 0:
        return 1.0
    return math.exp(-2 * mean * bankroll / sd**2) if sd else 0.0


def lines_of(
    figures: LongRunFigures, bankroll: int, rounds_per_hour: int, risk: float = DEFAULT_RISK
) -> list[FigureLine]:
    def shown(value: float | None, form: str) -> str:
        return NOT_APPLICABLE if value is None else format(value, form)

    needed = NOT_APPLICABLE if figures.bankroll_needed is None else format_money(figures.bankroll_needed)
    edge = format_estimate(figures.edge.times(100), suffix="%") if figures.edge else NOT_APPLICABLE
    return [
        FigureLine("edge", "Edge", edge, "What you win, on average, as a share of your initial bets."),
        FigureLine(
            "win_per_round",
            "Win a round",
            format_win(figures.win_per_round),
            "The average over all rounds, those sat out too.",
        ),
        FigureLine(
            "win_per_hour",
            "Win an hour",
            format_win(figures.win_per_hour),
            f"The average at {rounds_per_hour:,} rounds an hour.",
        ),
        FigureLine(
            "average_bet",
            "Average bet",
            format_money(round(figures.average_bet)),
            "The initial bet, averaged over all rounds.",
        ),
        FigureLine(
            "sd", "Standard deviation", format_money(round(figures.sd)), "How far one round's result usually strays."
        ),
        FigureLine(
            "n0", "N0", shown(figures.n0, ",.0f"), "Rounds until the expected win equals one standard deviation."
        ),
        FigureLine(
            "score", "SCORE", shown(figures.score, ".1f"), "Dollars won in 100 rounds with bets scaled to suit $10,000."
        ),
        FigureLine(
            "risk_of_ruin",
            "Risk of ruin",
            shown(figures.risk_of_ruin, ".1%"),
            f"The chance of ever losing all of {format_money(bankroll)} at these bets.",
        ),
        FigureLine(
            "bankroll_needed",
            "Bankroll needed",
            needed,
            f"The bankroll that holds the risk of ruin to {100 * risk:g}%.",
        ),
    ]


def player_lines(player: PlayerResult, plan: SimulationPlan, risk: float = DEFAULT_RISK) -> list[FigureLine]:
    """The figures, then how a trip may go."""
    setting = (plan.bankroll, plan.rounds_per_hour, risk)
    low, *_, high = (format_money(round(net / DOLLAR) * DOLLAR, signed=True) for net in fan_of(player, plan)[-1].nets)
    trip = f"{plan.trip_rounds:,} rounds with {format_money(plan.bankroll)}"
    return [
        *lines_of(figures_of(Rates.of(player), *setting), *setting),
        FigureLine("trip", "A trip", f"{low} to {high}", f"Where nine in ten trips of {trip} end."),
        FigureLine(
            "broke",
            "Trips gone broke",
            f"{broke_share(player, plan):.1%}",
            "The share of those trips that run out of money.",
        ),
    ]


def winning_or_losing(rates: Rates) -> int:
    """1, -1, or 0 where it is too close to call."""
    ev = rates.whole_ev
    clear = ev.se is not None and abs(ev.value) > _ERRORS_FOR_A_VERDICT * ev.se
    return (1 if ev.value > 0 else -1) if clear else 0


def verdict(rates: Rates, rounds_per_hour: int) -> str:
    if not rates.average_bet:
        return "No bet was ever placed, so nothing was won or lost."
    hourly = rates.whole_ev.times(rates.unit * rounds_per_hour * rates.time_dealt)
    if not winning_or_losing(rates):
        return "Too close to call: more rounds are needed to tell a winning game from a losing one."
    cents = round(abs(hourly.value))
    amount = f"about {format_money(cents)}" if cents else "under a cent"
    if hourly.value < 0:
        return f"This is a losing game: it costs {amount} an hour, and no bankroll lasts for ever."
    return f"This is a winning game in the long run: it makes {amount} an hour."


def fan_of(player: PlayerResult, plan: SimulationPlan) -> tuple[FanPoint, ...]:
    """From the trips that were played or, where none were, from the formula."""
    return player.trips.fan if player.trips else likely_fan(Rates.of(player.person), plan.bankroll, plan.trip_rounds)


def broke_share(player: PlayerResult, plan: SimulationPlan) -> float:
    if player.trips:
        return player.trips.broke.value
    return 1 - chance_above(Rates.of(player.person), plan.bankroll, plan.trip_rounds, -plan.bankroll)


def checkpoints(trip_rounds: int) -> list[int]:
    return sorted({-(-trip_rounds * point // FAN_POINTS) for point in range(1, FAN_POINTS + 1)})


def likely_fan(rates: Rates, bankroll: int, trip_rounds: int) -> tuple[FanPoint, ...]:
    """Percentiles of a trip's result over time, taking it as a Brownian motion that stops when the money is gone."""
    return tuple(
        FanPoint(rounds, tuple(_percentile(rates, bankroll, rounds, percent) for percent in PERCENTILES))
        for rounds in (0, *checkpoints(trip_rounds))
    )


def format_estimate(estimate: Estimate, prefix: str = "", suffix: str = "") -> str:
    """With its 95% margin, to as many places as the margin makes worth showing."""
    margin = estimate.margin
    places = min(max(1 - math.floor(math.log10(margin)), 2), 8) if margin else 4
    sign = "−" if estimate.value < 0 else "+"
    text = f"{sign}{prefix}{abs(estimate.value):,.{places}f}{suffix}"
    return text if margin is None else f"{text} ± {margin:,.{places}f}"


def format_win(cents: Estimate) -> str:
    return format_estimate(cents.times(1 / DOLLAR), prefix="$")


def _percentile(rates: Rates, bankroll: int, rounds: int, percent: int) -> int:
    far = rates.unit * (max(rates.ev.value, 0) * rounds + 5 * rates.sd * math.sqrt(rounds))
    low, high = -bankroll, math.ceil(far)
    while low < high:
        middle = (low + high) // 2
        if chance_above(rates, bankroll, rounds, middle) > 1 - percent / 100:
            low = middle + 1
        else:
            high = middle
    return low


def chance_above(rates: Rates, bankroll: int, rounds: int, net: int) -> float:
    """Of ending above `net` without having gone broke. The paths that did are taken out by reflection."""
    mean, spread = rates.ev.value * rates.unit * rounds, rates.sd * rates.unit * math.sqrt(rounds)
    if not spread:
        return float(mean > net)
    above, reflected = (math.erfc((net + shift - mean) / spread / math.sqrt(2)) / 2 for shift in (0, 2 * bankroll))
    return max(above - math.exp(math.log(reflected) - 2 * mean * bankroll / spread**2), 0) if reflected else above
