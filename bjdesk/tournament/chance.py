"""A chance with its error."""

import math
from dataclasses import dataclass

from bjdesk.text.numbers import percent

MARGIN = 1.96  # standard errors, for 95%
ROUNDING = 1e-5


@dataclass(frozen=True, slots=True)
class Chance:
    value: float
    error: float = 0.0  # one standard error of sampling; 0 where it was solved

    def beats(self, other: "Chance", errors: float = MARGIN) -> bool:
        """Whether it is higher by more than so many standard errors of the difference."""
        gain = self - other
        return gain.value > max(errors * gain.error, ROUNDING)

    def __sub__(self, other: "Chance") -> "Chance":
        """As if they had been sampled apart. Where they met the same cards, the true error is smaller."""
        return Chance(self.value - other.value, math.hypot(self.error, other.error))

    def __str__(self) -> str:
        """With the 95% margin where it was sampled: 31.9%, or 31.9% ± 0.6%."""
        margin = MARGIN * self.error
        return f"{percent(self.value)} ± {percent(margin)}" if round(margin, 3) else percent(self.value)
