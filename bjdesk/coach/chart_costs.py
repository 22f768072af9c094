"""Where someone's chart departs from a table's best play, and what each departure costs."""

from collections.abc import Iterable
from typing import NamedTuple

from bjdesk.analysis.results import ChartAnalysis
from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.strategy.chart import UPCARDS, Chart, Grid, Place, Row, wishes


class Cost(NamedTuple):
    share: float  # of the initial bet
    values: dict[Action, float]  # of the chart's play, then of the best


def best_play(best: Chart, rows: Iterable[Row], rules: Rules) -> Chart:
    """With rows that the chart leaves out too, where a longer hand can neither double nor surrender."""
    return Chart({row: tuple(best.cell(row, upcard) for upcard in UPCARDS) for row in rows}).allowed(rules)


def departures(own: Grid, best: Chart, rules: Rules) -> dict[Place, str]:
    """Each with the cell as these rules would have it played. A surrender that they never offer is no departure."""
    played = best.changed(own, rules).allowed(rules)
    usual = best_play(best, played.rows, rules)
    places = ((row, upcard) for row, cells in own for upcard, cell in zip(UPCARDS, cells, strict=True) if cell)
    return {place: played.cell(*place) for place in places if played.cell(*place) != usual.cell(*place)}


def cost(place: Place, cell: str, best: str, analysis: ChartAnalysis) -> Cost | None:
    """At the first choice in which the two cells differ. None for a hand that is too plain to have values."""
    values = analysis.values.get(place, {})
    own, right = next(pair for pair in zip(wishes(cell), wishes(best), strict=False) if pair[0] is not pair[1])
    if not {own, right} <= values.keys():
        return None
    return Cost(values[right] - values[own], {own: values[own], right: values[right]})
