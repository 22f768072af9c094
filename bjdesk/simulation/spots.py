"""Where a plan's players sit. A player has a spot for each hand that it may bet on, and a person has their players'."""

from collections.abc import Sequence
from dataclasses import replace

from bjdesk.simulation.plan import SimulationPlan
from bjdesk.strategy.player import Player
from bjdesk.strategy.table import Seat, with_spare_seats

Numbers = tuple[int, ...]  # of spots, in the order of dealing


class Spots:
    """The seats of a simulated table, as both the kernel and the engine deal to them."""

    def __init__(self, plan: SimulationPlan, players: Sequence[Player]) -> None:
        first_seats = {seat: seats[0] for seats in plan.people for seat in seats}
        held = with_spare_seats(
            [
                Seat(str(first_seats[seat]), replace(player, betting=plan.betting_of(seat)))
                for seat, player in enumerate(players)
            ]
        )
        self.seats: list[Seat] = []
        self.of_players: list[Numbers] = []
        for seats in held:
            self.of_players.append(tuple(range(len(self.seats), len(self.seats) + len(seats))))
            self.seats += seats
        self.of_people = [tuple(spot for seat in seats for spot in self.of_players[seat]) for seats in plan.people]
        # The first spot of each one's person.
        self.owners = [self.of_players[int(seat.owner)][0] for seat in self.seats]

    @property
    def accounts(self) -> list[Numbers]:
        """All that have results: each player's spots, then each person's."""
        return [*self.of_players, *self.of_people]

    @property
    def groups(self) -> list[Numbers]:
        """The accounts of several spots, whose variance is not the sum of their spots'."""
        return [numbers for numbers in dict.fromkeys(self.accounts) if len(numbers) > 1]
