"""A forced hand played two ways: the job that plays it, and the result that its sums give."""

import math
from dataclasses import dataclass, replace

import numpy as np

from bjdesk.engine.actions import Action
from bjdesk.engine.errors import InputError
from bjdesk.simulation import layout
from bjdesk.simulation.chunks import Chunk
from bjdesk.simulation.compiler.game import add_luck, compile_play, has_room
from bjdesk.simulation.compiler.players import MOVES, compiles
from bjdesk.simulation.driver import Status
from bjdesk.simulation.experiments import Comparison, ComparisonResult
from bjdesk.simulation.kernel.trials import DIFFERENCE, FIRST, FREQUENCY, SECOND, play_forced
from bjdesk.simulation.layout import Array
from bjdesk.simulation.plan import NamedPlayer, SimulationPlan
from bjdesk.simulation.results import Estimate
from bjdesk.simulation.table_study import seat_players
from bjdesk.simulation.tally import Tally, ratio
from bjdesk.strategy.player import InsuranceHabit, Player

# A hand that has not come up in this many rounds, where only a precision was asked for, is given up on.
HOPELESS_ROUNDS = 5_000_000
FEWEST_TRIALS = 1000  # before an error is trusted to end a run


@dataclass(frozen=True)
class ForcedJob:
    games: Array
    cards: Array
    slots: Array
    offers: bool
    releases_gil = is_portable = True
    chunk_rounds = 50_000

    def play(self, chunk: Chunk) -> Tally:
        tables, moments = layout.allocate(layout.TABLE, 2), np.zeros((4, layout.MOMENTS))
        trials = play_forced(self.games, tables, *chunk, self.cards, self.slots, self.offers, moments)
        return Tally(int(tables["rounds"][0]), chunk.blocks, {"moments": moments, "trials": np.array(float(trials))})


class ForcedStudy:
    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison
        plan, actions = comparison.plan, comparison.actions
        host = plan.players[0]
        rival = comparison.rival or host
        self.names = (actions[0].name.lower(), actions[1].name.lower()) if actions else (host.name, rival.name)
        games = layout.allocate(layout.GAME, 3)
        games[:1] = compile_play(plan, [kernel_player(plan, host)])[0]
        games[1:2] = self._way(host, actions[0] if actions else None)
        games[2:] = self._way(rival, actions[1] if actions else None)
        cards = np.array([card.value - 1 for card in (*comparison.held.cards, comparison.up)], np.int64)
        lowest = -math.inf if comparison.lowest_count is None else comparison.lowest_count
        highest = math.inf if comparison.highest_count is None else comparison.highest_count
        slots = np.array([lowest <= count <= highest for count in layout.TRUE_COUNTS])
        self.job = ForcedJob(games, cards, slots, comparison.before_the_peek)

    def watched(self, tally: Tally) -> list[Estimate]:
        if not tally.sums["trials"] and tally.rounds >= HOPELESS_ROUNDS and self.comparison.plan.rounds is None:
            raise InputError(f"the hand did not come up at those counts in {tally.rounds:,} rounds: widen the range")
        enough = tally.sums["trials"] >= FEWEST_TRIALS
        return [ratio(tally.sums["moments"][DIFFERENCE], tally.blocks)] if enough else []

    def result(self, tally: Tally, status: Status) -> ComparisonResult:
        moments, trials, hand = tally.sums["moments"], int(tally.sums["trials"]), self.comparison.held
        blocks = min(tally.blocks, trials)
        orders = 1 if hand.pair else 2
        return ComparisonResult(
            comparison=self.comparison,
            rounds=tally.rounds,
            trials=trials,
            names=self.names,
            values=(ratio(moments[FIRST], blocks), ratio(moments[SECOND], blocks)) if trials else None,
            difference=ratio(moments[DIFFERENCE], blocks) if trials else None,
            frequency=orders * ratio(moments[FREQUENCY], tally.blocks).value if len(hand.cards) == 2 else None,
            stopped=status.stopped,
            notices=status.notices,
        )

    def _way(self, named_player: NamedPlayer, action: Action | None) -> Array:
        comparison, plan = self.comparison, self.comparison.plan
        insurance = InsuranceHabit.ALWAYS if action is Action.INSURE else InsuranceHabit.NEVER
        player = kernel_player(plan, named_player)
        player = replace(player, insurance=insurance, habits=tuple(habit for habit in player.habits if habit.row))
        games, hands = compile_play(plan, [replace(player, mistake_rate=0.0, habits=()) if action else player])
        moves = games["strategies"]["moves"][0, 0, :, comparison.up.value - 1]
        state = hands.state_after(comparison.held.cards)
        if action:
            moves[layout.EARLY, state] = layout.SURRENDER if action is Action.SURRENDER else layout.STAY
        if action and action not in (Action.INSURE, Action.DECLINE):
            moves[layout.FREE, state] = MOVES[action]
        if plan.adjust:
            add_luck(games, hands, drift=False)
        return games


def kernel_player(plan: SimulationPlan, named_player: NamedPlayer) -> Player:
    if plan.rules.house_name:
        raise InputError(
            f"experiments run on the fast kernel, which cannot play the house rule {plan.rules.house_name}"
        )
    (player,) = seat_players(replace(plan, players=(named_player,)))
    if not (compiles(player) and has_room(plan.rules, [player])):
        raise InputError(
            f"experiments run on the fast kernel, which cannot play {named_player.name}: try basic or hi-lo"
        )
    return player
