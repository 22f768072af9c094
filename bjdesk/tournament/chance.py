"""A chance with its error."""

from dataclasses import dataclass

from bjdesk.text.numbers import percent

_ROUNDING = 1e-5


@dataclass(frozen=True, slots=True)
class Chance:
    value: float
    error: float = 0.0  # one standard error of sampling; 0 where it was solved

    def close_to(self, other: "Chance") -> bool:
        return abs(self.value - other.value) <= max(self.error, other.error, _ROUNDING)

    def __str__(self) -> str:
        """With the 95% margin where it was sampled: 31.9%, or 31.9% ± 0.6%."""
        return f"{percent(self.value)} ± {percent(1.96 * self.error)}" if self.error else percent(self.value)
