"""What the players at one table look up: its chart, and each count's indices."""

from typing import NamedTuple

from bjdesk.engine.rules import Rules
from bjdesk.players.charts import chart_for, nearest_chart, ready_chart
from bjdesk.players.index_sets import fitted_indices, indices_for, ready_fitted, ready_indices, stand_in_indices
from bjdesk.strategy.chart import Chart
from bjdesk.strategy.counts import Count
from bjdesk.strategy.indices import IndexSet


class _Wanted(NamedTuple):
    system: Count
    published: bool


class ChartSource:
    """A table's chart, and each count's indices.

    Either can take seconds to make, so each is fetched when it is first wanted, and once.

    Without `wait`, something near stands in for what is not ready, and `lacking` says so.
    """

    def __init__(self, rules: Rules, *, wait: bool = True) -> None:
        self.rules = rules
        self._wait = wait
        self._chart: Chart | None = None
        self._indices: dict[_Wanted, IndexSet] = {}
        self._lacking: set[_Wanted | None] = set()  # None is the chart

    @property
    def lacking(self) -> bool:
        return bool(self._lacking)

    def chart(self) -> Chart:
        if self._chart is None and None not in self._lacking:
            self._chart = chart_for(self.rules) if self._wait else ready_chart(self.rules)
        if self._chart is None:
            self._lacking.add(None)
        return self._chart or nearest_chart(self.rules)

    def indices(self, count: Count, published: bool = False) -> IndexSet:
        """All that gain at this table or, with `published`, the published plays as they suit it."""
        wanted = _Wanted(count, published)
        if wanted not in self._indices and wanted not in self._lacking:
            make, ready = (fitted_indices, ready_fitted) if published else (indices_for, ready_indices)
            found = make(self.rules, count) if self._wait else ready(self.rules, count)
            if found is None:
                self._lacking.add(wanted)
            else:
                self._indices[wanted] = found
        return self._indices.get(wanted) or stand_in_indices(self.rules, count)

    def completed(self) -> "ChartSource":
        """A source that holds what this one lacks. It is slow, so the window calls it in a child process."""
        charts = ChartSource(self.rules)
        for wanted in self._lacking:
            charts.chart() if wanted is None else charts.indices(*wanted)
        return charts

    def add(self, other: "ChartSource") -> None:
        self._chart = self._chart or other._chart
        self._indices |= other._indices
        self._lacking -= {*self._indices, *([None] if self._chart else [])}
