"""What the planner found, in plain words. They describe a game, and never urge anyone to play it."""

from typing import NamedTuple

from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.engine.rules import MAX_SEATS
from bjdesk.lab.count_comparison import CountStanding
from bjdesk.lab.planning import APPROACH_TITLES, Approach, BettingPlan, Planning, PlanRequest
from bjdesk.lab.report import RunVerdict
from bjdesk.lab.wording import BROKE_EVER, amount_text
from bjdesk.simulation import Estimate
from bjdesk.simulation.figures import NOT_APPLICABLE, winning_or_losing
from bjdesk.strategy.betting import MAX_COUNT, Betting
from bjdesk.strategy.counts import format_count

CAUTION = (
    "These are long-run averages for play without one mistake. They leave out travel, tips, tiredness and being asked "
    "to stop, and no plan makes a win certain."
)
_NO_WAY = "No way of counting wins at this game within these limits and this spread. Playing it costs money."


class PlanFigures(NamedTuple):
    win: str
    risk: str
    needed: str
    n0: str
    score: str


PLAN_TITLES = PlanFigures(
    "Win an hour", BROKE_EVER, "Bankroll needed", "Time to beat luck (N0)", "Game's rating (SCORE)"
)
PLAN_MEANINGS = PlanFigures(
    "On average, give or take.",
    "Its chance: the risk of ruin.",
    "For the risk that you accept.",
    "By then 5 in 6 players are ahead.",
    "Higher is better, for any bankroll.",
)


def chance_text(share: float) -> str:
    """Never certain, and never impossible."""
    if not 0.001 <= share <= 0.999:
        return "under 0.1%" if share < 0.001 else "over 99.9%"
    return f"{share:.0%}" if 0.2 <= share <= 0.95 else f"{share:.1%}"


def win_text(win: Estimate) -> str:
    """+$23.30 ± $0.55, or +$233 ± $6: both in dollars, and to the same places."""
    places = 0 if abs(win.value) >= 100 * DOLLAR and (win.margin or DOLLAR) >= DOLLAR else 2
    amount, margin = (f"${abs(cents) / DOLLAR:,.{places}f}" for cents in (win.value, win.margin or 0))
    sign = "−" if win.value < 0 else "+"
    return f"{sign}{amount} ± {margin}" if win.margin else sign + amount


def plan_figures(plan: BettingPlan) -> PlanFigures:
    """N0 and SCORE allow for the time spent in finding new shoes, or leaving would seem better than it is."""
    figures = plan.figures
    return PlanFigures(
        win_text(figures.win_per_hour),
        chance_text(figures.risk_of_ruin or 0),
        format_money(figures.bankroll_needed) if figures.bankroll_needed else NOT_APPLICABLE,
        f"{figures.n0 / plan.rounds_per_hour:,.0f} hours" if figures.n0 else NOT_APPLICABLE,
        amount_text(figures.score * plan.rates.time_dealt * DOLLAR) if figures.score else NOT_APPLICABLE,
    )


def method_text(betting: Betting) -> str:
    """What a planned way of betting asks of a person, beyond its ramp."""
    if betting.leave_below is not None:
        return f"Find a new shoe when the count falls below {format_count(betting.leave_below)}."
    counts = range(-MAX_COUNT, MAX_COUNT + 1)
    if not betting.hands(counts[0]):
        return f"Watch, and bet only from a count of {format_count(next(filter(betting.hands, counts)))}."
    if spread := [count for count in counts if betting.hands(count) > 1]:
        return f"Stay seated, and play two hands from {format_count(spread[0])}."
    return "Stay seated, and bet one hand at every count."


def no_plan_text(request: PlanRequest, approach: Approach) -> str:
    if approach is Approach.TWO_HANDS and request.others + 1 == MAX_SEATS:
        return "No seat is free for a second hand."
    return "No bets win this way here."


def planning_verdict(planning: Planning) -> RunVerdict:
    """Once every approach is ready."""
    request, way = planning.request, planning.best or safest_approach(planning)
    plan = planning.plans[way] if way else None
    if way is None or plan is None:
        return RunVerdict(_NO_WAY, -1)
    title, bankroll, risk = APPROACH_TITLES[way], format_money(request.bankroll), f"{100 * request.risk:g}%"
    if winning_or_losing(plan.rates) < 1:
        return RunVerdict("No way clearly wins at this game: what the best one makes could be luck.", 0)
    if not plan.safe:
        needed = plan_figures(plan).needed
        text = f"{bankroll} is too small for this game at a risk of {risk}. The safest way, “{title}”, needs {needed}."
        return RunVerdict(text, -1, too_risky=True)
    hourly = amount_text(plan.figures.win_per_hour.value)
    return RunVerdict(f"With {bankroll} at a risk of {risk}, “{title}” does best: about {hourly} an hour.", 0)


def safest_approach(planning: Planning) -> Approach | None:
    risks = {way: plan.figures.risk_of_ruin or 0 for way, plan in planning.plans.items() if plan}
    return min(risks, key=risks.__getitem__, default=None)


def trip_text(plan: BettingPlan, hours: int, goal: int) -> str:
    chances = plan.trip(hours, goal)
    mean, swing = (round(cents / DOLLAR) * DOLLAR for cents in (chances.expected, chances.sd))
    return (
        f"On average it ends at {format_money(mean, signed=True)}, but one trip in three ends more than "
        f"{format_money(swing)} away from that. The chance of ending behind is {chance_text(1 - chances.ahead)}."
    )


def standing_row(standing: CountStanding) -> tuple[str, ...]:
    name, score = standing.player.count.name, standing.score
    if standing.plan is None or score is None:
        return name, "No ramp wins", NOT_APPLICABLE, NOT_APPLICABLE
    figures = plan_figures(standing.plan)
    return name, win_text(score.times(DOLLAR)).removeprefix("+"), figures.win, figures.risk
