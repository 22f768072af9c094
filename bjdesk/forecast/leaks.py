"""Where the money goes, in plain words. Only what the person has been seen to do is named."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from bjdesk.analysis.api import side_bet_odds
from bjdesk.engine.actions import Action
from bjdesk.engine.description import upcard_text
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.engine.rules import Rules
from bjdesk.forecast.bets import Stakes
from bjdesk.forecast.findings import Leak, LeakCell
from bjdesk.forecast.player_record import PlayerRecord
from bjdesk.simulation.layout import Array
from bjdesk.strategy.chart import DOUBLED
from bjdesk.strategy.habits import Mistake
from bjdesk.text.hands import row_text
from bjdesk.text.numbers import money_text

_VERBS = {
    Action.HIT: ("hit", "hit"),
    Action.STAY: ("stay", "stayed"),
    Action.DOUBLE: ("double", "doubled"),
    Action.SPLIT: ("split", "split"),
    Action.SURRENDER: ("surrender", "surrendered"),
    Action.INSURE: ("insure", "insured"),
    Action.DECLINE: ("decline", "declined"),
}
_AFTER_A_DOUBLE = {Action.SURRENDER: ("rescue", "rescued")}


def playing_leaks(record: PlayerRecord, costs: Mapping[Mistake, float]) -> list[Leak]:
    """One for each cell of the chart, and one for insurance."""
    by_cell: dict[LeakCell, list[Mistake]] = defaultdict(list)
    for mistake in filter(record.made.get, costs):
        by_cell[LeakCell(mistake.row, mistake.upcard)].append(mistake)
    leaks = (
        Leak(
            _title(cell),
            _account(record, max(made, key=costs.__getitem__)),
            sum(map(costs.__getitem__, made)),
            cell,
        )
        for cell, made in by_cell.items()
    )
    return [leak for leak in leaks if leak.cost > 0]


def betting_leak(record: PlayerRecord, stakes: Stakes, planned: Array, by_bet: Array, cost: float) -> list[Leak]:
    """Either too little with the edge or too much without it, whichever loses more."""
    rounds, sums = stakes.seen()
    losses = np.where(rounds > 0, (planned - sums / rounds.clip(1)) * by_bet, 0)
    has_edge = planned > stakes.unit
    timid = losses[has_edge].sum() > losses[~has_edge].sum()
    side = has_edge if timid else ~has_edge
    if cost <= 0 or losses[side].sum() <= 0:
        return []
    theirs, wanted = (total / rounds[side].sum() for total in (sums[side].sum(), (rounds * planned)[side].sum()))
    when = f"the {record.baseline.plan.count.reading_name} {'called' if timid else 'did not call'} for a bigger bet"
    account = f"When {when}, you bet {_dollars(theirs)} on average. Your plan bets {_dollars(wanted)}."
    if stakes.spreads:
        account = (
            f"When {when}, you bet {_dollars(theirs)} on average. Your plan bets {_dollars(wanted)} over all its hands."
        )
    title = "Betting too much when the odds are against you"
    if timid:
        title = "Betting too little when the odds favour you" if theirs < wanted else "Raising at the wrong counts"
    return [Leak(title, account, cost, None)]


def side_bet_leaks(record: PlayerRecord, rules: Rules) -> list[Leak]:
    """For each that this table offers, staked as they have done where it was on offer. One may be a gain."""
    made = tuple(bet for bet in rules.side_bets if bet.name in record.side_stakes)
    odds, leaks = side_bet_odds(replace(rules, side_bets=made)), []
    for bet in made:
        stake, edge = (
            record.side_stakes[bet.name] * rules.min_bet / record.side_bet_offers[bet.name],
            -odds[bet.name].ev,
        )
        account = f"You stake {money_text(stake)} a round on it, on average, against a house edge of {edge:.2%}."
        leaks.append(Leak(f"The side bet {bet.title}", account, stake * edge, None, has_drill=False))
    return leaks


def _dollars(cents: float) -> str:
    return format_money(round(cents / DOLLAR) * DOLLAR)


def _title(cell: LeakCell) -> str:
    if cell.row is None:
        return "Insurance"
    upcard = upcard_text(cell.upcard)
    return f"{row_text(cell.row._replace(cards=2))} against {upcard}"


def _account(record: PlayerRecord, mistake: Mistake) -> str:
    made, chances = record.made[mistake], record.chances[mistake]
    times = "the one time" if chances == 1 else f"{made:,} of the {chances:,} times"
    if made == chances > 1:
        times = "both times" if made == 2 else f"all {made:,} times"
    verbs = _VERBS | _AFTER_A_DOUBLE if mistake.row and mistake.row.kind == DOUBLED else _VERBS
    return f"You {verbs[mistake.taken][1]} {times} that {record.baseline.name} said to {verbs[mistake.planned][0]}."
