"""The simulator. Importing it loads neither NumPy nor Numba; plans and results are plain, picklable values."""

from bjdesk.simulation.experiments import Comparison, ComparisonResult, Deviation, Ranking
from bjdesk.simulation.plan import NamedPlayer, SimulationPlan
from bjdesk.simulation.results import CountResult, Estimate, FanPoint, PlayerResult, Progress, Result, TripsResult
from bjdesk.simulation.runner import compare, rank_deviations, run, sweep

__all__ = [
    "Comparison",
    "ComparisonResult",
    "CountResult",
    "Deviation",
    "Estimate",
    "FanPoint",
    "NamedPlayer",
    "PlayerResult",
    "Progress",
    "Ranking",
    "Result",
    "SimulationPlan",
    "TripsResult",
    "compare",
    "rank_deviations",
    "run",
    "sweep",
]
