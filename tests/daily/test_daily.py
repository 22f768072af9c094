import hashlib
from datetime import date, timedelta

import pytest

from bjdesk.daily.attempt import DailyAttempt, is_finished, right_plays, situation_in
from bjdesk.daily.deals import RULES, DailyDeal, deals_of
from bjdesk.daily.wording import correction
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import format_cards, parse_cards
from bjdesk.engine.errors import IllegalActionError
from bjdesk.players.charts import ready_chart
from bjdesk.storage.daily_results import DayResult
from bjdesk.text.hands import situation_text

DAY = date(2026, 12, 25)


def played(day, choose=lambda situation: right_plays(situation)[0]):
    attempt = DailyAttempt(day, DayResult())
    while not is_finished(attempt.result):
        attempt.result = attempt.after(choose(situation_in(attempt.round(len(attempt.result.marks)))))
    return attempt


@pytest.mark.parametrize(
    ("day", "first", "digest", "answers"),
    [
        (DAY, "2h 4d Kh", "23eabac727734179", "S HS PSS R D D HS S R D HS S HS PSHS PHHHHHHS H H HH S HS"),
        (date(2028, 2, 29), "4d 4d 4h", "f0fc3d6a46549d75", "HS S S D PHSHH S PDHHHS HS H S D R HHH D D D HS H D D"),
    ],
)
def test_a_dates_cards_and_answers_never_change(day, first, digest, answers):
    deals = deals_of(day)
    cards = format_cards(shoe.draw() for shoe in [deal.shoe() for deal in deals] for _ in range(30))
    assert (format_cards(deals[0].cards), hashlib.sha256(cards.encode()).hexdigest()[:16]) == (first, digest)
    assert played(day).result == DayResult(tuple(answers.split()), (True,) * 20)


def test_the_chart_needs_no_analyzer():
    assert ready_chart(RULES)


def test_every_day_asks_twenty_different_questions_with_no_one_answer():
    for days in range(40):
        asked = [situation_in(deal.round()) for deal in deals_of(DAY + timedelta(days))]
        assert len({situation_text(situation) for situation in asked}) >= 18  # 10 6 and 9 7 are both hard 16
        assert len({right_plays(situation)[0] for situation in asked}) >= 3


def test_a_mistake_that_wins_scores_nothing_and_a_right_play_that_loses_scores():
    attempt = played(DAY, lambda _: Action.STAY)
    seen = {(mark, attempt.round(hand).spots[0].net > 0) for hand, mark in enumerate(attempt.result.marks)}
    assert {(False, True), (True, False)} <= seen
    assert attempt.result.marks == tuple(actions == "S" for actions in played(DAY).result.actions)
    assert correction(attempt.mistakes(1)[0]) == "Hard 8 against a 5: the play is Hit, not Stay."
    with pytest.raises(IllegalActionError):
        attempt.after(Action.STAY)


def test_either_chart_is_right_where_the_number_of_cards_changes_the_play():
    hand = DailyDeal(1, parse_cards("T T 2 7 4")).round()
    hand.apply(Action.HIT)
    assert set(right_plays(situation_in(hand))) == {Action.HIT, Action.STAY}
