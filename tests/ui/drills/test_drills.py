from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from bjdesk.drills import review_queue
from bjdesk.drills.catalogue import DRILLS
from bjdesk.drills.questions import Price
from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.players.chart_source import ChartSource
from bjdesk.preferences import CountChecks
from bjdesk.storage.drill_runs import add_run, runs_of
from bjdesk.storage.review_cards import all_cards
from bjdesk.strategy.betting import parse_ramp
from bjdesk.strategy.chart import Row
from bjdesk.strategy.counts import COUNTS
from bjdesk.strategy.indices import PUBLISHED
from bjdesk.ui.drills.drill_model import DrillPhase
from bjdesk.ui.jobs.pool import JobQueue

ENTER, SPACE, ESCAPE, DOWN = Qt.Key.Key_Return, Qt.Key.Key_Space, Qt.Key.Key_Escape, Qt.Key.Key_Down


class Learner:
    """Works the Drills page by keys. The analyzer's jobs are held, unless it is `analyzing`."""

    def __init__(self, you, *, analyzing=False):
        self.you, self.profile, self.jobs = you, you.model.session.profile, []
        if not analyzing:
            you.window.app.jobs.submit = lambda job, urgent=False: self.jobs.append(job) or job
        self.drills = you.open("drills")
        self.drills.training.rng.seed(1)
        self.drill, self.home = self.drills.drill, self.drills.home

    def press(self, *keys):
        for key in keys:
            send = self.you.qtbot.keyClicks if isinstance(key, str) else self.you.qtbot.keyClick
            send(self.drills.focusWidget(), key)

    def choose(self, key):
        self.press(Qt.Key.Key_Home)
        self.press(*[DOWN] * [step.key for step in self.home.steps.steps].index(key))

    def answer(self, *, right=True):
        while self.drill.phase in (DrillPhase.READY, DrillPhase.FLASHING):
            self.press(SPACE)
        question = self.drill.question
        if isinstance(question.answer, Action):
            self.press(next(each for each in question.situation.legal if (each is question.answer) == right).lower())
        else:
            self.press(f"{question.answer if right else 5 if question.answer != 5 else 6:g}", ENTER)


@pytest.mark.parametrize("key", DRILLS)
def test_each_drill_runs_by_keys_and_keeps_its_result_and_its_miss(sit, key):
    learner = Learner(sit())
    learner.choose(key)
    learner.press(ENTER)
    missed, length = learner.drill.question, DRILLS[key].length
    learner.answer(right=False)
    assert learner.drill.phase is DrillPhase.MISSED and missed.reason in learner.drills.playing.panel.reason.text()
    learner.press(SPACE)
    for _ in range(length - 1):
        learner.answer()
    summary = learner.drills.summary
    assert learner.drills.page is summary and summary.right.figure.text() == f"{length - 1} of {length}"
    assert summary.missed.model().index(0, 0).data() == missed.title
    assert not summary.charts.isVisible()  # one run would be one dot
    assert [run[2:4] for run in runs_of(learner.profile, key)] == [(length, length - 1)]
    assert review_queue.misses(learner.profile) == {missed.key: 1}
    add_run(learner.profile, key, learner.drill.run.variant, length, length, 30)
    learner.press(ESCAPE)
    assert learner.drills.page is learner.home and learner.home.charts.progress.speed.isVisible()


def test_the_review_step_does_not_say_that_nothing_is_due_while_rounds_are_being_graded(sit):
    you = sit("T 7 2 T")
    you.press(" s")
    steps = Learner(you, analyzing=True).home.steps
    assert (steps.steps[0].status, steps.steps[0].done) == ("Checking your latest rounds for mistakes…", False)
    you.wait_for(lambda: steps.steps[0].status == "1 mistake due")
    assert (steps.steps[1].done, steps.next.key) == (False, "totals")  # Solo 21 was never played


