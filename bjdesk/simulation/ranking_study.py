"""What each of a counter's departures from the chart is worth."""

from dataclasses import dataclass, replace

import numpy as np

from bjdesk.engine.actions import Action
from bjdesk.engine.cards import VALUE_NAMES
from bjdesk.simulation import layout
from bjdesk.simulation.chunks import Chunk
from bjdesk.simulation.compiler.game import add_luck, compile_play
from bjdesk.simulation.compiler.hands import Hands
from bjdesk.simulation.compiler.players import fill_moves, indices_near, moves_by_count, parts_of, situation_of
from bjdesk.simulation.driver import Status
from bjdesk.simulation.experiments import Deviation, Ranking
from bjdesk.simulation.forced_study import kernel_player
from bjdesk.simulation.kernel.trials import INSURANCE_MARK, play_deviations
from bjdesk.simulation.layout import Array, Record
from bjdesk.simulation.plan import SimulationPlan
from bjdesk.simulation.results import Estimate
from bjdesk.simulation.tally import Tally, ratio
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.strategy.plays import ChartPlay, IndexPlay, MixPlay, Play, play_for


@dataclass(frozen=True)
class RankingJob:
    games: Array
    marks: int
    releases_gil = is_portable = True
    chunk_rounds = 300_000

    def play(self, chunk: Chunk) -> Tally:
        tables = layout.allocate(layout.TABLE, 2)
        moments, uses = np.zeros((self.marks + 1, layout.MOMENTS)), np.zeros(self.marks)
        play_deviations(self.games, tables, *chunk, moments, uses)
        return Tally(int(tables["rounds"][0]), chunk.blocks, {"moments": moments, "uses": uses})


class RankingStudy:
    def __init__(self, plan: SimulationPlan) -> None:
        self.plan = plan
        # A slip would make the two plays of a round part ways for a reason other than the index.
        player = replace(kernel_player(plan, plan.players[0]), mistake_rate=0.0, habits=())
        play = next(part for part in parts_of(player.play) if isinstance(part, IndexPlay))
        counter, hands = compile_play(plan, [player])
        if plan.adjust:
            add_luck(counter, hands, drift=False)
        games = layout.allocate(layout.GAME, 2)
        games[:] = counter
        games["uses"][0] |= layout.MARKS
        _fill_marks(games[0], hands, player.play)
        fill_moves(games[1]["strategies"][0], hands, _without_indices(player.play))
        self.job = RankingJob(games, len(play.indices) + 1)
        insures_from = player.insures_from if player.insurance is InsuranceHabit.BY_COUNT else None
        self._labels: dict[int, tuple[str, str, Action, int | None]] = {
            mark: (str(index.row), VALUE_NAMES[index.upcard - 1], index.action, index.threshold)
            for mark, index in enumerate(play.indices, 1)
        }
        self._labels[INSURANCE_MARK] = ("insurance", "A", Action.INSURE, insures_from)

    def watched(self, tally: Tally) -> list[Estimate]:
        unit = self.plan.players[0].spec.betting.unit
        return [ratio(moments, tally.blocks).times(1 / unit) for moments in tally.sums["moments"]]

    def result(self, tally: Tally, status: Status) -> Ranking:
        *worths, total = self.watched(tally)
        uses = tally.sums["uses"].tolist()
        used = [Deviation(*label, worths[m], uses[m] / tally.rounds) for m, label in self._labels.items() if uses[m]]
        ranked = tuple(sorted(used, key=lambda deviation: -deviation.worth.value))
        return Ranking(self.plan, tally.rounds, ranked, total, status.stopped, status.notices)


def _without_indices(play: Play) -> Play:
    if isinstance(play, MixPlay):
        return MixPlay(_without_indices(play.rest), {cell: _without_indices(part) for cell, part in play.cells.items()})
    return ChartPlay(play.chart) if isinstance(play, IndexPlay) else play


def _fill_marks(game: Record, hands: Hands, whole: Play) -> None:
    """Credit each departure from the chart to the first index that would make it alone."""
    strategy = game["strategies"][0]
    for ask in hands.asks:
        situation = situation_of(hands.rules, ask)
        play = play_for(whole, situation)
        if not isinstance(play, IndexPlay) or not (near := indices_near(play, situation)):
            continue
        # Only counted moves are marked, and an index can depart from the chart at every count.
        moves = np.array(moves_by_count(play, situation))
        strategy["moves"][ask.cell], strategy["counted_moves"][ask.cell] = layout.BY_COUNT, moves
        departs = moves != moves_by_count(replace(play, indices=()), situation)
        for index in reversed(near):
            alone = moves == moves_by_count(replace(play, indices=(index,)), situation)
            game["marks"][ask.cell][departs & alone] = play.indices.index(index) + 1
