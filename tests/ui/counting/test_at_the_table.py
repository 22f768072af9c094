from dataclasses import replace

from PySide6.QtCore import Qt

from bjdesk.game.setup import SeatSetup
from bjdesk.players.spec import PlayerSpec
from bjdesk.preferences import CountChecks, Speed
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp
from bjdesk.strategy.indices import PUBLISHED
from bjdesk.ui.counting.count_replay import CountReplayDialog

Key = Qt.Key
SHOWN = {"show_running_count": True, "show_true_count": True, "show_decks_left": True}
CHECKED = {"count_checks": CountChecks.ALWAYS}
LOW_ROUND = "5 6 4 T 5 "  # stay on 9; the dealer draws to 21; Hi-Lo +3


def figures(you):
    strip = you.window.play.count_strip
    return [each.figure.text() for each in (strip.running, strip.true, strip.decks, strip.aces) if each.isVisible()]


def replay_in(you):
    return next(dialog for dialog in you.window.findChildren(CountReplayDialog) if dialog.isVisible())


def runs(you):
    return you.model.session.profile.rows("SELECT drill, asked, correct FROM drill_runs ORDER BY drill")


def test_a_beginner_sees_no_count(sit):
    you = sit(LOW_ROUND)
    you.press(" sy")
    assert not you.window.play.count_strip.isVisible()
    assert not you.window.play.check_bar.isVisible()


def test_the_count_leaves_out_the_hole_card_until_it_is_shown(sit):
    you = sit(LOW_ROUND, rules="1D", prefer=SHOWN)
    you.press(" ")
    assert figures(you) == ["+3", "+3", "0.9"]
    you.press("sy")
    assert figures(you) == ["+3", "+3", "0.9"]
    assert sum(you.model.state.seen_cards.view.seen) == 5
    you.prefer(show_true_count=False, show_decks_left=False)
    assert figures(you) == ["+3"]


def test_the_count_waits_for_the_cards_to_land(sit):
    you = sit(LOW_ROUND, prefer={**SHOWN, "speed": Speed.RELAXED})
    you.press(" ")
    assert figures(you)[0] == "0"
    you.model.catch_up()
    assert figures(you)[0] == "+3"


def test_the_strip_follows_the_persons_count(sit):
    you = sit("7h 7s 7d T 5", rules="2D", prefer=SHOWN)
    you.model.settings.change_plan(replace(PlayerSpec.named("red-7"), indices=PUBLISHED))
    assert figures(you) == ["−4", "2.0"]
    you.press(" ")
    assert figures(you) == ["−2", "1.9"]


def test_a_check_hides_the_count_holds_the_deal_and_takes_the_right_answer(sit):
    you = sit(LOW_ROUND, prefer={**SHOWN, **CHECKED})
    you.press(" sy", "  ")
    assert (you.model.state.rounds, figures(you)[:2]) == (1, ["?", "?"])
    assert "type the running count" in you.window.play.check_bar.prompt.text()
    you.press("2", Key.Key_Up, Key.Key_Return)
    assert (you.prompt, you.model.state.rounds) == ("Right: the running count is +3.", 1)
    you.press(" ")
    assert you.model.state.rounds == 2


def test_a_missed_check_replays_the_cards_since_the_last_right_answer(sit, qtbot):
    you = sit(LOW_ROUND + "T 9 T T " + "T 8 9 T", prefer=CHECKED)
    you.press(" sy", "3", Key.Key_Return, " s", "1", Key.Key_Return)
    miss = replay_in(you).miss
    assert [(each.card.rank, each.tag, each.running) for each in miss.rounds[0]] == [
        ("T", -1, 2), ("9", 0, 2), ("T", -1, 1), ("T", -1, 0),
    ]  # fmt: skip
    assert miss.verdict == "The running count is 0, not +1."
    assert "a −1 card that you missed" in miss.clue
    qtbot.keyClick(replay_in(you), Key.Key_Return)
    you.press(" s", Key.Key_Escape)
    miss = replay_in(you).miss
    assert (len(miss.rounds), miss.told, miss.running) == (2, 1, -2)
    assert [miss.title_of(0), miss.title_of(1)] == ["2 rounds ago", "Last round"]
    assert miss._replace(from_shuffle=True).title_of(0) == "After the shuffle"
    qtbot.keyClick(replay_in(you), Key.Key_Return)
    assert [card.key for card, _ in you.open("drills").training.due] == ["countdown tables"]
    you.window.close()
    assert runs(you) == [("table-count", 3, 1)]


def test_bets_are_graded_against_the_ramp(sit):
    you = sit(LOW_ROUND + "T 9 T T", rules="1D MIN5 MAX30", prefer={"grade_bets": True})
    you.model.settings.change_plan(replace(USUAL_PLAN, betting=Betting(BetStyle.RAMP, 10_00, ramp=parse_ramp("3:4"))))
    you.press(" sy")
    assert you.window.play.count_strip.bet.text() == "✓ Your bet of $10 was right."
    you.press(" s")
    assert you.window.play.count_strip.bet.text() == "✗ At a true count of +3 your ramp bets $30, not $10."
    assert "bets 3" in [card.key for card, _ in you.open("drills").training.due]
    you.window.close()
    assert runs(you) == [("table-bets", 2, 1)]


def test_a_flat_plan_is_not_called_a_ramp(sit):
    you = sit(LOW_ROUND, prefer={"grade_bets": True})
    you.model.settings.change_plan(replace(USUAL_PLAN, betting=Betting(BetStyle.FLAT, 25_00)))
    you.press(" sy")
    assert you.window.play.count_strip.bet.text().startswith("✗ Your plan bets $25 at any count.")


def test_the_practice_table_is_labelled_and_touches_no_bankroll(sit):
    you = sit()
    you.window.app.open_practice_table()
    assert "difficult and missed hands" in you.window.play.practice_strip.words.text()
    for _ in range(12):
        you.press(" ")
        while you.model.situation:
            you.press("n", "s", "y")
    assert you.model.state.rounds == 12
    you.click(you.window.play.practice_strip.leave)
    assert (you.bankroll, you.model.session.practice) == (1000_00, False)


def test_a_friend_s_bet_is_not_graded_as_the_owner_s(sit):
    you = sit("T T 9 T T 9", seats=(SeatSetup("Ann"), SeatSetup("You")), prefer={"grade_bets": True})
    you.model.settings.change_plan(replace(USUAL_PLAN, betting=Betting(BetStyle.FLAT, 10_00)))
    you.model.select_spot(0)
    you.model.set_bet(100_00)
    you.press(" ss")
    you.window.close()
    assert runs(you) == [("table-bets", 1, 1)]


def test_a_table_of_48_card_decks_says_where_the_count_starts(sit):
    you = sit("5 6 4 K 5", rules="no-tens", prefer={**SHOWN, **CHECKED, "check_true_count": True})
    assert you.window.play.count_strip.system.text() == "Hi-Lo, from −24"
    you.press(" sy")
    check = you.window.play.check_bar
    assert check.prompt.text().endswith("it starts at −24.")
    you.press("-21", Key.Key_Return, "0", Key.Key_Return)
    assert "Right. The true count is 0, from a running count of −21 with 5.9 decks left." in you.prompt