def test_a_number_is_clicked_in_and_nonsense_is_no_miss(sit):
    learner = Learner(sit())
    learner.drills.start("decks")
    bar = learner.drills.playing.bar
    for typed, notice in ("-.", "Type your answer"), ("9", "at most 6"):
        learner.press(typed, ENTER)
        assert notice in bar.prompt.text() and not learner.drill.run.attempts
        learner.press(*[Qt.Key.Key_Backspace] * len(typed))
    for character in f"{learner.drill.question.answer:g}":
        learner.you.click(bar.keys[character])
    learner.you.click(bar.submit)
    assert [attempt.right for attempt in learner.drill.run.attempts] == [True]


def test_a_held_key_and_an_illegal_play_answer_nothing(sit):
    learner = Learner(sit(rules="european"))
    learner.drills.start("basic")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_H, Qt.KeyboardModifier.NoModifier, "h", True)
    QApplication.sendEvent(learner.drills.focusWidget(), held)
    learner.press("r")
    assert not learner.drill.run.attempts and "does not offer surrender" in learner.drills.playing.bar.prompt.text()
    learner.press(ESCAPE)
    assert learner.drills.page is learner.home and not runs_of(learner.profile, "basic")


def test_cards_at_a_set_speed_come_by_themselves(sit, qtbot):
    learner = Learner(sit())
    learner.choose("countdown")
    learner.home.pace.set_value(20)
    learner.press(ENTER, SPACE, SPACE, SPACE)
    assert (learner.drill.phase, learner.drill.flash) == (DrillPhase.FLASHING, 0)
    qtbot.waitUntil(lambda: learner.drill.flash > 0)


def test_a_late_price_goes_to_its_own_question_and_card(sit):
    learner = Learner(sit())
    learner.drills.start("basic")
    first = learner.drill.question
    learner.answer(right=False)
    late = learner.jobs[-1]
    learner.press(SPACE)
    learner.answer(right=False)
    late.done(Price(0.25, "Late words."))
    assert "Late words." not in learner.drills.playing.panel.reason.text()
    assert all_cards(learner.profile)[0][::2][:2] == (first.key, 0.25)
    learner.press(ESCAPE)
    assert learner.drills.summary.reason.text() == "Late words."


def test_a_mistake_at_the_table_is_reviewed_with_its_reason_and_cost(sit):
    you = sit("6 6 5 T 9")
    you.press(SPACE, "sy")
    learner = Learner(you, analyzing=True)
    you.wait_for(lambda: learner.drills.training.due)
    learner.choose("review")
    learner.press(ENTER)
    assert learner.drill.question.title == "Hard 11 against a 6"
    learner.press("h")
    you.wait_for(lambda: "Your play costs $3." in learner.drills.playing.panel.reason.text())
    learner.press(SPACE, ENTER, "d", ESCAPE, ENTER)
    assert learner.drills.page is learner.home
    assert learner.home.goal.text() == "Nothing is due. The next comes back in 10 minutes."


def test_review_takes_the_dearest_first(sit):
    you = sit()
    for key, cost in ("basic H12 2", 0.04), ("bets 3", 0.02), ("basic PA 6", 0.5), ("totals 1 5 9", 0.1):
        review_queue.note_miss(you.model.session.profile, key, 0, cost)
    learner = Learner(you)
    learner.drills.start("review")
    assert [question.key for question in learner.drill.run.questions] == [
        "basic PA 6",
        "totals 1 5 9",
        "basic H12 2",
        "bets 3",
    ]


def test_one_cell_can_be_practised(sit):
    learner = Learner(sit())
    learner.drills.practise(Row("S", 18), 9)
    assert learner.drills.page is learner.drills.playing and learner.drill.question.title.startswith("Soft 18")


def test_a_change_of_count_closes_the_drills_that_it_does_not_need(sit):
    learner = Learner(sit())
    settings = learner.you.window.settings
    settings.change_plan(replace(settings.plan, play="counter", count=COUNTS["ko"], indices=PUBLISHED))
    learner.drills.start("true-count")
    assert learner.drills.page is learner.home and "running count" in learner.home.notice.text()


