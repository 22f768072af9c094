"""What an event and the last-hand drill share: a person's bet or action at a tournament's table, and the coach."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from bjdesk.engine.actions import Action
from bjdesk.engine.money import DOLLAR, format_money, whole_dollars
from bjdesk.game.tournaments import wording
from bjdesk.game.tournaments.shown import ShownEvent
from bjdesk.players.plugin import BetSituation
from bjdesk.strategy.situation import Situation
from bjdesk.tournament.coach import ActionAdvice, BetAdvice, advise_action, advise_bet
from bjdesk.tournament.state import BetMove
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.tournament.playback_model import EventPlayback

_WARM_UP_EFFORT = 0.1


class NextBet(NamedTuple):
    """The bet that is being set. It may be under the minimum while it is built from chips."""

    amount: int = 0
    secret: bool = False


class SeatModel(QObject):
    changed = Signal()
    refused = Signal(str)
    failed = Signal(str)
    left = Signal()

    def __init__(self, title: str, shown: ShownEvent, settings: Settings, jobs: JobPool, parent: QObject) -> None:
        super().__init__(parent)
        self.title, self.settings = title, settings
        self.playback = EventPlayback(shown, self)
        self.question: BetSituation | Situation | None = None  # once what is shown has caught up with it
        self.slip = NextBet()
        self.advice: BetAdvice | ActionAdvice | None = None
        self.advising = False
        self._coach, self._warm_up, self._warmed = LatestJob(jobs, self), LatestJob(jobs, self), False
        self._coach.answered.connect(self._advise)
        self._coach.refused.connect(self._lack_advice)
        settings.changed.connect(self._follow_settings)
        self._follow_settings()

    @property
    def shown(self) -> ShownEvent:
        return self.playback.shown

    @property
    def next_step(self) -> str:
        """The name of what `go_on` would do; empty while it would do nothing."""
        raise NotImplementedError

    @property
    def may_skip(self) -> bool:
        return False

    @property
    def secret_bets(self) -> int:
        """How many the person who is betting has left."""
        question = self.question
        return question.standings.secret_bets if isinstance(question, BetSituation) and question.standings else 0

    @property
    def most(self) -> int:
        """The largest bet that the person can make."""
        question = self.question
        if not isinstance(question, BetSituation):
            return 0
        return min(question.rules.bet_ceiling, whole_dollars(question.bankroll))

    @property
    def short_double(self) -> int:
        """What a double would stake, where that is less than the bet; otherwise 0."""
        seen = self.question
        if not isinstance(seen, Situation) or Action.DOUBLE not in seen.legal:
            return 0
        stake = seen.rules.double_stake(seen.turn)
        return stake if stake < seen.turn.hand.stake else 0

    @property
    def prompt(self) -> str:
        shown = self.shown
        if isinstance(self.question, BetSituation) and shown.bettor is not None:
            if self.slip.secret and len(shown.people) > 1:
                return "A secret bet: the others should look away until it is placed."
            return wording.bet_prompt(shown, shown.bettor)
        return wording.question_text(shown, shown.table.asked) if self.question and shown.table.asked else ""

    @property
    def coach_refusal(self) -> str:
        return "" if self.question else "The coach advises on your own bets and plays."

    def begin(self) -> None:
        raise NotImplementedError

    def go_on(self) -> None:
        raise NotImplementedError

    def skip(self) -> None:
        """To the event's end, where `may_skip` says so."""

    def set_in_sight(self, in_sight: bool) -> None:
        if not in_sight:
            self.playback.skip()

    def close(self) -> None:
        """Nothing more happens by itself."""
        self._coach.withdraw()

    def amount_refusal(self, amount: int) -> str:
        question = self.question
        if not isinstance(question, BetSituation):
            return "It is not your turn."
        if amount % DOLLAR or amount > question.rules.bet_ceiling:
            return question.rules.bet_refusal(amount)
        return f"You have only {format_money(question.bankroll)}." if amount > question.bankroll else ""

    def bet_refusal(self) -> str:
        return self.amount_refusal(self.slip.amount) or self.shown.table.rules.bet_refusal(self.slip.amount)

    def action_refusal(self, action: Action) -> str:
        question = self.question
        if not isinstance(question, Situation):
            return "It is not your turn."
        return question.rules.refusal(action, question.turn)

    def set_bet(self, amount: int) -> bool:
        if not isinstance(self.question, BetSituation) or self._refuse(self.amount_refusal(amount)):
            return False
        self.slip = self.slip._replace(amount=amount)
        self.changed.emit()
        return True

    def add_to_bet(self, amount: int) -> None:
        self.set_bet(max(self.slip.amount + amount, 0))

    def toggle_secret(self) -> None:
        if not self._refuse("" if self.secret_bets else "You have no secret bet to make."):
            self.slip = self.slip._replace(secret=not self.slip.secret)
            self.changed.emit()

    def deal(self) -> None:
        """Places the bet, which then stands."""
        if isinstance(self.question, BetSituation) and not self._refuse(self.bet_refusal()):
            self._make(BetMove(*self.slip))

    def act(self, action: Action) -> None:
        if isinstance(self.question, Situation) and not self._refuse(self.action_refusal(action)):
            self._make(action)

    def ask_coach(self) -> None:
        """Asking again takes the bet that was advised."""
        if self._refuse(self.coach_refusal) or self.advising:
            return
        if isinstance(self.advice, BetAdvice):
            self.set_bet(self.advice.best)
        elif self.advice is None:
            self.advising = True
            self._coach.ask(advise_bet if isinstance(self.question, BetSituation) else advise_action, self.question)
            self.changed.emit()

    def _make(self, move: BetMove | Action) -> None:
        raise NotImplementedError

    def _ask(self, question: BetSituation | Situation | None, bet: int = 0) -> None:
        self._coach.withdraw()
        self.question, self.advice, self.advising = question, None, False
        if isinstance(question, BetSituation):
            self.shown.clear_call()
        if isinstance(question, BetSituation) and not self._warmed:  # or the first answer would wait for NumPy
            self._warmed = True
            self._warm_up.ask(advise_bet, question, (), _WARM_UP_EFFORT)
        self.slip = NextBet(min(max(bet, self.shown.table.rules.min_bet), self.most))

    def _advise(self, advice: BetAdvice | ActionAdvice | None) -> None:
        self.advice, self.advising = advice, False
        self.changed.emit()

    def _lack_advice(self, why: str) -> None:
        self._advise(None)
        self.refused.emit(why)

    def _refuse(self, refusal: str) -> bool:
        if refusal:
            self.refused.emit(refusal)
        return bool(refusal)

    def _follow_settings(self) -> None:
        self.playback.speed = self.settings.now.speed
