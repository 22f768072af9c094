from datetime import date

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QApplication

from bjdesk.daily.attempt import right_plays, situation_in
from bjdesk.engine.cards import parse_cards
from bjdesk.preferences import Speed
from bjdesk.review.session_review import review_of
from bjdesk.storage.bests import Feat
from bjdesk.storage.daily_results import DayResult, day_results, stored_day
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.people import person_id
from bjdesk.storage.profile import Profile
from bjdesk.storage.review_cards import all_cards
from bjdesk.storage.stored import Stored
from bjdesk.storage.totals import TOTALS, Totals
from bjdesk.ui.daily import today_model
from tests.playing import YOU, seated

DAY, NEXT_DAY = date(2026, 12, 25), date(2026, 12, 26)
SPACE, ESCAPE = Qt.Key.Key_Space, Qt.Key.Key_Escape


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(today_model, "local_date", lambda: day)

    set_to(DAY)
    return set_to


def right_play(page):
    return right_plays(situation_in(page.model.attempt.round(page.model.hand)))[0]


def play_hands(you, page, number, wrong=()):
    for _ in range(number):
        if page.model.hand in wrong:
            you.press("h" if right_play(page) == "S" else "s")
        while not page.model.hand_over:
            before = page.model.attempt.result
            you.press(right_play(page).lower())
            assert page.model.attempt.result != before
        you.press(SPACE)


def test_from_the_tab_to_a_result_that_can_be_copied_and_practised(sit):
    you = sit("T 9 6 8")
    you.press(SPACE)
    table, profile = you.model.session.saved, you.model.session.profile
    tab = you.window.navigation.buttons[you.window.menus.daily]
    assert tab.dotted
    you.click(tab)
    page = you.page
    you.click(page.day.play)
    play_hands(you, page, 20, wrong={0, 11})
    assert (page.day.banner.headline, page.best_day.figure.text()) == ("18 of 20 right", "18 of 20")
    told = [page.day.mistakes.item(row).text().splitlines()[0] for row in range(page.day.mistakes.count())]
    assert told[0] == "Hand 1  ·  Hard 12 against a 4: the play is Stay, not Hit."
    assert [line.split("  ·  ")[0] for line in told] == ["Hand 1", "Hand 12"]
    you.press(Qt.Key.Key_Return)
    text = f"bjdesk daily 2026-12-25: 18/20\n❌{'🟩' * 9}\n🟩❌{'🟩' * 8}"
    assert QApplication.clipboard().text() == text
    assert not tab.dotted

    you.click(page.day.play)
    play_hands(you, page, 20)
    assert page.day.banner.remark == "That was practice. Your first try stands at 18."
    you.click(page.day.copy)
    assert (day_results(profile)[DAY].score, QApplication.clipboard().text()) == (18, text)
    you.press(ESCAPE)
    assert (you.window.pages.at_table, you.model.session.saved, you.hands()) == (True, table, ["T 6"])
    assert profile.rows("SELECT COUNT(*) FROM rounds") == [(0,)]


def test_a_missed_hand_gets_its_reason_and_is_queued_for_review_but_not_in_practice(sit):
    you = sit()
    profile, page = you.model.session.profile, you.open("daily")
    you.press(SPACE)
    play_hands(you, page, 1)
    you.press("d")
    why = "Doubling would risk twice the bet on just one card, so hitting beats doubling by $0.55."
    you.wait_for(lambda: why in page.table.bar.prompt.text())
    you.wait_for(lambda: you.window.navigation.buttons[you.window.menus.learn].badge == 1)
    you.press(SPACE)
    play_hands(you, page, 18)
    assert why in page.day.mistakes.item(0).text()
    you.click(page.day.play)
    you.press("h")
    assert [(card.key, card.misses, card.cost > 0) for card in all_cards(profile)] == [("basic H8 5", 1, True)]


def test_a_kill_while_a_card_is_on_its_way_gives_no_second_try(sit, tmp_path):
    you = sit(tables=seated(Profile.open(tmp_path)))
    page = you.open("daily")
    you.press(SPACE)
    play_hands(you, page, 2)
    you.prefer(speed=Speed.NORMAL)
    you.click(page.table.bar.plays["P"])
    assert page.model.playback.busy

    again = sit(tables=seated(Profile.open(tmp_path)))
    resumed = again.open("daily")
    assert resumed.day.play.text() == "Continue with Hand 3"
    again.press(SPACE)
    page.model.playback.skip()
    shown = [[shown.hand for shown in each.model.playback.state.spots[0].hands] for each in (page, resumed)]
    assert shown[0] == shown[1]
    assert len(shown[1]) == 2


