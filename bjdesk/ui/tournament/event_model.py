"""An event under way. Every move is stored before it is shown, and each hand waits until the last has been seen."""

import operator
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from bjdesk.coach.second_thoughts import second_thought
from bjdesk.engine import events
from bjdesk.engine.actions import Action
from bjdesk.game import narration
from bjdesk.game.tournaments import wording
from bjdesk.game.tournaments.records import EventRecord, finish_event, store_under_way
from bjdesk.game.tournaments.shown import ShownEvent
from bjdesk.players.chart_source import ChartSource
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.profile import Profile
from bjdesk.strategy.situation import Situation
from bjdesk.text.names import isolated
from bjdesk.tournament import happenings as told
from bjdesk.tournament.coach import standings_decide
from bjdesk.tournament.computers import Computers, skip_to_end
from bjdesk.tournament.event import Due, Tournament
from bjdesk.tournament.state import BetMove, Move, TournamentState, parse_moves
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.settings.model import TIME_SCALES, Settings
from bjdesk.ui.tournament.seat_model import SeatModel

_WATCHED_HAND_MS, _LEAST_WATCHED_MS = 2200, 700
_Opening = told.TableOpened | told.HandOpened | told.EventEnded


class EventModel(SeatModel):
    ended = Signal(object)  # a FinishedEvent

    def __init__(
        self, record: EventRecord, profile: Profile, settings: Settings, jobs: JobPool, parent: QObject
    ) -> None:
        self.tournament = Tournament(record.state)
        super().__init__(record.title, ShownEvent(self.tournament.rules, record.state.entrants), settings, jobs, parent)
        self.record, self._profile = record, profile
        self._computers = Computers(ChartSource(self.tournament.rules, wait=False), on_fault=lambda _fault: None)
        self._held: deque[told.Happening] = deque()  # all that follows the hand on the felt
        self._doubted: Action | None = None
        self._thinking = self._skipping = self._stalled = self._closed = False
        self._in_sight = True
        self._long_jobs = jobs.long_queue(self)
        self._thinker, self._unseen = LatestJob(jobs, self), LatestJob(self._long_jobs, self)
        for job in self._thinker, self._unseen:
            job.answered.connect(self._take_answer)
            job.refused.connect(self._stall)
        self._watch = QTimer(self, singleShot=True)
        self._watch.timeout.connect(self.go_on)
        self.playback.finished.connect(self._caught_up)

    @property
    def watching(self) -> bool:
        """No person is left in, as far as has been shown."""
        return (not self.playback.busy and not self.tournament.people_in) or self._all_shown_out

    @property
    def may_skip(self) -> bool:
        return self.watching and bool(self.tournament.due) and not self._skipping

    @property
    def next_step(self) -> str:
        if self._stalled:
            return "Try again"
        if self.playback.busy or not self._held or self._skipping:
            return ""
        if isinstance(self._held[0], told.EventEnded):
            return "See result"
        return "The final" if isinstance(self._held[0], told.TableOpened) else "Next hand"

    @property
    def prompt(self) -> str:
        shown, event = self.shown, self.tournament
        if self._skipping:
            return "Playing to the end…"
        if self.playback.busy or self.question:
            return super().prompt
        news = [wording.news_text(shown, item) for item in shown.news]
        if self._thinking and event.mover:
            return f"{isolated(event.mover.name)} is working out the odds…"
        if self._thinking:
            news.append("The other tables are finishing…")
        return " ".join(filter(None, [narration.result_text(shown.table), *news]))

    def begin(self) -> None:
        """A resumed event is put back as it was."""
        self.shown.own_secret = self._own_secret()
        if self.record.state.moves:
            self._jump_to_present()
        else:
            self.playback.add(self.tournament.history)
        self._carry_on()

    def go_on(self) -> None:
        if not self.next_step:
            return
        self._watch.stop()
        if self._stalled:
            self._stalled = False
        elif isinstance(self._held[0], told.EventEnded):
            self._finish()
            return
        else:
            held, self._held = self._held, deque()
            self.playback.add(held)
        self._carry_on()

    def skip(self) -> None:
        if self.may_skip:
            self._skipping, self._thinking, self._stalled = True, True, False
            self._thinker.withdraw()
            self._unseen.ask(skip_to_end, self.tournament.state)
            self.playback.skip()
            self.changed.emit()

    def act(self, action: Action) -> None:
        """A likely slip is asked about once, unless the end is so near that the standings may call for it."""
        seen = self.question
        if isinstance(seen, Situation) and action in seen.legal and action is not self._doubted:
            early = seen.standings is not None and not standings_decide(seen.standings)
            if early and (doubt := second_thought(seen, action, hard_17=self.settings.now.check_hard_17)):
                self._doubted = action
                self.refused.emit(f"{doubt} Choose it again to go ahead.")
                return
        super().act(action)

    def set_in_sight(self, in_sight: bool) -> None:
        self._in_sight = in_sight
        super().set_in_sight(in_sight)
        self._plan_watching()

    def close(self) -> None:
        super().close()
        self._closed = True
        self._watch.stop()
        self._thinker.withdraw()
        self._unseen.withdraw()
        self._long_jobs.close()

    @property
    def _all_shown_out(self) -> bool:
        shown = self.shown
        in_hand = not self.tournament.people_in and not shown.hand.play_off and bool(shown.board)
        return in_hand and not set(shown.people) & set(shown.playing)

    def _make(self, move: BetMove | Action) -> None:
        if isinstance(move, BetMove) and move.secret:
            self.shown.own_secret = move.amount
        self._ask(None)
        self._doubted = None
        self._carry_on(move)

    def _take_answer(self, answer: Move | TournamentState) -> None:
        self._thinking = False
        if not isinstance(answer, TournamentState):
            self._carry_on(answer)
            return
        self.tournament, self._skipping = Tournament(answer), False
        if self._store():
            self._jump_to_present()
        self._caught_up()

    def _carry_on(self, move: Move | None = None) -> None:
        """Makes the move, and then the computers' up to a person's, a slow one, or the hand's end."""
        if self._closed:
            return
        event, happened = self.tournament, list(self.tournament.apply(move) if move else ())
        slow = None
        while self._computer_is_due(happened) and not (slow := self._computers.slow_move(event)):
            happened += event.apply(self._computers.move(event))
        if happened and not self._store():
            self._caught_up()
            return
        if slow:
            self._thinking = True
            (self._unseen if event.due is Due.OTHER_TABLES else self._thinker).ask(operator.call, slow)
        now = next((at for at, item in enumerate(happened) if isinstance(item, _Opening)), len(happened))
        self._held += happened[now:]
        self.playback.add(happened[:now])
        if not self._in_sight:
            self.playback.skip()
        self.changed.emit()

    def _computer_is_due(self, happened: Sequence[told.Happening]) -> bool:
        if self._held or self._thinking or any(isinstance(item, _Opening) for item in happened):
            return False
        return bool(self.tournament.due) and not (self.tournament.mover and self.tournament.mover.is_person)

    def _store(self) -> bool:
        record = replace(self.record, state=self.tournament.state)
        try:
            store_under_way(self._profile, record)
        except ProfileError as error:
            self.tournament = Tournament(self.record.state)
            self._stalled = not (self.tournament.mover and self.tournament.mover.is_person)
            self.failed.emit(f"{error}\n\nThe event is as it was before that move.")
            return False
        self.record = record
        return True

    def _stall(self, why: str) -> None:
        self._thinking, self._skipping, self._stalled = False, False, True
        self.changed.emit()
        self.refused.emit(why)

    def _finish(self) -> None:
        try:
            finished = finish_event(self._profile, self.record, self.tournament)
        except ProfileError as error:
            self.failed.emit(f"{error}\n\nThe result has not been kept yet.")
        else:
            self._held.clear()
            self.ended.emit(finished)

    def _jump_to_present(self) -> None:
        """Where no bet has followed the last hand, that hand stays on the felt with its result."""
        history, now = self.tournament.history, len(self.tournament.history)
        for at in reversed(range(len(history))):
            if isinstance(history[at], _Opening):
                now = at
            elif not isinstance(history[at], events.Shuffled):
                break
        self._held = deque(history[now:])
        for happening in history[:now]:
            self.shown.apply(happening)
        self.playback.state_changed.emit()

    def _own_secret(self) -> int:
        """The last one that a person made, from the stored moves."""
        bets = [move for move in parse_moves(self.record.state.moves) if isinstance(move, BetMove)]
        placed = [item for item in self.tournament.history if isinstance(item, told.BetPlaced)]
        chairs, pairs = self.tournament.chairs, list(zip(bets, placed, strict=True))[-len(self.tournament.chairs) :]
        own = (bet for bet, at in reversed(pairs) if at.seat < len(chairs) and chairs[at.seat].entrant.is_person)
        return next((bet.amount for bet in own), 0)

    def _caught_up(self) -> None:
        event = self.tournament
        if self.question is None and not self._held and event.mover and event.mover.is_person:
            earlier = event.chairs[event.seat].earlier
            self._ask(
                event.bet_situation() if event.due is Due.BET else event.situation(), earlier[-1][1] if earlier else 0
            )
        self._plan_watching()
        self.changed.emit()

    def _plan_watching(self) -> None:
        """A watched table goes on by itself, once the person has seen how they went out."""
        shown = self.shown
        just_out = any(not isinstance(item, told.SeatOut) or item.seat in shown.people for item in shown.news)
        self._watch.stop()
        if self._in_sight and not self._closed and self.watching and self.next_step == "Next hand" and not just_out:
            self._watch.start(max(round(_WATCHED_HAND_MS * TIME_SCALES[self.settings.now.speed]), _LEAST_WATCHED_MS))
