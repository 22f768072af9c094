import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from bjdesk.engine import events
from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.game.checkpoint import TableChange
from bjdesk.game.launch import Launch, open_tables
from bjdesk.game.setup import SeatSetup, TableSetup, character
from bjdesk.players.spec import PlayerSpec
from bjdesk.preferences import Speed
from bjdesk.storage.profile import Profile
from bjdesk.storage.rounds import human_rounds
from bjdesk.ui.felt.labels import BannerSprite, RibbonSprite
from bjdesk.ui.table.model import Phase
from tests.playing import YOU, seated

Key = Qt.Key


def looks(hands, kind):
    return [placed.sprite for placed in hands.window.play.view.animator.placements if isinstance(placed.sprite, kind)]


def stored_rounds(hands):
    return len(list(human_rounds(hands.model.session.profile)))


def test_the_first_launch_is_a_table_with_a_bet_ready(sit):
    you = sit(tables=open_tables(Profile.unsaved(), Launch()))
    assert (you.bar.amount.text(), you.bar.deal.isEnabled(), len(you.model.state.seats)) == ("$10", True, 3)
    assert QApplication.activeModalWidget() is None
    you.press(Key.Key_Return)
    assert len(you.model.state.spots) == 3


def test_a_split_by_keys(sit):
    you = sit("8 9 8 T 6 K A")
    you.press(" ", "p", "h", "S")
    assert (you.hands(), you.bankroll) == (["8 6 K", "8 A"], 990_00)
    assert [(ribbon.words, ribbon.amount) for ribbon in looks(you, RibbonSprite)] == [("Bust", "−$10"), ("Push", "")]
    assert you.prompt.startswith("You lost $10.")


def test_a_double_by_clicks_leaves_space_to_the_table(sit):
    you = sit("6 6 5 T 9 T T 9 6 T")
    you.click(you.bar.chips[2])
    you.click(you.bar.deal)
    you.click(you.bar.plays[Action.DOUBLE])
    assert you.bankroll == 1070_00
    you.press(" ", " ")
    assert (you.hands(), you.model.state.spots[0].hands[0].hand.stake) == (["T 6"], 35_00)


def test_only_legal_buttons_are_enabled_and_the_others_say_why(sit):
    you = sit("T 9 2 8 3")
    you.press(" ", "h")
    assert [action for action, button in you.bar.plays.items() if button.isEnabled()] == [Action.HIT, Action.STAY]
    assert "first two cards" in you.bar.plays[Action.DOUBLE].toolTip()
    you.press("p", "i", "z", "5")
    assert (you.hands(), you.model.phase, QApplication.activeModalWidget()) == (["T 2 3"], Phase.DECIDING, None)
    you.click(you.bar.plays[Action.SURRENDER])
    assert you.prompt == "You can surrender only on your first two cards."


@pytest.mark.parametrize(
    ("cards", "label", "bankroll"), [("T A 9 K", "Insure", 1000_00), ("A A K 7", "Even money", 1010_00)]
)
def test_insurance_is_asked_in_the_bar(sit, cards, label, bankroll):
    you = sit(cards)
    you.press(" ")
    assert you.bar.offers[Action.INSURE].text() == label
    you.click(you.bar.offers[Action.INSURE])
    assert (you.model.phase, you.bankroll) == (Phase.BETTING, bankroll)


def test_early_surrender_is_asked_in_the_bar(sit):
    you = sit("T A 6 K", rules="ES")
    you.press(" ")
    assert [action for action, button in you.bar.offers.items() if button.isVisible()] == ["R", "N"]
    you.press("r")
    assert you.bankroll == 995_00


def test_betting_by_keys_with_undo_and_clear(sit):
    you = sit()
    you.press("2", "3", Key.Key_Up)
    assert you.bar.amount.text() == "$45"
    you.press("u", "5")
    assert (you.bar.amount.text(), you.prompt) == ("$40", "The maximum bet is $500.")
    you.press("c", " ")
    assert (you.bar.deal.isEnabled(), you.prompt, you.model.state.spots) == (False, "Place a bet first.", {})
    you.press(Key.Key_Backspace)
    assert you.bar.amount.text() == "$40"