def test_a_decision_that_cannot_be_stored_shows_no_card(sit, monkeypatch):
    def refuse(*_):
        raise ProfileError("The disk is full.")

    you = sit()
    page = you.open("daily")
    you.press(SPACE)
    failures = []
    page.model.failed.disconnect()
    page.model.failed.connect(failures.append)
    with monkeypatch.context() as patch:
        patch.setattr(Stored, "write", refuse)
        you.press("h")
    assert failures == ["The disk is full.\n\nThe decision has not been made."]
    assert len(page.model.playback.state.spots[0].hands[0].hand.cards) == 2
    assert page.model.attempt.result == DayResult()


def test_a_try_keeps_its_date_past_midnight(sit, set_date):
    you = sit()
    page = you.open("daily")
    you.press(SPACE)
    play_hands(you, page, 3)
    set_date(NEXT_DAY)
    you.window.app.today.refresh()
    assert you.window.navigation.buttons[you.window.menus.daily].dotted
    play_hands(you, page, 17)
    assert {day: result.score for day, result in day_results(you.model.session.profile).items()} == {DAY: 20}
    you.press(ESCAPE)
    assert you.open("daily").model.day == NEXT_DAY


def test_yesterdays_unfinished_try_is_offered_first(sit, set_date):
    set_date(NEXT_DAY)
    you = sit()
    stored_day(DAY).write(you.model.session.profile, DayResult(("S",), (True,)))
    page = you.open("daily")
    assert (page.model.day, page.day.play.text()) == (DAY, "Continue with Hand 2")


def test_the_calendar_opens_past_days_and_no_future_one(sit):
    you = sit()
    page = you.open("daily")
    calendar = page.days.calendar
    calendar.setFocus()
    you.press(Qt.Key.Key_Right)
    assert (page.model.day, page.days.later.isEnabled()) == (DAY, False)
    you.press(Qt.Key.Key_Up)
    you.click(page.days.earlier)
    assert (page.model.day, page.days.month.text()) == (date(2026, 11, 18), "November 2026")
    blank = calendar.grab().toImage()
    you.click(page.day.play)
    play_hands(you, page, 1)
    you.press(ESCAPE)
    assert list(day_results(you.model.session.profile)) == [date(2026, 11, 18)]
    assert calendar.grab().toImage() != blank
    you.click(page.days.today)
    assert (calendar.selectedDate(), you.window.app.today.unplayed) == (QDate(2026, 12, 25), True)


def test_it_fits_the_smallest_window(sit):
    you = sit()
    page = you.open("daily")
    you.window.resize(940, 480)
    QApplication.processEvents()
    assert page.minimumSizeHint().expandedTo(page.size()) == page.size()


def test_a_best_that_a_session_beats_is_named_in_its_review_and_shown_on_the_page(sit):
    you = sit()
    profile = you.model.session.profile
    for wins in 2, 3:
        you.model.start_again()
        TOTALS.write(
            profile,
            you.model.session.saved.session.id,
            person_id(profile, YOU.person),
            Totals(rounds=wins, longest_wins=wins),
        )
    assert review_of(you.model.session, YOU.person).notes == ("New personal best: 3 wins in a row.",)
    assert you.open("daily").bests[Feat.WIN_RUN].figure.text() == "3"


def test_solo_21_keeps_its_best_and_marks_a_new_one(sit):
    you = sit()
    solo = you.window.app.solo
    for cards, new in ("T 8", False), ("T 6 K", False), ("T 4 5", True), ("T 9", False):
        solo.deal(parse_cards(cards))
        for _ in cards.split()[2:]:
            solo.hit()
        solo.stay()
        assert ("new personal best" in solo.prompt) is new
    again = sit(tables=seated(you.model.session.profile))
    plaques = [placed.sprite for placed in again.window.play.solo_view.placements() if placed.key[0] == "best"]
    assert [(plaque.caption, plaque.words) for plaque in plaques] == [("YOUR BEST", "19 with 3 cards")]
