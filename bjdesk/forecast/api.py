"""The forecast's entry point. NumPy and Numba load on the first call."""

from bjdesk.engine.rules import Rules
from bjdesk.forecast.findings import Forecast
from bjdesk.forecast.player_record import PlayerRecord


def forecast_at(player_record: PlayerRecord, rules: Rules) -> Forecast:
    """What a process that must not load Numba hands to its child."""
    from bjdesk.forecast.estimate import forecast

    return forecast(player_record, rules)
