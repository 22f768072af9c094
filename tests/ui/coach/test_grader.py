from bjdesk.game.renaming import rename
from bjdesk.storage.grades import awaiting_grades, decisions_in
from bjdesk.storage.names import known_names
from bjdesk.storage.own_rounds import latest_round
from tests.playing import finish, seated


def test_the_badge_comes_soon_after_a_mistake_and_right_play_starts_no_analyzer(sit):
    you = sit("T 9 T 9 " + "T 9 3 9")
    you.press(" s")
    assert not (you.window.app.jobs.awake or you.window.app.grader._timer.isActive())
    you.press(" s")
    you.wait_for(lambda: you.window.navigation.buttons[you.window.menus.learn].badge == 1)


def test_a_round_that_is_being_graded_follows_a_new_name(sit):
    tables = seated()
    session = tables.own
    while not session.in_round:
        session.deal({0: 5_00})
    finish(session)
    you = sit(tables=tables)
    you.window.app.grader.catch_up()
    you.model.change_table(rename(session, "You", "Ann"))
    you.wait_for(lambda: not awaiting_grades(session.profile, 1))
    assert known_names(session.profile) == ["Ann"]
    assert decisions_in(session.profile, latest_round(session.profile), ["Ann"])
