"""Places, ties and gaps."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

Ranks = list[list[int]]  # seats, best first; those in one list are tied


@dataclass(frozen=True, slots=True)
class Placing:
    """A line of the standings."""

    seat: int
    place: int  # from 1; those who are tied share the better place
    chips: int
    gap: int | None  # the lead over the best who would not advance, or minus the way to the last who would; None if out


def by_chips(seats: Iterable[int], chips: Mapping[int, int]) -> Ranks:
    tied: dict[int, list[int]] = {}
    for seat in seats:
        tied.setdefault(chips[seat], []).append(seat)
    return [tied[amount] for amount in sorted(tied, reverse=True)]


def places_in(ranking: Ranks) -> dict[int, int]:
    places: dict[int, int] = {}
    for tied in ranking:
        places |= dict.fromkeys(tied, len(places) + 1)
    return places


def to_beat(rivals: Iterable[int], places: int) -> int:
    """Of the rivals' amounts, the one that must be passed to take one of `places`."""
    return sorted(rivals, reverse=True)[places - 1]


def leaderboard(chips: Mapping[int, int], still_in: Sequence[int], out: Ranks, places: int) -> tuple[Placing, ...]:
    def gap(seat: int) -> int | None:
        if seat not in still_in:
            return None
        return chips[seat] - to_beat((chips[other] for other in still_in if other != seat), places)

    ranked = places_in(by_chips(still_in, chips) + out)
    return tuple(Placing(seat, place, chips[seat], gap(seat)) for seat, place in ranked.items())
