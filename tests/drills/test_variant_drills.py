import random

import pytest

from bjdesk.drills.catalogue import DRILLS
from bjdesk.drills.cells import Cell
from bjdesk.drills.plays import basic_question, basic_questions, recalled
from bjdesk.drills.questions import Lesson
from bjdesk.engine.rules import Rules
from bjdesk.players.chart_source import ChartSource
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.strategy.chart import Row


def lesson(preset):
    return Lesson(ChartSource(Rules.parse(preset)), USUAL_PLAN)


@pytest.mark.parametrize("name", DRILLS)
def test_no_drill_shows_a_ten_spot_at_no_tens(name):
    taught, drill = lesson("no-tens"), DRILLS[name]
    questions = [asked for kind in drill.variants for asked in drill.ask(taught, kind, 3, random.Random(1))]
    scenes = [question.scene for question in questions]
    flashed = [card for scene in scenes for hands in scene.flashes for hand in hands for card in hand]
    cards = [*flashed, *(card for scene in scenes for card in (*scene.hand, scene.upcard) if card)]
    assert questions
    assert "T" not in {card.rank for card in cards}


@pytest.mark.parametrize(
    ("preset", "row", "title", "answer", "reason"),
    [
        ("no-tens", "H16/doubled", "Doubled 16 against a 9", "Rescue", "so rescuing beats staying"),
        ("no-tens", "H11/4", "Hard 11 in 4 cards against a 9", "Hit", "a bonus (Five-card 21, 3 to 2)"),
        ("free-doubles", "H17/token", "Hard 17 on a token against a 9", "Hit", "a bust costs nothing"),
        ("free-doubles", "H9", "Hard 9 against a 9", "Free double", "The house puts up a token"),
    ],
)
def test_the_further_rows_are_asked_and_explained(preset, row, title, answer, reason):
    question = basic_question(lesson(preset), Cell(Row.parse(row), 9), random.Random(1))
    assert (question.title, question.text(question.answer)) == (title, answer)
    assert reason in question.price(question.answer).words


def test_a_card_from_one_game_waits_at_another():
    keys = [asked.key for asked in basic_questions(lesson("no-tens"), "all", 150, random.Random(1))]
    rescue = next(key for key in keys if "doubled" in key).split()[1:]
    assert recalled(lesson("no-tens"), rescue, random.Random(1))
    assert recalled(lesson("vegas-strip"), rescue, random.Random(1)) is None