def test_a_drill_waits_for_the_tables_own_chart_and_then_starts(sit, monkeypatch):
    asked, chart = [], ChartSource(Rules()).chart()
    monkeypatch.setattr("bjdesk.players.chart_source.ready_chart", lambda rules: None)
    monkeypatch.setattr("bjdesk.players.chart_source.chart_for", lambda rules: chart)
    monkeypatch.setattr(JobQueue, "submit", lambda _, job, urgent=False: asked.append(job) or job)
    you = sit()
    asked.clear()
    learner = Learner(you)
    learner.drills.start("basic")
    assert learner.drills.page is learner.home and "Working out the chart" in learner.home.notice.text()
    (job,) = asked
    job.done(job.function())
    you.wait_for(lambda: learner.drills.page is learner.drills.playing)
    assert learner.drill.question.lesson.chart is chart


def test_the_path_leads_from_solo_21_to_the_next_step(sit):
    you = sit()
    Learner(you).press(ENTER)
    assert you.window.app.in_solo
    while you.window.app.solo.games < 4:
        you.press("s", SPACE)
    learner = Learner(you)
    learner.press(ENTER)
    assert learner.drill.run.drill == "totals"


def test_the_steps_at_a_table_set_it_up_and_chart_it(sit):
    you = sit()
    learner = Learner(you)
    you.click(learner.drills.practice)
    assert you.model.session.practice
    for correct in 27, 28:
        add_run(learner.profile, "table-bets", "Hi-Lo", 30, correct, 0)
    learner = Learner(you)
    learner.choose("table-count")
    assert learner.home.charts.progress.second.isVisible()
    learner.press(ENTER)
    assert not you.model.session.practice and you.window.settings.now.count_checks is not CountChecks.OFF


def test_what_cannot_be_saved_is_said_once_and_saved_later(sit):
    learner = Learner(sit())
    learner.drills.start("totals")
    learner.profile.run("PRAGMA query_only = ON")
    learner.answer(right=False)
    (message,) = learner.drills.findChildren(QMessageBox)
    message.accept()
    learner.profile.run("PRAGMA query_only = OFF")
    learner.you.window.close()
    assert len(all_cards(learner.profile)) == len(runs_of(learner.profile, "totals")) == 1


def test_a_ramps_number_of_hands_is_part_of_the_bet(sit):
    you = sit()
    plan = you.model.settings.plan
    you.model.settings.change_plan(replace(plan, betting=replace(plan.betting, unit=10_00, ramp=parse_ramp("2:2x4"))))
    learner = Learner(you)
    learner.drills.start("bets")
    for typed, verdict in ("80", "2 × $40, not $80."), ("2x40", "2 × $40 was right."):
        while learner.drill.question.answer == 10:
            learner.answer()
        learner.press("9x40", ENTER)  # refused, and no miss
        assert learner.drill.phase is DrillPhase.ASKING
        learner.press(*[Qt.Key.Key_Backspace] * 4, typed, ENTER, SPACE)
        assert learner.drills.playing.panel.verdict.text() == verdict


def test_a_missed_true_count_is_not_confused_with_the_running_count(sit):
    learner = Learner(sit())
    learner.drills.start("true-count")
    question, panel = learner.drill.question, learner.drills.playing.panel
    learner.answer(right=False)
    assert panel.hand.text().startswith(f"Running count {question.text(question.running)}, with")
    assert panel.verdict.text().startswith(f"The true count is {question.text(question.answer)}, not")


def test_a_doubled_hand_is_drilled_with_a_rescue_button_and_only_in_its_own_game(sit):
    learner = Learner(sit(rules="no-tens"))
    learner.drills.practise(Row("D", 15), 9)
    assert learner.drills.playing.bar.plays[Action.SURRENDER].text() == "Rescue"
    learner.press("s")
    assert learner.drills.playing.panel.verdict.text() == "Rescue, not stay."
    elsewhere = Learner(sit())
    elsewhere.drills.practise(Row("D", 15), 9)
    assert "no such hand" in elsewhere.home.notice.text()
