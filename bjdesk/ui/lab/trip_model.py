"""Planning a trip in the background: each approach as it is ready, then the penetrations, and counts on request."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from bjdesk.engine.errors import InputError
from bjdesk.lab.count_comparison import Standings, compare_counts
from bjdesk.lab.games import LabGame
from bjdesk.lab.lineup import StandIn
from bjdesk.lab.planner import make_plans
from bjdesk.lab.planning import USUAL_ROUNDS, Approach, BettingPlan, Planning, PlanRequest
from bjdesk.lab.trip_card import Playbook, TripCard, playbook_of
from bjdesk.lab.trip_words import safest_approach
from bjdesk.players.spec import COUNTER, PlayerSpec
from bjdesk.simulation import Progress
from bjdesk.strategy.betting import Betting
from bjdesk.strategy.counts import COUNTS
from bjdesk.ui.jobs.pool import Job, JobPool
from bjdesk.ui.lab.model import LabModel


class TripModel(QObject):
    changed = Signal()
    progressed = Signal()  # and nothing but `fraction` is new
    ended = Signal()
    failed = Signal(object)

    def __init__(self, lab: LabModel, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self._lab, self._queue = lab, jobs.long_queue(self)
        self._jobs: list[Job] = []
        self.rounds, self.counts = USUAL_ROUNDS, list(COUNTS.values())
        self.game = lab.game  # that was planned for
        self.planning: Planning | None = None
        self.standings: Standings = ()
        self.comparing, self.fraction = False, 0.0
        self._playbook: Playbook | None = None
        self._picked: Approach | None = None
        lab.table_changed.connect(self.changed)

    @property
    def running(self) -> bool:
        return bool(self._jobs)

    @property
    def complete(self) -> bool:
        return self.planning is not None and len(self.planning.plans) == len(Approach)

    @property
    def stale(self) -> bool:
        """Whether the settings have changed since this was planned."""
        try:
            return self.planning is not None and self.planning.request != self._request(self._lab.game)
        except InputError:
            return True

    @property
    def approach(self) -> Approach | None:
        """The one that the person picked, or else the best so far."""
        return (self._picked or self.planning.best or safest_approach(self.planning)) if self.planning else None

    @property
    def plan(self) -> BettingPlan | None:
        return self.planning.plans.get(self.approach) if self.planning and self.approach else None

    @property
    def card(self) -> TripCard | None:
        return TripCard(self.game, self.plan, self._playbook) if self.plan and self._playbook else None

    def pick(self, approach: Approach) -> None:
        self._picked = approach
        self.changed.emit()

    def start(self) -> None:
        game = self._lab.game
        try:
            request = self._request(game)
        except InputError as error:
            self.failed.emit(error)
            return
        self._drop()
        self.game, self.planning, self.standings = game, Planning(request, {}), ()
        self._picked = self._playbook = None
        playbook = Job(playbook_of, (request.player, request.rules), self._take_playbook, self._fail)
        self._jobs.append(self._queue.submit(playbook))
        self._run(make_plans, (request,), self._take_planning)

    def compare(self) -> None:
        if self.planning and not self.running:
            self.comparing, self.standings = True, ()
            arguments = self.planning.request, self.counts, self._lab.settings.trip.indices
            self._run(compare_counts, arguments, self._take_standings)

    def stop(self) -> None:
        """At once, and what is ready stays."""
        self._drop()
        if self.planning and not self.planning.plans:
            self.planning = None
        self.changed.emit()

    def close(self) -> None:
        self._queue.close()

    def _request(self, game: LabGame) -> PlanRequest:
        settings = self._lab.settings
        money = settings.assumptions
        return PlanRequest(
            game.rules,
            money.bankroll,
            game.others,
            self._player(),
            money.risk,
            settings.trip.spread,
            money.rounds_per_hour,
            game.leave_cost,
            self.rounds,
        )

    def _player(self) -> PlayerSpec:
        """Without its bets, which are what is planned. A count by name plays only its best indices."""
        choices, own = self._lab.settings.trip, self._lab.own_players
        player = StandIn(choices.player).spec(Betting().unit, self._lab.game.rules.decks, own)
        few = choices.player not in own and player.play == COUNTER
        return replace(player, betting=Betting(), best_indices=choices.indices if few else player.best_indices)

    def _run(self, function: Callable[..., Any], arguments: tuple[Any, ...], take: Callable[[Any], bool]) -> None:
        def advance(progress: Progress[Any]) -> None:
            self.fraction = progress.fraction
            (self.changed if take(progress.result) else self.progressed).emit()

        def finish(found: Any) -> None:
            take(found)
            self._jobs, self.comparing = [], False
            self.changed.emit()
            self.ended.emit()

        self.fraction = 0.0
        self._jobs.append(self._queue.submit(Job(function, arguments, finish, self._fail, advance)))
        self.changed.emit()

    def _take_planning(self, planning: Planning) -> bool:
        before, self.planning = self.planning, planning
        return planning != before

    def _take_standings(self, standings: Standings) -> bool:
        before, self.standings = self.standings, standings
        return standings != before

    def _take_playbook(self, playbook: Playbook) -> None:
        self._playbook = playbook

    def _drop(self) -> None:
        for job in self._jobs:
            job.drop()
        self._queue.ask_to_stop()
        self._jobs, self.comparing = [], False

    def _fail(self, error: Exception) -> None:
        self.stop()
        self.failed.emit(error)
