"""Each person's results, for a session and for all time."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bjdesk.engine.actions import Action, Outcome
from bjdesk.engine.events import Acted, Event, HandSettled
from bjdesk.engine.round import Spot
from bjdesk.storage.figures import FigureTable, on_curve, scopes
from bjdesk.storage.people import Person, SessionId, add_to_bankroll, person_id
from bjdesk.storage.profile import Profile

Z_95 = 1.96
# With fewer rounds the normal approximation would make the margin look tighter than it is.
ROUNDS_FOR_MARGIN = 30


class SideBetTotals(NamedTuple):
    made: int = 0
    won: int = 0
    staked: int = 0
    net: int = 0


@dataclass
class Totals:
    """One person's running results. A round counts once for a person, by the net result of all their spots.

    The net, the bankroll and the drawdown include side bets. The wins, the streaks and the return are the main game's.
    """

    rounds: int = 0
    wins: int = 0
    pushes: int = 0
    losses: int = 0
    blackjacks: int = 0
    busts: int = 0
    doubles: int = 0
    splits: int = 0
    surrenders: int = 0
    insurances: int = 0
    bet: int = 0  # initial bets
    net: int = 0
    new_stakes: int = 0
    bankroll: int = 0
    peak: int = 0
    drawdown: int = 0
    streak: int = 0  # wins in a row, or losses if negative; a push breaks neither
    longest_wins: int = 0
    longest_losses: int = 0
    net_squares: int = 0
    bet_squares: int = 0
    net_times_bet: int = 0
    side_bets: int = 0  # how many were made
    side_bet: int = 0  # their stakes
    side_net: int = 0
    by_side_bet: dict[str, SideBetTotals] = field(default_factory=dict)
    bonuses: int = 0
    rescues: int = 0  # which are not among the surrenders
    tokens: int = 0  # the doubles and splits that were free
    dealer_pushes: int = 0  # hands

    @property
    def main_net(self) -> int:
        return self.net - self.side_net

    @property
    def rate_of_return(self) -> float | None:
        return self.main_net / self.bet if self.bet else None

    @property
    def margin(self) -> float | None:
        """Half the 95% interval of the return, by the ratio estimator's standard error."""
        if self.rounds < ROUNDS_FOR_MARGIN:
            return None
        rate = self.main_net / self.bet
        residual = self.net_squares - 2 * rate * self.net_times_bet + rate**2 * self.bet_squares
        return Z_95 * math.sqrt(max(residual, 0) * self.rounds / (self.rounds - 1)) / self.bet

    def add_round(self, spots: Sequence[Spot], funds: int, happened: Sequence[Event] = ()) -> None:
        actions = [action for spot in spots for action in spot.actions]
        self.blackjacks += sum(hand.natural for spot in spots for hand in spot.hands)
        self.busts += sum(hand.bust for spot in spots for hand in spot.hands)
        self.doubles += actions.count(Action.DOUBLE)
        self.splits += actions.count(Action.SPLIT)
        rescues = sum(hand.surrendered and hand.doubled for spot in spots for hand in spot.hands)
        self.rescues += rescues
        self.surrenders += actions.count(Action.SURRENDER) - rescues
        self.insurances += actions.count(Action.INSURE)
        self._add_variant_events({spot.wager.seat for spot in spots}, happened)
        self._add_side_bets(spots)
        net, side_net = sum(spot.main_net for spot in spots), sum(sum(spot.side_nets.values()) for spot in spots)
        self.side_bets += sum(len(spot.wager.side_bets) for spot in spots)
        self.side_bet += sum(spot.wager.total - spot.wager.bet for spot in spots)
        self.side_net += side_net
        self.net += side_net
        self.bankroll = funds + net + side_net
        self._add_result(sum(spot.wager.bet for spot in spots), net)

    def _add_variant_events(self, seats: set[int], happened: Sequence[Event]) -> None:
        for event in happened:
            if isinstance(event, Acted) and event.seat in seats:
                self.tokens += bool(event.tokens)
            elif isinstance(event, HandSettled) and event.seat in seats:
                self.bonuses += event.outcome is Outcome.BONUS
                self.dealer_pushes += event.outcome is Outcome.DEALER_PUSH

    def _add_side_bets(self, spots: Sequence[Spot]) -> None:
        for spot in spots:
            for name, net in spot.side_nets.items():
                made, won, staked, before = self.by_side_bet.get(name, SideBetTotals())
                stake = spot.wager.side_bets[name]
                self.by_side_bet[name] = SideBetTotals(made + 1, won + (net > 0), staked + stake, before + net)

    def _add_result(self, bet: int, net: int) -> None:
        self.rounds += 1
        self.wins += net > 0
        self.pushes += net == 0
        self.losses += net < 0
        self.bet += bet
        self.net += net
        self.net_squares += net * net
        self.bet_squares += bet * bet
        self.net_times_bet += net * bet
        self.peak = max(self.peak, self.net)
        self.drawdown = max(self.drawdown, self.peak - self.net)
        if net:
            self.streak = max(self.streak, 0) + 1 if net > 0 else min(self.streak, 0) - 1
        self.longest_wins = max(self.longest_wins, self.streak)
        self.longest_losses = max(self.longest_losses, -self.streak)


TOTALS = FigureTable("totals", Totals)


def add_result(
    profile: Profile, session: SessionId, person: Person, spots: Sequence[Spot], funds: int, happened: Sequence[Event]
) -> None:
    """Book one person's round; `funds` is their bankroll before it."""
    who = person_id(profile, person)
    for scope in scopes(session):
        totals = TOTALS.read(profile, scope, who)
        if not totals.rounds:
            profile.run("REPLACE INTO bankroll_curve VALUES (?, ?, 0, ?)", scope, who, funds)
        totals.add_round(spots, funds, happened)
        TOTALS.write(profile, scope, who, totals)
        if on_curve(totals.rounds):
            profile.run("REPLACE INTO bankroll_curve VALUES (?, ?, ?, ?)", scope, who, totals.rounds, totals.bankroll)
    if not session.practice:
        add_to_bankroll(profile, person, sum(spot.net for spot in spots))


def add_stake(profile: Profile, session: SessionId, person: Person, amount: int, funds: int) -> None:
    """Money put in or taken out, which is never a win or a loss."""
    who = person_id(profile, person)
    profile.run("INSERT INTO stakes VALUES (?, ?, ?, ?)", who, session.id, int(time.time()), amount)
    for scope in scopes(session):
        totals = TOTALS.read(profile, scope, who)
        totals.new_stakes += amount
        totals.bankroll = funds + amount
        TOTALS.write(profile, scope, who, totals)
    if not session.practice:
        add_to_bankroll(profile, person, amount)


def bankroll_curve(profile: Profile, scope: int, person: Person, totals: Totals) -> list[tuple[int, int]]:
    """Rounds played and the bankroll then, up to `totals`: the present, after any new stake."""
    points = profile.rows(
        "SELECT rounds, bankroll FROM bankroll_curve WHERE scope = ? AND person = ? AND rounds <= ? ORDER BY rounds",
        scope,
        person_id(profile, person),
        totals.rounds,
    )
    return [*points, (totals.rounds, totals.bankroll)]
