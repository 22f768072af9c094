"""The options of the commands that simulate, and the plan that they describe."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Annotated

import typer

from bjdesk.cli.options import JsonOption, SeedOption
from bjdesk.cli.run_console import check_one_format
from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, MAX_DOLLARS, to_cents
from bjdesk.engine.rules import Rules
from bjdesk.files.player_file import load_player
from bjdesk.simulation import NamedPlayer, SimulationPlan
from bjdesk.simulation.figures import DEFAULT_RISK, check_risk
from bjdesk.simulation.plan import DEFAULT_ROUNDS_PER_HOUR, DEFAULT_TRIP_ROUNDS
from bjdesk.strategy.betting import BetStyle, parse_ramp

BANKROLL_UNITS = 200
_ROUNDS = re.compile(r"([+-]?(?:[0-9]+|[0-9]{1,3}(?:[,_][0-9]{3})+)(?:\.[0-9]+)?(?:e\+?[0-9]{1,2})?)([kmbg]?)")
_MULTIPLES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9, "g": 10**9}


def _option(flag: str, metavar: str, help_text: str) -> object:
    return typer.Option(flag, metavar=metavar, help=help_text, show_default=False)


@dataclass(frozen=True, kw_only=True)
class StakeOptions:
    """The flags about money and time, which `simulate` and `sweep` have."""

    unit: Annotated[int | None, _option("--unit", "DOLLARS", "The betting unit; by default the table's minimum.")] = (
        None
    )
    enter_at: Annotated[
        int | None, _option("--enter-at", "COUNT", "The first seat watches each shoe until this count.")
    ] = None
    sit_out_below: Annotated[
        int | None, _option("--sit-out-below", "COUNT", "The first seat bets only from this count.")
    ] = None
    leave_below: Annotated[int | None, _option("--leave-below", "COUNT", "Move to a fresh shoe below this count.")] = (
        None
    )
    leave_cost: Annotated[
        int, _option("--leave-cost", "N", "Leaving a shoe takes the time of this many rounds; by default 0.")
    ] = 0
    bankroll: Annotated[
        float | None, _option("--bankroll", "DOLLARS", f"For risk and trips; by default {BANKROLL_UNITS} units.")
    ] = None
    trip_rounds: Annotated[int | None, _option("--trip-rounds", "N", "The length of a trip; by default 1,000.")] = None
    trips: Annotated[bool, typer.Option("--trips", help="Play trips even if no player's betting needs them.")] = False
    rounds_per_hour: Annotated[int, typer.Option("--rounds-per-hour", metavar="N", help="For the win an hour.")] = (
        DEFAULT_ROUNDS_PER_HOUR
    )
    risk: Annotated[float, typer.Option("--risk", metavar="SHARE", help="The risk of ruin to find a bankroll for.")] = (
        DEFAULT_RISK
    )

    def __post_init__(self) -> None:
        check_risk(self.risk)


@dataclass(frozen=True, kw_only=True)
class RunOptions:
    """The flags of every command that simulates."""

    rounds: Annotated[str | None, _option("--rounds", "N", "How many to play, as in 500000, 10M or 1e9.")] = None
    precision: Annotated[
        float | None, _option("--precision", "UNITS", "Stop once the 95% margin is this small, as in 0.0001.")
    ] = None
    ramp: Annotated[
        str | None,
        _option(
            "--ramp", "RAMP", "The first seat's bets: '2:2,3:2x4' is 2 units from a count of 2, then two hands of 4."
        ),
    ] = None
    seed: SeedOption = None
    plain: Annotated[bool, typer.Option("--plain", help="Leave the luck of the cards in.")] = False
    jobs: Annotated[int | None, _option("--jobs", "N", "The most cores to use; by default all.")] = None
    scheduler: Annotated[str | None, _option("--scheduler", "ADDRESS", "Run on the Dask cluster at this address.")] = (
        None
    )
    as_json: JsonOption = False
    as_csv: Annotated[bool, typer.Option("--csv", help="Write CSV, for spreadsheets.")] = False

    def __post_init__(self) -> None:
        check_one_format(self.as_json, self.as_csv)

    def plan(
        self, rules: Rules, seated: Sequence[str | NamedPlayer], stakes: StakeOptions | None = None
    ) -> SimulationPlan:
        stakes, players = stakes or StakeOptions(), []
        for seat, given in enumerate(seated):
            named_player = load_player(given, rules) if isinstance(given, str) else given
            betting = named_player.spec.betting
            if stakes.unit is not None:
                betting = replace(betting, unit=stakes.unit * DOLLAR)
            if self.ramp is not None and seat == 0:
                betting = replace(betting, style=BetStyle.RAMP, ramp=parse_ramp(self.ramp, named_player.spec.count))
            players.append(replace(named_player, spec=replace(named_player.spec, betting=betting)))
        largest_unit = max(rules.min_bet, *(player.spec.betting.unit for player in players))
        usual_bankroll = min(BANKROLL_UNITS * largest_unit, MAX_DOLLARS * DOLLAR)
        plan = SimulationPlan(
            rules=rules,
            players=tuple(players),
            rounds=None if self.rounds is None else parse_rounds(self.rounds),
            precision=self.precision,
            adjust=not self.plain,
            enter_at=stakes.enter_at,
            leave_cost=stakes.leave_cost,
            sit_out_below=stakes.sit_out_below,
            leave_below=stakes.leave_below,
            bankroll=usual_bankroll if stakes.bankroll is None else to_cents(stakes.bankroll, "the bankroll"),
            trip_rounds=DEFAULT_TRIP_ROUNDS if stakes.trip_rounds is None else stakes.trip_rounds,
            trips=stakes.trips,
            rounds_per_hour=stakes.rounds_per_hour,
            jobs=self.jobs,
            scheduler=self.scheduler,
            processes=True,
        )
        if plan.in_trips and plan.rounds and stakes.trip_rounds is None:
            # A short run still gets a hundred trips to take errors over, and passes its rounds by under 1%.
            plan = replace(plan, trip_rounds=max(min(DEFAULT_TRIP_ROUNDS, plan.rounds // 100), 1))
        return plan if self.seed is None else replace(plan, seed=self.seed)


def parse_rounds(text: str) -> int:
    match = _ROUNDS.fullmatch(text.strip().lower()) if len(text) <= 24 else None
    rounds = Decimal(re.sub("[,_]", "", match[1])) * _MULTIPLES[match[2]] if match else None
    if rounds is None or rounds != int(rounds):
        raise InputError(f"--rounds takes a whole number such as 500000, 10M or 1e9, not {text!r}")
    return int(rounds)
