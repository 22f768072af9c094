"""How a trip may go, taking the bankroll as a Brownian motion that stops when the money is gone."""

import math
from typing import NamedTuple

from bjdesk.engine.errors import InputError
from bjdesk.simulation.figures import Rates, chance_above

_FAR = 9  # standard deviations, beyond which no path goes
_MOST_REFLECTIONS = 2000


class TripChances(NamedTuple):
    expected: float  # cents won on average, if the money lasts
    sd: float  # cents
    ahead: float  # at the end
    goal: float  # of being that far ahead at some time, before going broke
    broke: float  # by the end, playing on past the goal


def trip_chances(rates: Rates, bankroll: int, rounds: float, goal: int) -> TripChances:
    if not (0 < rounds < math.inf and bankroll > 0 and goal > 0):
        raise InputError("a trip needs some hours, some money and a goal above nothing")
    whole = max(round(rounds), 1)
    mean, sd = rates.ev.value * rates.unit * whole, rates.sd * rates.unit * math.sqrt(whole)
    return TripChances(
        expected=mean,
        sd=sd,
        ahead=chance_above(rates, bankroll, whole, 0),
        goal=_reaches_first(mean / sd, goal / sd, bankroll / sd) if sd else 0.0,
        broke=1 - chance_above(rates, bankroll, whole, -bankroll),
    )


def _reaches_first(drift: float, goal: float, floor: float) -> float:
    """That a path of unit time and variance meets `goal` before it falls to `-floor`, by the method of images."""
    width, total = 2 * (goal + floor), 0.0
    reflections = min(math.ceil((abs(drift) + _FAR) / width), _MOST_REFLECTIONS)
    for image in (goal + turn * width for turn in range(-reflections, reflections + 1)):
        for way in drift, -drift:
            if tail := math.erfc((abs(image) - way) / math.sqrt(2)) / 2:
                total += math.copysign(math.exp(math.log(tail) + drift * goal - way * abs(image)), image)
    return min(max(total, 0.0), 1.0)
