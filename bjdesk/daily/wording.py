"""The daily challenge in words."""

from dataclasses import replace
from datetime import date

from bjdesk.coach.grading import Advice, Standard
from bjdesk.coach.reasons import reason
from bjdesk.daily.attempt import DailyMistake
from bjdesk.daily.deals import HANDS
from bjdesk.storage.daily_results import DayResult
from bjdesk.text.hands import ACTION_NAMES, situation_text

_MARKS_IN_A_LINE = 10
_PRAISE = (
    (HANDS, "Perfect. Every decision was right."),
    (18, "Excellent play."),
    (15, "Well played."),
    (10, "A fair score on hard hands."),
    (0, "These are the chart’s hardest hands."),
)


def praise(score: int) -> str:
    return next(words for least, words in _PRAISE if score >= least)


def correction(mistake: DailyMistake) -> str:
    right, played = ACTION_NAMES[mistake.right], ACTION_NAMES[mistake.played]
    return f"{situation_text(mistake.situation)}: the play is {right}, not {played}."


def explanation(mistake: DailyMistake, advice: Advice) -> str:
    """The coach's reason, set against the play that was made and not against the second best."""
    if found := advice.assessment:
        values = {action: found.values[action] for action in (advice.advised(Standard.BASIC), mistake.played)}
        advice = replace(advice, assessment=replace(found, values=values))
    return reason(advice, Standard.BASIC)


def share_text(day: date, result: DayResult) -> str:
    """It names no card and no play, and its marks differ in shape as well as in colour."""
    marks = "".join("🟩" if right else "❌" for right in result.marks)
    lines = [marks[start : start + _MARKS_IN_A_LINE] for start in range(0, HANDS, _MARKS_IN_A_LINE)]
    return "\n".join([f"bjdesk daily {day.isoformat()}: {result.score}/{HANDS}", *lines])
