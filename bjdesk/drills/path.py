"""The path from Solo 21 to counting at a table: its steps, their goals, and how far the person has come."""

from collections.abc import Sequence
from typing import NamedTuple

from bjdesk.drills.catalogue import DRILLS
from bjdesk.drills.cells import BASIC, INDICES
from bjdesk.drills.countdown import COUNTDOWN
from bjdesk.drills.plays import ALL
from bjdesk.drills.questions import Lesson
from bjdesk.drills.totals import TOTALS
from bjdesk.drills.true_counts import BETS, DECKS, TRUE_COUNT
from bjdesk.storage.drill_runs import SOLO, TABLE_BETS, TABLE_COUNT, DrillRun, graded_runs, runs_of
from bjdesk.storage.profile import Profile

TABLE_PLAY = "table-play"
DECISIONS = 50
_SOLO_GAMES, _RIGHT_DECISIONS, _CHECKS, _BETS, _SHARE = 3, 48, 10, 50, 0.9


class Goal(NamedTuple):
    correct: int
    seconds: int  # for each question
    variant: str = ""  # any, if none is named


class Step(NamedTuple):
    key: str  # a drill's, or the name that its results are kept under
    title: str
    goal: str
    progress: float  # 1 is done
    status: str
    refusal: str = ""  # why it has no place under these rules and this count
    passed_over: bool = False  # not done, but no longer suggested

    @property
    def done(self) -> bool:
        return self.progress >= 1


class DrillProgress(NamedTuple):
    """Runs to plot, with the goal's lines."""

    runs: Sequence[DrillRun]
    name: str = "Right answers in each run"
    share: float | None = None
    seconds: int | None = None
    each: str = "answer"
    bets: Sequence[DrillRun] = ()

    @property
    def worth_plotting(self) -> bool:
        """One run would be one dot."""
        return max(len(self.runs), len(self.bets)) > 1


GOALS = {
    TOTALS: Goal(14, 5),
    BASIC: Goal(19, 4, ALL),
    COUNTDOWN: Goal(3, 50),
    DECKS: Goal(9, 5),
    TRUE_COUNT: Goal(14, 6),
    BETS: Goal(14, 7),
    INDICES: Goal(18, 5),
}


def steps(profile: Profile, lesson: Lesson) -> list[Step]:
    totals, basic, *counting = (_drill_step(profile, lesson, key) for key in GOALS)
    later = [totals, basic, _play_step(profile), *counting, _counting_step(profile, lesson)]
    return [_solo_step(profile, beyond=any(step.status for step in later)), *later]


def next_step(path: Sequence[Step]) -> Step | None:
    return next((step for step in path if not (step.done or step.refusal or step.passed_over)), None)


def charted(profile: Profile, key: str, variant: str) -> DrillProgress:
    if key == SOLO:
        return DrillProgress([])
    if key == TABLE_PLAY:
        return DrillProgress(
            graded_runs(profile, DECISIONS), f"Right, of each {DECISIONS} decisions", _RIGHT_DECISIONS / DECISIONS
        )
    if key == TABLE_COUNT:
        return DrillProgress(
            runs_of(profile, key), "Right count checks, by shoe", _SHARE, bets=runs_of(profile, TABLE_BETS)
        )
    runs = [run for run in runs_of(profile, key) if run.variant == variant]
    if key not in GOALS:
        return DrillProgress(runs)
    goal, drill = GOALS[key], DRILLS[key]
    return DrillProgress(runs, share=goal.correct / drill.length, seconds=goal.seconds, each=drill.each)


def goal_text(key: str) -> str:
    goal, drill = GOALS[key], DRILLS[key]
    hands = f" on {drill.variants[goal.variant].lower()}" if goal.variant else ""
    return f"{goal.correct} of {drill.length} right{hands}, in {goal.seconds} s each"


def closeness(key: str, run: DrillRun) -> float:
    """To the drill's goal: 1 has reached it. Of a run that is right but slow, most is in hand."""
    goal = GOALS[key]
    if goal.variant not in ("", run.variant):
        return 0
    pace = min(goal.seconds / max(round(run.seconds_each, 1), 0.1), 1)
    return min(run.correct / goal.correct, 1) * (1 - 0.3 * (1 - pace))


def _drill_step(profile: Profile, lesson: Lesson, key: str) -> Step:
    drill = DRILLS[key]
    runs = [run for run in runs_of(profile, key) if GOALS[key].variant in ("", run.variant)]
    best = max(runs, key=lambda run: (closeness(key, run), run.correct, -run.seconds), default=None)
    progress = closeness(key, best) if best else 0
    status = f"Best: {best.correct} of {best.asked}, {best.seconds_each:.1f} s each" if best else ""
    return Step(key, drill.title, goal_text(key), progress, status, drill.refusal(lesson, ""))


def _solo_step(profile: Profile, *, beyond: bool) -> Step:
    """Nobody who has gone further is sent back to it."""
    games = len(runs_of(profile, SOLO))
    status = f"{games:,} played" if games else "Optional, now that you have gone further" if beyond else ""
    return Step(SOLO, "Solo 21", f"finish {_SOLO_GAMES} games", min(games / _SOLO_GAMES, 1), status, passed_over=beyond)


def _play_step(profile: Profile) -> Step:
    latest = graded_runs(profile, DECISIONS, most=1)
    asked, correct = (latest[0].asked, latest[0].correct) if latest else (0, 0)
    goal, status = (
        f"{_RIGHT_DECISIONS} of your last {DECISIONS} decisions right",
        f"Now: {correct} of your last {asked} right",
    )
    return Step(TABLE_PLAY, "Play at a table", goal, min(correct / _RIGHT_DECISIONS, 1), status if asked else "")


def _counting_step(profile: Profile, lesson: Lesson) -> Step:
    wanted = {TABLE_COUNT: (_CHECKS, "checks")} | ({TABLE_BETS: (_BETS, "bets")} if lesson.ramps else {})
    progress, parts = 0.0, []
    for key, (needed, noun) in wanted.items():
        asked = correct = 0
        for run in reversed(runs_of(profile, key)):
            if asked < needed:
                asked, correct = asked + run.asked, correct + run.correct
        progress += min(correct / max(asked, needed) / _SHARE, 1) / len(wanted)
        parts += [f"{correct} of {asked} {noun}"] if asked else []
    goal = f"{_SHARE:.0%} of {' and '.join(f'{needed} {noun}' for needed, noun in wanted.values())} right"
    refusal = "" if lesson.rules.cut else "This table shuffles after every round, so there is no count to keep."
    return Step(TABLE_COUNT, "Count at a table", goal, progress, ", ".join(parts), refusal)
