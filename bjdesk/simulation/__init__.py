"""The simulator. Importing it loads neither NumPy nor Numba; plans and results are plain, picklable values."""

from bjdesk.simulation.experiments import Comparison, ComparisonResult, Deviation, Ranking
from bjdesk.simulation.plain_data import from_plain, to_plain
from bjdesk.simulation.plan import Entrant, Plan
from bjdesk.simulation.results import CountResult, Estimate, FanPoint, PlayerResult, Progress, Result, TripsResult
from bjdesk.simulation.runner import compare, rank_deviations, run, sweep

__all__ = [
    "Comparison",
    "ComparisonResult",
    "CountResult",
    "Deviation",
    "Entrant",
    "Estimate",
    "FanPoint",
    "Plan",
    "PlayerResult",
    "Progress",
    "Ranking",
    "Result",
    "TripsResult",
    "compare",
    "from_plain",
    "rank_deviations",
    "run",
    "sweep",
    "to_plain",
]
