"""A simulation's result as the fields that `simulate`, `sweep` and `export lab` promise."""

from collections.abc import Iterable, Iterator
from typing import Any

from bjdesk.engine.money import DOLLAR, to_dollars
from bjdesk.engine.words import format_rules
from bjdesk.simulation import CountResult, Estimate, PlayerResult, Result, SimulationPlan
from bjdesk.simulation.figures import Rates, broke_share, fan_of, figures_of, verdict
from bjdesk.simulation.results import PERCENTILES

Fields = dict[str, Any]


def result_fields(result: Result, risk: float) -> Fields:
    plan = result.plan
    players, people = (
        [_player_fields(one, plan, risk) | {"counts": list(map(_count_fields, one.counts))} for one in listed]
        for listed in (result.players, result.people)
    )
    return run_fields(plan, result.rounds, result.stopped, result.notices) | {"players": players, "people": people}


def run_fields(plan: SimulationPlan, rounds: int, stopped: bool, notices: Iterable[str]) -> Fields:
    rules = format_rules(plan.rules)
    return {"rules": rules, "seed": plan.seed, "rounds": rounds, "stopped": stopped, "notices": list(notices)}


def with_error(name: str, estimate: Estimate | None, scale: float = 1) -> dict[str, float | None]:
    scaled = estimate.times(scale) if estimate else None
    return {name: scaled.value if scaled else None, f"{name}_se": scaled.se if scaled else None}


def result_rows(results: Iterable[Result], risk: float, by_count: bool) -> Iterator[Fields]:
    for result in results:
        for seat, player in enumerate(result.players, 1):
            start = {"rules": format_rules(result.plan.rules), "seat": seat, "name": player.name}
            if by_count:
                yield from (start | _count_fields(count) for count in player.counts)
            else:
                yield start | {"rounds": result.rounds} | _player_fields(player, result.plan, risk)


def _player_fields(player: PlayerResult, plan: SimulationPlan, risk: float) -> Fields:
    rates = Rates.of(player)
    figures = figures_of(rates, plan.bankroll, plan.rounds_per_hour, risk)
    ends = zip(PERCENTILES, fan_of(player, plan)[-1].nets, strict=True)
    return {
        "name": player.name,
        "unit": to_dollars(player.unit),
        **with_error("ev", player.ev),
        **with_error("raw_ev", player.raw_ev),
        "sd": player.sd,
        "average_bet": player.average_bet,
        **with_error("edge", figures.edge),
        **with_error("win_per_hour", figures.win_per_hour, 1 / DOLLAR),
        "n0": figures.n0,
        "score": figures.score,
        "bankroll": to_dollars(plan.bankroll),
        "risk_of_ruin": figures.risk_of_ruin,
        "bankroll_needed": None if figures.bankroll_needed is None else to_dollars(figures.bankroll_needed),
        "trips": player.trips.trips if player.trips else 0,
        "trip_rounds": plan.trip_rounds,
        "broke": broke_share(player, plan),
        **{f"trip_p{percent}": to_dollars(net) for percent, net in ends},
        "verdict": verdict(rates, plan.rounds_per_hour),
        **({"side_bet_ev": player.side_bet_ev} if plan.rules.side_bets else {}),
    }


def _count_fields(count: CountResult) -> Fields:
    return {
        "true_count": count.true_count,
        "frequency": count.frequency,
        **with_error("edge", count.edge),
        "variance": count.variance,
    }