@pytest.mark.parametrize(
    ("typed", "refusal"), [("501", "maximum"), ("3", "minimum"), ("7.50", "whole dollars"), ("7,50", "whole dollars")]
)
def test_a_typed_bet_that_is_refused_deals_nothing(sit, typed, refusal):
    you = sit()
    you.press("b", typed, Key.Key_Return)
    assert refusal in you.prompt
    assert you.model.state.spots == {}


@pytest.mark.parametrize("by_key", [True, False])
def test_a_typed_bet_is_dealt(sit, by_key):
    you = sit("T 9 T 9")
    you.press("b", "$137")
    you.press(Key.Key_Return) if by_key else you.click(you.bar.deal)
    you.press("s")
    assert you.bankroll == 1137_00


def test_each_spot_has_its_own_bet(sit):
    you = sit("T T 9 T 7 9", seats=(YOU, YOU))
    view = you.window.play.view
    you.click(view, pos=(view.scene().slots[1].circle * view.table.scale).toPoint())
    you.press("3", Key.Key_Right, "2", " ", "ss")
    assert you.bankroll == 1000_00 + 15_00 - 35_00


def test_input_during_the_animation_does_nothing(sit):
    you = sit("T 9 6 8 5", prefer={"speed": Speed.FAST})
    you.press(" ", " ", "h", "s", "3", Key.Key_Return)
    you.click(you.bar.plays[Action.HIT])
    assert you.model.phase is Phase.SHOWING
    you.wait_for(lambda: you.model.phase is Phase.DECIDING)
    assert (you.hands(), you.model.session.table.round.actions) == (["T 6"], [])
    you.press("h", " ", "h")
    assert (you.bankroll, stored_rounds(you)) == (990_00, 1)  # stored already, but not given away
    you.wait_for(lambda: you.model.phase is Phase.BETTING)
    assert (you.bankroll, stored_rounds(you)) == (1010_00, 1)


def test_a_double_click_or_a_held_key_does_not_play_the_next_hand(sit, qtbot):
    you = sit("8 9 8 T T T")
    you.press(" ", "p")
    stay = you.bar.plays[Action.STAY]
    centre = stay.mapTo(you.window, stay.rect().center())
    qtbot.mouseDClick(you.window.windowHandle(), Qt.MouseButton.LeftButton, pos=centre)
    held = QKeyEvent(QEvent.Type.KeyPress, Key.Key_S, Qt.KeyboardModifier.NoModifier, "s", True)
    QApplication.sendEvent(you.window.play.view, held)
    assert (you.model.phase, you.model.state.asked.hand) == (Phase.DECIDING, 1)


def test_a_change_of_table_in_mid_round_cannot_dodge_a_loss(sit):
    you = sit("T T 6 T")
    you.press(" ")
    you.model.change_table(TableChange(TableSetup(Rules.parse("basic"), (YOU,))))
    assert you.hands() == ["T 6"]
    you.press("s")
    you.wait_for(lambda: you.model.state.rules == Rules.parse("basic"))
    assert (you.bankroll, you.window.windowTitle()) == (990_00, "Basic (practice) – bjdesk")


def test_quitting_comes_back_to_the_same_hand(sit):
    you = sit()
    while you.model.phase is Phase.BETTING:
        you.press(" ")
    before = you.window.play.view.accessibleDescription(), you.prompt, you.model.state.shoe_left
    you.window.close()
    again = sit(tables=open_tables(you.model.session.profile, Launch()))
    assert (again.window.play.view.accessibleDescription(), again.prompt, again.model.state.shoe_left) == before


def test_a_practice_hand_that_was_left_unfinished_leads_back_to_the_own_table(sit):
    tables = seated(cards="T 9 T 9")
    tables.practice.deal({0: 10_00})
    you = sit(tables=open_tables(tables.own.profile, Launch()), stay_in_practice=False)
    assert you.window.play.practice_strip.isVisible()
    you.press("s")
    you.wait_for(lambda: not you.window.play.practice_strip.isVisible())
    assert you.bankroll == 1000_00


def test_the_check_before_hitting_hard_17(sit):
    you = sit("T 9 7 9 4", prefer={"check_hard_17": True})
    you.press(" ", "h")
    assert (you.prompt, you.hands()) == ("Take a card on hard 17?", ["T 7"])
    you.press(Key.Key_Escape, "y")
    assert (you.model.phase, you.hands()) == (Phase.DECIDING, ["T 7"])
    you.press("h")
    you.click(you.bar.anyway)
    assert you.hands() == ["T 7 4"]


