"""The coach: advice for the hand in play, a verdict on the last move, and a warning before a costly one."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from bjdesk.coach import reasons
from bjdesk.coach.grading import Advice, Standard, advise, initial_bet
from bjdesk.engine.actions import Action
from bjdesk.engine.events import Event, RoundStarted
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.preferences import CoachLevel
from bjdesk.strategy.situation import Situation
from bjdesk.text.hands import situation_text
from bjdesk.ui.coach.side_bets_model import SideBetValues
from bjdesk.ui.jobs.pool import Job, JobPool
from bjdesk.ui.table.model import TableModel

COSTLY = 0.01  # of the bet: a cheaper mistake is not worth an interruption


class MoveVerdict(NamedTuple):
    hand: str
    words: str
    mistake: bool
    graded: bool
    advice: Advice
    standard: Standard
    action: Action


class _Move(NamedTuple):
    situation: Situation
    action: Action
    standard: Standard


class CoachModel(QObject):
    """The coach's advice and verdicts.

    Answers are filed under the situation that they are for, so a late one cannot be shown against another.
    """

    changed = Signal()
    failed = Signal(object)

    def __init__(self, table: TableModel, jobs: JobPool) -> None:
        super().__init__(table)
        self._table, self._jobs, self._settings = table, jobs, table.settings
        self._answers: dict[Situation, Advice] = {}
        self._asked: dict[Situation, Job] = {}
        self._hinted: Situation | None = None
        self._side_bets_hinted = False
        self._last_move: _Move | None = None
        self._level = self._settings.now.coach
        self.panel_open = self._level in (CoachLevel.WARN, CoachLevel.ALWAYS)
        self.side_bets = SideBetValues(table, jobs, self)
        self.side_bets.changed.connect(self.changed)
        table.warning_for = self._warning_for
        table.controls_changed.connect(self._refresh)
        table.event_shown.connect(self._forget_last_round)
        table.acted.connect(self._note_move)
        table.table_replaced.connect(self._follow_table)
        self._settings.changed.connect(self._follow_settings)
        self._settings.plan_changed.connect(self._follow_plan)
        self._follow_table()

    @property
    def standard(self) -> Standard:
        return self._settings.now.standard

    @property
    def able(self) -> bool:
        """Under a house rule even the chart may be wrong."""
        return not self._table.session.setup.rules.house_rule

    @property
    def wanted(self) -> bool:
        """Whether the hand in play is to be advised on."""
        situation = self._table.situation
        if situation is None or self._level is CoachLevel.OFF:
            return False
        return self._level is CoachLevel.ALWAYS or situation == self._hinted or self._table.confirmation is not None

    @property
    def advice(self) -> Advice | None:
        situation = self._table.situation
        return self._answers.get(situation) if situation and self.wanted else None

    @property
    def verdict(self) -> MoveVerdict | None:
        if self._last_move is None or self._last_move.situation not in self._answers:
            return None
        situation, action, standard = self._last_move
        grade = self._answers[situation].grade(action, standard)
        words = reasons.verdict(action, grade, standard, initial_bet(situation), situation.turn.hand)
        graded, advice = grade.cost is not None, self._answers[situation]
        return MoveVerdict(situation_text(situation), words, grade.mistake, graded, advice, standard, action)

    @property
    def side_bets_wanted(self) -> bool:
        """They give way to the verdict on the last move until they are asked for, or one's circle is chosen."""
        if not self.side_bets.on_offer or self._level is CoachLevel.OFF:
            return False
        return self._side_bets_hinted or self._table.slip.side_bet is not None or self.verdict is None

    def hint(self) -> None:
        if self._level is not CoachLevel.OFF and (self._table.situation or self.side_bets.on_offer):
            self._hinted, self._side_bets_hinted = self._table.situation, self.side_bets.on_offer
            self.open_panel(True)

    def open_panel(self, wanted: bool) -> None:
        self.panel_open = wanted
        self._refresh()

    def _refresh(self) -> None:
        session = self._table.session
        # Asked as soon as the game knows it, so that the answer is usually in before the cards have landed.
        needed = {session.situation} if session.situation and not session.thinking else set()
        if self._last_move:
            needed.add(self._last_move.situation)
        if not self.able or self._level is CoachLevel.OFF or not (self.panel_open or self._level is CoachLevel.WARN):
            needed.clear()
        for situation in self._asked.keys() - needed:
            self._asked.pop(situation).drop()
            self._answers.pop(situation, None)
        for situation in needed - self._asked.keys():
            job = Job(advise, (situation, self._settings.plan), self._file_answer, self.failed.emit)
            self._asked[situation] = self._jobs.submit(job, urgent=True)
        self.side_bets.follow(wanted=self.panel_open and self._level is not CoachLevel.OFF)
        self.changed.emit()

    def _file_answer(self, advice: Advice) -> None:
        self._answers[advice.situation] = advice
        self.changed.emit()

    def _note_move(self, situation: Situation, action: Action) -> None:
        self._last_move, self._hinted = _Move(situation, action, self.standard), None

    def _forget_last_round(self, event: Event) -> None:
        if isinstance(event, RoundStarted):
            self._last_move, self._side_bets_hinted = None, False

    def _warning_for(self, action: Action) -> str:
        situation, charts = self._table.situation, self._table.session.charts
        if situation is None or self._level is not CoachLevel.WARN or not self.able:
            return ""
        # Without the analyzer's answer the chart can still tell a wrong move, though not its price.
        advice = self._answers.get(situation)
        if advice is None and charts.lacking:
            return ""
        grade = (advice or Advice(situation, charts, None, self._settings.plan)).grade(action, self.standard)
        costly = grade.mistake and (grade.cost is None or grade.cost >= COSTLY)
        return reasons.warning(action, grade, initial_bet(situation), situation.turn.hand) if costly else ""

    def _follow_table(self) -> None:
        session = self._table.session
        self._last_move = self._hinted = None
        for spec in (PlayerSpec(), self._settings.plan) if self.able else ():
            spec.player(session.charts)  # to learn what they lack
        if session.charts.lacking:
            self._jobs.submit(Job(session.charts.completed, (), self._use_charts, self.failed.emit))
        self._refresh()

    def _use_charts(self, charts: ChartSource) -> None:
        self._table.session.use_charts(charts)
        self.changed.emit()

    def _follow_plan(self) -> None:
        for job in self._asked.values():
            job.drop()
        self._asked, self._answers = {}, {}
        self._follow_table()

    def _follow_settings(self) -> None:
        level = self._settings.now.coach
        if level is not self._level:
            self._level = level
            self.panel_open = self.panel_open if level is CoachLevel.HINT else level is not CoachLevel.OFF
        self._refresh()
