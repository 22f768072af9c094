"""Where someone's chart departs from a table's best play, and what each departure costs."""

from collections.abc import Mapping

from bjdesk.analysis.results import ChartAnalysis
from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.strategy.chart import UPCARDS, Chart, Grid, Row

Place = tuple[Row, int]


def departures(own: Grid, best: Chart, rules: Rules) -> dict[Place, str]:
    """Each with the cell as these rules would have it played. A surrender that they never offer is no departure."""
    played = best.changed(own, rules).allowed(rules)
    usual = Chart({row: tuple(best.cell(row, upcard) for upcard in UPCARDS) for row in played.rows}).allowed(rules)
    places = ((row, upcard) for row, cells in own for upcard, cell in zip(UPCARDS, cells, strict=True) if cell)
    return {place: played.cell(*place) for place in places if played.cell(*place) != usual.cell(*place)}


def cost(place: Place, cell: str, analysis: ChartAnalysis) -> float | None:
    """Of the cell's first choice, in initial bets each time that the hand comes. None for a row with no values."""
    values: Mapping[Action, float] = analysis.values.get(place, {})
    return max(values.values()) - values[Action(cell[0])] if Action(cell[0]) in values else None