def test_a_broke_person_is_offered_a_new_stake(sit):
    you = sit("T T 6 T", rules="6D")
    you.press("b", "1000", Key.Key_Return, "s")
    assert you.bar.new_stake.isVisible()
    you.press(" ")
    assert (you.bankroll, you.bar.deal.isVisible(), stored_rounds(you)) == (1000_00, True, 1)


def test_a_broke_friend_sits_out_until_they_take_a_stake(sit):
    you = sit(seats=(YOU, SeatSetup("Ann")), seed=1)
    you.model.change_table(TableChange(you.model.session.setup, {"Ann": -999_00}))
    assert you.model.slip.bets == {0: 10_00, 1: 0}
    you.press(Key.Key_Left)
    you.click(you.bar.friends_stake)
    assert (you.model.state.bankrolls["Ann"], you.model.slip.bets) == (1001_00, {0: 10_00, 1: 0})


def test_a_table_with_no_person_plays_by_itself_until_paused(sit, qtbot):
    you = sit(seats=(character("Vera"), character("Dice")))
    you.wait_for(lambda: you.model.state.rounds > 3)
    you.press(" ")
    with qtbot.assertNotEmitted(you.model.event_shown, wait=50):
        assert you.bar.pause.text() == "Resume"


def test_a_whole_shoe_with_its_cut_card_and_shuffle_announced(sit):
    you, banners = sit(rules="single-deck", seed=5, prefer={"show_log": True}), []

    def watch(event):
        if isinstance(event, events.CutCardShown | events.Shuffled):
            you.window.play.view.animate()
            banners.extend(banner.words for banner in looks(you, BannerSprite))

    you.model.event_shown.connect(watch)
    while len(banners) < 2:
        you.press(" nsy")
    assert banners == ["Cut card: last round of this shoe", "Shuffling a fresh shoe"]
    assert "The dealer shuffles." in you.window.play.side.log.toPlainText()


def test_the_log_tells_the_round(sit):
    you = sit("Ts 9d 6h 8c 5s", prefer={"show_log": True})
    you.press(" h")
    assert you.window.play.side.log.toPlainText().splitlines()[-4:] == [
        "You: hit.",
        "You: 5 of Spades, 21.",
        "Dealer turns over the 8 of Clubs, 17.",
        "You: win +$10.",
    ]


def test_an_action_that_cannot_be_stored_is_not_shown(sit):
    you = sit("T 9 6 8 5")
    you.press(" ")
    you.model.session.profile.run("PRAGMA query_only = ON")
    you.press("h")
    message = you.window.findChild(QMessageBox)
    assert ("read-only" in message.text(), you.hands()) == (True, ["T 6"])
    message.accept()
    you.model.session.profile.run("PRAGMA query_only = OFF")
    you.click(you.bar.plays[Action.HIT])
    assert you.bankroll == 1010_00


def test_tab_reaches_the_buttons_and_space_then_presses_one_just_once(sit):
    you = sit("T 9 2 8 2 2")
    you.press(" ")
    while you.window.focusWidget() is not you.bar.plays[Action.HIT]:
        you.press(Key.Key_Tab)
    you.press(" ", " ")
    assert you.hands() == ["T 2 2"]


def test_solo_21_leaves_the_table_as_it_was(sit):
    you = sit("T 9 6 8")
    you.press(" ")
    you.qtbot.keyClick(you.window, Key.Key_1, Qt.KeyboardModifier.ControlModifier)
    solo = you.window.app.solo
    while solo.playing:
        you.press("h")
    assert you.window.play.solo_bar.prompt.text().endswith("BUST!" if solo.game.hand.bust else "BLACKJACK!")
    you.press(" ")
    assert solo.games == 2
    you.press(Key.Key_Escape)
    assert (you.window.app.in_solo, you.hands(), you.model.phase) == (False, ["T 6"], Phase.DECIDING)


def test_an_assistant_is_shown_on_the_plate_and_in_the_prompt(sit):
    you = sit(seats=(SeatSetup("You", assistant=PlayerSpec()),))
    plates = [each.sprite.name for each in you.window.play.view.placements() if each.key == ("plate", 0)]
    assert (plates, "Your assistant plays" in you.prompt) == (["You · assisted"], True)
