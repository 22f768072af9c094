"""The last-hand drill: bets and plays in turn, against one rival, each graded by the solved hand."""

from collections.abc import Iterator

from PySide6.QtCore import QObject

from bjdesk.engine import events
from bjdesk.engine.actions import Action
from bjdesk.engine.events import DEALER
from bjdesk.engine.streams import Stream, fresh_seed
from bjdesk.game.tournaments.shown import ShownEvent
from bjdesk.game.tournaments.wording import move_text
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import Stored
from bjdesk.text.numbers import percent
from bjdesk.tournament import happenings as told
from bjdesk.tournament.drill import LastBetQuestion, LastPlayQuestion, last_bet_question, last_play_question
from bjdesk.tournament.entrants import TEMPERS, Entrant, Level, character
from bjdesk.tournament.formats import QUICK
from bjdesk.tournament.leaderboard import leaderboard
from bjdesk.tournament.state import BetMove
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.tournament.seat_model import SeatModel

QUESTIONS = 10
BEST_SCORE = Stored("best last-hand drill", int, 0)
_Posed = LastBetQuestion | LastPlayQuestion


class LastHandDrill(SeatModel):
    def __init__(self, name: str, profile: Profile, settings: Settings, jobs: JobPool, parent: QObject) -> None:
        rivals = [rival for rival in TEMPERS if rival != name]
        self._name, self._rival = name, rivals[Stream(fresh_seed()).below(len(rivals))]
        shown = ShownEvent(QUICK.rules, [Entrant(name), character(self._rival, Level.EXPERT)])
        super().__init__("Last-Hand Drill", shown, settings, jobs, parent)
        self._profile = profile
        self.marks: list[bool] = []
        self.posed: _Posed | None = None
        self._ready: _Posed | None = None  # the next, made while this one is thought about
        self._verdict = ""
        self._maker = LatestJob(jobs, self)
        self._maker.answered.connect(self._receive)
        self._maker.refused.connect(self.refused)
        self.playback.finished.connect(self._caught_up)

    @property
    def next_step(self) -> str:
        return "" if not self._verdict else "Next question" if len(self.marks) < QUESTIONS else "Finish"

    @property
    def prompt(self) -> str:
        if self.posed is None:
            return "Setting up a last hand…"
        return self._verdict or (super().prompt and f"Question {len(self.marks) + 1} of {QUESTIONS}. {super().prompt}")

    @property
    def coach_refusal(self) -> str:
        return "In the drill, the coach speaks once you have answered."

    def begin(self) -> None:
        self._make_next()
        self.changed.emit()

    def go_on(self) -> None:
        if not self._verdict:
            return
        if len(self.marks) == QUESTIONS:
            self.left.emit()
            return
        self.posed, self._verdict = None, ""
        self._ask(None)
        self._pose()

    def close(self) -> None:
        super().close()
        self._maker.withdraw()

    def _make_next(self) -> None:
        if isinstance(self.posed, LastBetQuestion):
            self._maker.ask(last_play_question, QUICK.rules, fresh_seed())
        else:
            self._maker.ask(last_bet_question, QUICK.rules, fresh_seed(), self._rival)

    def _receive(self, posed: _Posed) -> None:
        self._ready = posed
        self._pose()

    def _pose(self) -> None:
        if self.posed is None and self._ready:
            self.posed, self._ready = self._ready, None
            self.playback.add(self._happenings(self.posed))
            self._make_next()
        self.changed.emit()

    def _happenings(self, posed: _Posed) -> Iterator[told.Happening]:
        standings = posed.situation.standings
        assert standings
        seats, own = dict(enumerate(standings.contenders)), standings.position
        board = leaderboard({seat: one.chips for seat, one in seats.items()}, list(seats), [], 1)
        yield told.TableOpened(tuple(self._name if seat == own else self._rival for seat in seats), final=False)
        yield told.HandOpened(QUICK.hands, QUICK.hands, tuple(seats), board, 1, (), play_off=False)
        yield from (told.BetPlaced(seat, one.bet) for seat, one in seats.items() if one.bet)
        if isinstance(posed, LastPlayQuestion):
            turn = posed.situation.turn
            yield events.RoundStarted(tuple((seat, one.bet or 0) for seat, one in seats.items()))
            for number in range(2):
                yield from (events.CardDealt(seat, 0, one.hands[0].cards[number]) for seat, one in seats.items())
                yield events.HoleDealt() if number else events.CardDealt(DEALER, 0, turn.upcard)
            yield events.Asked(own, 0, turn.question)

    def _caught_up(self) -> None:
        if self.posed and not self._verdict:
            self._ask(self.posed.situation)
        self.changed.emit()

    def _make(self, move: BetMove | Action) -> None:
        posed = self.posed
        made: int | Action
        if isinstance(posed, LastBetQuestion) and isinstance(move, BetMove):
            made, right, cost = move.amount, posed.accepts(move.amount), posed.cost(move.amount)
        else:
            assert isinstance(posed, LastPlayQuestion)
            assert isinstance(move, Action)
            made, right = move, posed.advice.calls_for(move)
            cost = posed.advice.chance.value - posed.advice.chances[move].value
        self.marks.append(right)
        best = posed.advice.chance.value
        chances = f"{move_text(made)} gives {percent(best - cost)}"
        missed = f"Not the best: {chances}, and {move_text(posed.advice.best)} gives {percent(best)}."
        self._verdict = f"{f'Right: {chances}.' if right else missed} Score: {sum(self.marks)} of {len(self.marks)}."
        self.question, self.advice = None, posed.advice
        if isinstance(move, BetMove) and self.shown.bettor is not None:
            self.playback.add([told.BetPlaced(self.shown.bettor, move.amount)])
        self._keep_score()
        self.changed.emit()

    def _keep_score(self) -> None:
        try:
            if sum(self.marks) > BEST_SCORE.read(self._profile):
                BEST_SCORE.write(self._profile, sum(self.marks))
        except ProfileError as error:
            self.failed.emit(f"{error}\n\nThe score has not been kept.")
