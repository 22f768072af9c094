"""Index lists and ramps as CSV that reads back the same. A chart has `Chart.to_csv`."""

import csv
import io
from collections.abc import Iterable, Sequence

from bjdesk.engine.money import to_dollars
from bjdesk.files.sheets.wording import upcard_letter
from bjdesk.strategy.betting import Ramp
from bjdesk.strategy.indices import IndexSet


def indices_csv(indices: IndexSet) -> str:
    lines = ((row or "insurance", upcard_letter(upcard), *play) for row, upcard, *play in indices.listed)
    return _csv([("hand", "up", "action", "index", "below"), *lines])


def ramp_csv(ramp: Ramp, unit: int | None = None) -> str:
    """With a unit, in cents, a third column has the bets in dollars."""
    steps = [(f"below {ramp[0][0]}" if ramp else "0 or less", 1), *ramp]
    if unit is None:
        return _csv([("count", "units"), *steps])
    return _csv([("count", "units", "dollars"), *((count, units, to_dollars(units * unit)) for count, units in steps)])


def _csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(str, row) for row in rows)
    return text.getvalue()
