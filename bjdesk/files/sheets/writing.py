"""Index lists and ramps as CSV that reads back the same. A chart has `Chart.to_csv`."""

import csv
import io
from collections.abc import Iterable, Sequence

from bjdesk.engine.money import to_dollars
from bjdesk.files.sheets.wording import upcard_letter
from bjdesk.strategy.betting import Ramp, RampStep
from bjdesk.strategy.indices import IndexSet


def indices_csv(indices: IndexSet) -> str:
    lines = ((row or "insurance", upcard_letter(upcard), *play) for row, upcard, *play in indices.listed)
    return _csv([("hand", "up", "action", "index", "below"), *lines])


def ramp_csv(ramp: Ramp, unit: int | None = None) -> str:
    """With a unit, in cents, a third column has the bets in dollars."""
    lines: list[list[object]] = [["count", "units", *["dollars"] * (unit is not None)]]
    spreads = any(step.hands > 1 for step in ramp)
    lines[0] += ["hands"] * spreads
    for place, step in enumerate((RampStep(0, 1), *ramp)):
        count = step.start if place else f"below {ramp[0].start}" if ramp else "0 or less"
        dollars = [] if unit is None else [to_dollars(step.units * unit)]
        lines.append([count, step.units, *dollars, *[step.hands] * spreads])
    return _csv(lines)


def _csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(str, row) for row in rows)
    return text.getvalue()
