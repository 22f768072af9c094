"""bjdesk: a desktop blackjack table, coach and simulator.

Only the names exported here are promised to programs; the subpackages are internal.
"""

import importlib
from typing import TYPE_CHECKING

from bjdesk.version import __version__

__all__ = [
    "Action",
    "BetSituation",
    "BjdeskError",
    "Card",
    "Figures",
    "Hand",
    "HandValues",
    "RoundResult",
    "Rules",
    "Simulation",
    "Situation",
    "Strategy",
    "Turn",
    "__version__",
    "hand_values",
    "play_round",
    "round_value",
    "simulate",
]

if TYPE_CHECKING:
    from bjdesk.api import (
        Action,
        BetSituation,
        BjdeskError,
        Card,
        Figures,
        Hand,
        HandValues,
        RoundResult,
        Rules,
        Simulation,
        Situation,
        Strategy,
        Turn,
        hand_values,
        play_round,
        round_value,
        simulate,
    )
else:
    # On first use, so that run.py can import this package before anything is installed.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'bjdesk' has no attribute {name!r}")
        return getattr(importlib.import_module("bjdesk.api"), name)

    def __dir__():
        return __all__
