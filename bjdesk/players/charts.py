"""The basic strategy chart for a table's rules."""

from importlib import resources

from bjdesk.engine.rules import Rules
from bjdesk.strategy.chart import Chart


def chart_for(rules: Rules) -> Chart:
    return nearest_chart(rules)


def ready_chart(rules: Rules) -> Chart | None:
    return nearest_chart(rules)


def nearest_chart(rules: Rules) -> Chart:
    return Chart.from_csv((resources.files(__package__) / "chart_data" / "vegas-strip.csv").read_text())
