from PySide6.QtCore import Qt

from bjdesk.engine.actions import Action
from bjdesk.game.setup import SeatSetup, character
from bjdesk.storage.drill_runs import graded_runs
from bjdesk.storage.review_cards import all_cards
from bjdesk.ui.review import broke_model
from tests.playing import YOU
from tests.ui.fitting import assert_fits

ANN = SeatSetup("Ann")


def words(picture):
    picture.grab()  # it can be drawn
    return picture.accessibleDescription()


def graded_review(you):
    review = you.open("summary")
    you.wait_for(lambda: not review.model.review.awaiting)
    return review


def test_a_lucky_win_is_called_luck_and_its_mistake_is_tried_again_where_it_was_made(sit):
    you = sit("T 2 T 9 3 6 4 T", seats=(character("Otis"), YOU))
    you.press(" hsy")  # hits 5, which is right, then stays on 9
    review = you.open("summary")
    assert (review.headline.text(), words(review.luck)) == ("You won $10 in 1 round.", "Grading the rounds…")
    you.wait_for(lambda: review.model.review.mistakes)
    assert words(review.accuracy) == "50%, Too few to judge, 1 of 2 decisions right"
    assert words(review.best_hand) == "Each win had a mistake"
    assert words(review.standings).startswith("2nd of 2: Otis")
    assert words(review.luck).endswith("Result: +$10. This win came from luck.")
    assert words(review.mistakes).startswith("9 against a 10. Hit, not Stay. Cost $")
    assert_fits(review)
    assert [again.isVisible() for again in review.mistakes.buttons] == [True, False, False]
    you.click(review.mistakes.buttons[0])
    assert (you.hands(1), you.model.situation.turn.hand.total) == (["2 3 4"], 9)


def test_repeated_mistakes_are_one_and_each_is_tried_again_with_a_verdict_and_a_way_back(sit):
    you = sit("T 7 2 T  T 7 2 T  T 9 3 T  T 8 T T")
    you.press(" s s s s")  # stays on 12 twice, on 13, and on 20
    session, review, strip = you.model.session, graded_review(you), you.window.play.practice_strip
    assert words(review.best_hand) == "A hand of 20 won $10"
    assert [(each.hand.total, each.times) for each in review.model.review.mistakes] == [(12, 2), (13, 1)]
    assert words(review.mistakes).startswith("12 against a 7. Hit, not Stay. 2 times, costing $")
    you.click(review.mistakes.buttons[0])
    assert strip.words.text() == "Mistake 1 of 2: 12 against a 7. What is your play?"
    you.press("s")
    assert strip.words.text().startswith("Staying was a mistake: hitting was better by $2.")
    you.click(strip.again)
    you.press("h")
    assert (strip.words.text(), strip.again.isVisible()) == ("Hitting was right.", False)
    you.click(strip.next)
    assert (you.hands(), strip.next.isVisible()) == (["T 3"], False)
    you.model.request(Action.DOUBLE)
    you.model.confirm()
    you.wait_for(lambda: strip.words.text().startswith("Doubling was a mistake: hitting was better by $"))
    you.click(strip.back)
    assert (you.model.session, strip.back.isVisible()) == (session, False)
    review = you.opened("Review")
    assert review.headline.text() == "You lost $20 in 4 rounds."
    you.qtbot.keyClick(review.accuracy, Qt.Key.Key_Return)
    assert you.model.gains == {}  # a new session


def test_each_person_has_their_own_review_history_queue_and_path(sit):
    you = sit("5 T 7 4 9 T", seats=(ANN, YOU))
    you.model.select_spot(0)
    you.model.set_bet(50_00)
    you.press(" sys")  # Ann stays on 9
    profile, review = you.model.session.profile, graded_review(you)
    assert words(review.mistakes) == "No mistakes: every decision was right."
    assert (all_cards(profile), [(run.asked, run.correct) for run in graded_runs(profile, 10)]) == ([], [(1, 1)])
    you.qtbot.keyClick(review.person, "a")
    assert (review.headline.text(), words(review.best_hand)) == ("Ann lost $50 in 1 round.", "No hand won")
    assert words(review.accuracy).startswith("0%")
    you.click(review.back)

    history = you.open("history")
    assert [history.model.index(0, column).data() for column in (1, 2, 3)] == ["10, 9 against 7", "+$10", ""]
    you.qtbot.keyClick(history.person, "a")
    assert history.model.index(0, 2).data() == "−$50"
    assert_fits(history)
    you.click(history.again)
    assert you.model.situation.turn.hand.total == 9
    you.press("sy")
    assert not you.model.session.in_round  # the other hand was not Ann's to play


def test_the_history_tries_the_decision_on_show_again_and_returns_to_a_round_on_an_older_page(sit, monkeypatch):
    monkeypatch.setattr("bjdesk.ui.history.model._PAGE", 2)
    you = sit("5 7 4 T T  T 8 T T")
    you.press(" hs s")
    history, strip = you.open("history"), you.window.play.practice_strip
    you.wait_for(lambda: history.model.decisions(0) and history.model.decisions(1))
    history.rounds.selectRow(1)
    you.click(history.back)
    you.click(history.again)
    assert strip.words.text() == "Once more: 19 against a 7. What is your play?"
    you.press("s")
    assert strip.words.text() == "Staying was right."
    you.click(strip.back)
    history = you.opened("History")
    assert (history.rounds.currentIndex().row(), history.progress.text()) == (2, "Step 2 of 3")


def test_a_blackjack_is_the_best_hand_and_earns_no_accuracy(sit):
    you = sit("A 9 K 9")
    you.press(" ")
    review = graded_review(you)
    assert words(review.best_hand) == "Blackjack won $15"
    assert words(review.accuracy) == "No decisions, There was nothing to decide."


def test_a_house_rule_s_session_has_no_grades(sit):
    you = sit("T 9 9 T")
    you.press(" s")
    you.model.session.profile.run("UPDATE rounds SET awaits_review = 0")  # as such a round is stored
    review = you.open("summary")
    assert (review.headline.text(), words(review.accuracy)) == ("You broke even in 1 round.", "Not graded")
    assert words(review.luck) == words(review.mistakes) == "Play under a house rule is not graded."
    assert words(review.standings) == "Alone against the dealer: You $0"


def test_going_broke_opens_the_review_once_after_the_result(sit, monkeypatch):
    monkeypatch.setattr(broke_model, "RESULT_SEEN_MS", 20)
    you = sit("T T T 9 9 T", seats=(character("Otis"), YOU), rules="6D MAX1000")
    you.model.set_bet(1000_00)
    you.press(" s")
    assert not you.window.screens.dialogs
    you.wait_for(lambda: you.window.screens.dialogs)
    review = you.opened("Review")
    assert review.headline.text() == "You lost $1,000 in 1 round."
    you.click(review.back)
    you.model.sit_out()
    you.qtbot.wait(60)
    assert not you.window.screens.dialogs


def test_side_bets_stand_apart_and_a_rescue_is_tried_again_on_its_doubled_hand(sit):
    you = sit("6s 9h 5s 8s 4d", rules="6D SPANISH PAIRS TWENTY")
    you.model.select_spot(0, "twenty")
    you.model.set_bet(5_00)
    you.press(" ds")
    review = graded_review(you)
    assert review.notes.text().startswith(
        "Main game: −$20. Side bets: −$5, from $5 staked. On average such side bets cost $2."
    )
    assert words(review.mistakes).startswith("Doubled 15 against a 9. Rescue, not Stay.")
    you.click(review.mistakes.buttons[0])
    assert (you.hands(), you.model.situation.legal) == (["6 5 4"], ("S", "R"))
